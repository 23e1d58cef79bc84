// The values are covered by pieces. A piece is a lead, which takes care of steady growth, plus a
// multiple of one simple term, plus a constant; the one that is right most often for its length is
// taken, and so on with the positions that are left. Where each piece applies is then a set like
// any other, and the search for conditions describes it.
#include "guess/value_formula.hpp"

#include <cmath>
#include <random>
#include <set>

#include "guess/describe.hpp"
#include "guess/formula_parts.hpp"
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
  budget.spend(2 * microsecond + 20 * found.size());
  return found;
}

class ValueTerms {
 public:
  ValueTerms(const Sample& sample, bool linear)
      : numbers_(variable_row(sample.width)), linear_(linear) {
    for (Word m = 2; m <= (sample.width == 1 ? 12 : 6); ++m) moduli_.insert(m);
    for (std::size_t axis = 0; axis < sample.width; ++axis) look_along(sample, axis);
    for (const Expr& x : numbers_) add_on(x, sample.width <= 2);
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      for (std::size_t j = i + 1; j < numbers_.size(); ++j) add_on_pair(numbers_[i], numbers_[j]);
    }
    if (numbers_.size() > 2) {
      for (const Op op : {Op::add, Op::min, Op::max}) add_on(Expr::fold(op, numbers_, 0), false);
      add_nim_sums(numbers_);
    }
    if (numbers_.size() > 1) leads.insert(leads.end(), numbers_.begin(), numbers_.end());
  }

  std::vector<Expr> leads = {Expr()};
  std::vector<Expr> terms = {Expr()};

 private:
  void look_along(const Sample& sample, std::size_t axis) {
    std::vector<Word> line;
    std::vector<Word> position(sample.width);
    for (; position[axis] < sample.side; ++position[axis])
      line.push_back(sample.values[sample.index(position)]);
    const std::optional<Word> period = arithmetic_period(line);
    if (!period) return;
    for (Word m = 2; m <= *period; ++m) {
      if (*period % m == 0) moduli_.insert(m);
    }
    const Word saltus = line.back() - line[line.size() - 1 - *period];
    if (saltus <= 0) return;
    for (Word m = 1; m <= *period; ++m) {
      if (*period % m == 0 && saltus * m % *period == 0)
        leads.push_back(
            weighted_sum({{saltus * m / *period,
                           m == 1 ? numbers_[axis] : with(Op::divide, numbers_[axis], m)}}));
    }
  }

  void add_on(const Expr& x, bool with_shifts) {
    terms.push_back(x);
    for (const Word m : moduli_) {
      for (Word by = 0; by < (with_shifts ? std::min<Word>(m, 12) : 1); ++by) {
        const Expr shifted = with(Op::add, x, by);
        terms.insert(terms.end(), {with(Op::remainder, shifted, m), with(Op::divide, shifted, m)});
        for (Word d = 2; d < std::min<Word>(m, 8) && by == 0; ++d)
          terms.push_back(with(Op::divide, with(Op::remainder, x, m), d));
      }
    }
    for (Word by = with_shifts ? -1 : 0; by <= (with_shifts ? 2 : 0); ++by) {
      const Expr shifted = with(Op::add, x, by);
      for (const Word base : {2, 3, 4, 5, 10}) {
        const Expr zeros = with(Op::valuation, shifted, base);
        terms.insert(terms.end(),
                     {zeros, with(Op::remainder, zeros, 2), with(Op::digit_count, shifted, base)});
      }
      if (with_shifts) terms.push_back(with(Op::bit_xor, shifted, 1));
      if (linear_) continue;
      const Expr ones = Expr::make(Op::popcount, {shifted});
      terms.insert(
          terms.end(),
          {ones, with(Op::remainder, ones, 2), Expr::make(Op::isqrt, {shifted}),
           Expr::make(Op::shift_right, shifted, with(Op::add, with(Op::valuation, shifted, 2), 1)),
           Expr::make(Op::power, Expr::constant(2), with(Op::valuation, shifted, 2))});
    }
  }

  void add_on_pair(const Expr& x, const Expr& y) {
    const Expr gap = Expr::make(Op::subtract, x, y);
    for (const Op op : {Op::add, Op::subtract, Op::min, Op::max})
      add_on(Expr::make(op, x, y), false);
    add_on(Expr::make(Op::abs, {gap}), false);
    add_nim_sums({x, y});
    if (linear_) return;
    terms.insert(terms.end(), {Expr::make(Op::multiply, x, y), Expr::make(Op::gcd, x, y)});
    for (const Op op : {Op::divide, Op::remainder})
      terms.insert(terms.end(), {Expr::make(op, x, y), Expr::make(op, y, x)});
  }

  void add_nim_sums(const std::vector<Expr>& xs) {
    const auto add_each = [&](Op op, Word n) {
      std::vector<Expr> changed;
      changed.reserve(xs.size());
      for (const Expr& x : xs) changed.push_back(with(op, x, n));
      terms.push_back(Expr::fold(Op::bit_xor, std::move(changed), 0));
    };
    for (const Word by : {0, 1, -1}) add_each(Op::add, by);
    for (const Word m : moduli_) {
      add_each(Op::remainder, m);
      add_each(Op::divide, m);
    }
  }

  std::vector<Expr> numbers_;
  bool linear_;
  std::set<Word> moduli_;
};

class ValueSearch {
 public:
  ValueSearch(const Sample& whole, const RuleFile& rules, bool linear, Budget& budget)
      : sample_(whole.corner(std::max<Word>(
            std::lround(std::pow(cells_in_hand, 1.0 / static_cast<double>(whole.width))), 4))),
        rules_(rules),
        linear_(linear),
        budget_(budget),
        terms_(sample_, linear) {
    sample_.for_each(rules.unordered, [&](Words position) {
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

}  // namespace

std::optional<Word> arithmetic_period(Words line) {
  const Words tail = line.last(line.size() / 2);
  for (std::size_t period = 1; 3 * period <= tail.size(); ++period) {
    std::size_t i = period;
    while (i < tail.size() && tail[i] - tail[i - period] == tail[period] - tail[0]) ++i;
    if (i == tail.size()) return period;
  }
  return std::nullopt;
}

std::optional<Pattern> fit_values(const Sample& sample, const RuleFile& rules, bool linear,
                                  Budget& budget) {
  constexpr std::size_t short_value = 30;
  assert(sample.width == rules.width() && !sample.values.empty());
  ValueSearch search(sample, rules, linear, budget);
  std::optional<Pattern> best;
  for (const auto& [patience, plain] : {std::pair(150, false), {12, false}, {12, true}}) {
    // Where there are cases anyway, plain ones are worth a few more letters.
    const std::size_t leeway = plain && best && best->condition->op == Op::choice ? 16 : 0;
    const std::optional<Expr> value = search.formula(patience, plain);
    if (!value) continue;
    const Pattern pattern = Pattern::of_formula(*value, rules.names);
    if (best && best->effort() + leeway <= pattern.effort()) continue;
    if (agrees(pattern, sample, rules, budget)) best = pattern;
    if (best && best->effort() <= short_value) break;
  }
  return best;
}

}  // namespace boyi
