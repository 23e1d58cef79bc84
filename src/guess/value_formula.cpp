// The values are covered by pieces. A piece is a lead, which takes care of steady growth, plus a
// multiple of one simple term, plus a constant; the one that is right most often for its length is
// taken, and so on with the positions that are left. Where each piece applies is then a set like
// any other, and the search for conditions describes it.
#include "guess/value_formula.hpp"

#include <cmath>
#include <random>

#include "guess/describe.hpp"
#include "guess/formula_parts.hpp"
#include "guess/value_terms.hpp"
#include "language/bounds.hpp"
#include "language/printer.hpp"
#include "search/program.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_pieces = 8;
constexpr std::size_t longest_value = 240;
/// Pieces are chosen on so many positions, and their conditions in a box of so many cells.
constexpr std::size_t positions_in_hand = 320;
constexpr double cells_in_hand = 5000;
constexpr Word largest_constant = 64;
constexpr Word no_value = word_limit / 8;

/// The expression at each of the positions, which stand in a row.
std::vector<Word> column_of(const Expr& expr, Words positions, std::size_t width, Budget& budget) {
  Program program(width);
  const Program::Block block = program.compile({expr});
  Program::Registers registers;
  std::vector<Word> found;
  for (; !positions.empty(); positions = positions.subspan(width)) {
    program.start(positions.first(width), registers);
    const bool fits = program.usable() && program.run(block, registers);
    found.push_back(fits ? std::clamp(registers[block.results[0]], -no_value, no_value) : no_value);
  }
  budget.spend(2 * microsecond + (20 + program.slow_work() / 8) * found.size());
  return found;
}

class ValueSearch {
 public:
  ValueSearch(const Sample& whole, const RuleFile& rules, bool linear, Budget& budget)
      : sample_(whole.corner(std::max<Word>(
            std::lround(std::pow(cells_in_hand, 1.0 / static_cast<double>(whole.width))), 4))),
        rules_(rules),
        linear_(linear),
        budget_(budget),
        terms_(value_terms(sample_, linear)) {
    sample_.for_each(rules.unordered && whole.width == rules.width(), [&](Words position) {
      positions_.insert(positions_.end(), position.begin(), position.end());
      values_.push_back(sample_.values[sample_.index(position)]);
      return true;
    });
  }

  /// `patience` is what a piece costs for being there at all. A plain piece has no term.
  std::optional<Expr> formula(int patience, bool plain) {
    std::vector<Expr> pieces;
    std::vector<std::vector<Word>> columns;
    std::vector<std::size_t> left = variables(values_.size());
    while (!left.empty()) {
      if (pieces.size() == most_pieces) return std::nullopt;
      pieces.push_back(best_piece(left, patience, plain));
      columns.push_back(column_of(pieces.back(), positions_, sample_.width, budget_));
      std::erase_if(left, [&](std::size_t i) { return columns.back()[i] == values_[i]; });
    }
    if (pieces.empty()) return std::nullopt;

    // The rarest piece is asked about first, and the commonest is what is left.
    std::vector<std::pair<Expr, Expr>> cases;
    std::vector<bool> settled(values_.size());
    for (std::size_t k = pieces.size(); k-- > 1;) {
      Sample where{sample_.width, sample_.side, std::vector<std::uint8_t>(sample_.members.size()),
                   std::vector<bool>(sample_.members.size(), true)};
      for (std::size_t i = 0; i < values_.size(); ++i) {
        const auto is_right = [&](const std::vector<Word>& column) {
          return column[i] == values_[i];
        };
        const std::size_t cell = sample_.index(position(i));
        where.members[cell] = is_right(columns[k]) ? 1 : 0;
        where.absent[cell] =
            settled[i] ||
            (is_right(columns[k]) && std::ranges::any_of(std::span(columns).first(k), is_right));
      }
      const std::optional<Pattern> condition = fit_formula(where, rules_, linear_, budget_);
      if (!condition) return std::nullopt;
      if (constant_truth(*condition->condition) == false) continue;
      cases.emplace_back(*condition->condition, pieces[k]);
      if (to_text(by_cases(cases, {}), rules_.names).size() > longest_value) return std::nullopt;
      const std::vector<Word> holds =
          column_of(*condition->condition, positions_, sample_.width, budget_);
      for (std::size_t i = 0; i < values_.size(); ++i) settled[i] = settled[i] || holds[i] != 0;
    }
    return by_cases(cases, pieces[0]);
  }

 private:
  Words position(std::size_t i) const {
    return Words(positions_).subspan(i * sample_.width, sample_.width);
  }

  Expr best_piece(const std::vector<std::size_t>& left, int patience, bool plain) {
    std::vector<Word> rows;
    std::vector<Word> wanted;
    std::mt19937 random(1);
    for (std::size_t i = 0; i < std::min(left.size(), positions_in_hand); ++i) {
      const std::size_t at = left[left.size() <= positions_in_hand ? i : random() % left.size()];
      rows.insert(rows.end(), position(at).begin(), position(at).end());
      wanted.push_back(values_[at]);
    }
    const auto cost = [&](const Expr& expr) {
      return expr.is_constant() ? 0 : static_cast<int>(to_text(expr, rules_.names).size()) + 3;
    };
    std::vector<std::pair<int, std::vector<Word>>> leads;
    leads.reserve(terms_.leads.size());
    for (const Expr& lead : terms_.leads)
      leads.emplace_back(cost(lead), column_of(lead, rows, sample_.width, budget_));

    Expr best = Expr::constant(to_number(wanted.back()));
    double best_rating = 1.0 / (patience + 3);
    for (const Expr& term : std::span(terms_.terms).first(plain ? 1 : terms_.terms.size())) {
      const int own_cost = cost(term);
      if (static_cast<double>(wanted.size()) / (patience + own_cost) <= best_rating) continue;
      const std::vector<Word> column = column_of(term, rows, sample_.width, budget_);
      // Beside a lead, a term such as (n % 4) / 3 is a condition in disguise.
      const bool is_deep = term.op == Op::divide && term.args[0].op == Op::remainder;
      for (std::size_t lead = 0; lead < (is_deep ? 1 : leads.size()); ++lead) {
        for (const Word factor : {1, -1, 2, -2, 3}) {
          std::array<int, 2 * largest_constant + 1> counts{};
          for (std::size_t i = 0; i < wanted.size(); ++i) {
            const Word rest = wanted[i] - leads[lead].second[i] - factor * column[i];
            if (std::abs(rest) <= largest_constant) ++counts[rest + largest_constant];
          }
          budget_.spend(100 + wanted.size());
          const Word constant =
              std::ranges::max_element(counts) - counts.begin() - largest_constant;
          const double rating = static_cast<double>(counts[constant + largest_constant]) /
                                (patience + own_cost + leads[lead].first + (factor != 1 ? 4 : 0) +
                                 (constant != 0 ? 3 : 0));
          if (rating <= best_rating) continue;
          best_rating = rating;
          best = weighted_sum({{1, terms_.leads[lead]}, {term.is_constant() ? 0 : factor, term}},
                              constant);
        }
      }
    }
    return best;
  }

  Sample sample_;
  const RuleFile& rules_;
  bool linear_;
  Budget& budget_;
  ValueTerms terms_;
  std::vector<Word> positions_;
  std::vector<Word> values_;
};

/// A term that every branch of a choice has is said once, in front, if that saves much.
Expr with_common_terms_first(const Expr& value, const Names& names) {
  constexpr std::size_t least_saving = 8;
  std::vector<std::pair<Expr, Expr>> cases;
  const Expr* last = &value;
  for (; last->op == Op::choice; last = &last->args[2])
    cases.emplace_back(last->args[0], last->args[1]);
  Sum common = {0, Sum::of(*last).terms};
  std::erase_if(common.terms, [&](const Sum::Term& term) {
    return std::ranges::any_of(cases, [&](const auto& one) {
      return std::ranges::none_of(Sum::of(one.second).terms, [&](const Sum::Term& own) {
        return own.factor == term.factor && own.atom == term.atom;
      });
    });
  });
  if (cases.empty() || common.terms.empty() || logarithm_base(value)) return value;
  for (auto& [condition, piece] : cases) piece = Sum::of(piece).add(common, -1).expr();
  const Expr shorter =
      Expr::make(Op::add, common.expr(), by_cases(cases, Sum::of(*last).add(common, -1).expr()));
  return to_text(shorter, names).size() + least_saving <= to_text(value, names).size() ? shorter
                                                                                       : value;
}

/// The values of one heap as tables: some first ones, and then a period that rises by a saltus.
std::optional<Expr> fit_tables(const Sample& sample) {
  constexpr Word most_items = 250;
  const std::vector<Word> line(sample.values.begin(), sample.values.end());
  const std::optional<Word> period = arithmetic_period(line);
  if (!period || std::ranges::min(line) < 0) return std::nullopt;
  const Word saltus = line.back() - line[line.size() - 1 - *period];
  Word start = sample.side - *period;
  while (start > 0 && line[start - 1 + *period] == line[start - 1] + saltus) --start;
  if (saltus < 0 || std::max(start, *period) > most_items) return std::nullopt;

  std::vector<Expr> first;
  std::vector<Expr> each(*period);
  for (Word n = 0; n < start; ++n) first.push_back(Expr::constant(to_number(line[n])));
  for (Word n = start; n < start + *period; ++n)
    each[n % *period] = Expr::constant(to_number(line[n] - n / *period * saltus));
  const Expr n = Expr::variable(0);
  const Expr in_period = weighted_sum(
      {{saltus, with(Op::divide, n, *period)},
       {1, Expr::make(Op::element, Expr::make(Op::list, each), with(Op::remainder, n, *period))}});
  if (start == 0) return in_period;
  return Expr::choice(with(Op::less, n, start),
                      Expr::make(Op::element, Expr::make(Op::list, first), n), in_period);
}

}  // namespace

std::optional<Pattern> fit_values(const Sample& sample, const RuleFile& rules, bool linear,
                                  Budget& budget) {
  constexpr std::size_t short_value = 30;
  assert(sample.width <= rules.width() && !sample.values.empty());
  ValueSearch search(sample, rules, linear, budget);
  std::optional<Pattern> best;
  for (const auto& [patience, plain] : {std::pair(150, false), {12, false}, {12, true}}) {
    // Where there are cases anyway, plain ones are worth a few more letters.
    const std::size_t leeway = plain && best && best->condition->op == Op::choice ? 16 : 0;
    const std::optional<Expr> value = search.formula(patience, plain);
    if (!value) continue;
    const Pattern pattern =
        Pattern::of_formula(with_common_terms_first(*value, rules.names), rules.names);
    if (best && best->effort() + leeway <= pattern.effort()) continue;
    if (agrees(pattern, sample, rules, budget)) best = pattern;
    if (best && best->effort() <= short_value) break;
  }
  if (const std::optional<Expr> tables =
          best || sample.width > 1 ? std::nullopt : fit_tables(sample))
    best = Pattern::of_formula(*tables, rules.names);
  if (best) best->is_of_starts = sample.width < rules.width();
  return best;
}

}  // namespace boyi
