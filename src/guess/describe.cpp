// A formula is fitted to a few of the examples, and those that it gets wrong are added until there
// are none. Against a proved automaton the same goes on with the positions at which the two differ.
// That is done in several styles, from a small vocabulary to a large one, and the shortest is kept.
#include "guess/describe.hpp"

#include <fmt/ranges.h>

#include <random>

#include "check/digit_relations.hpp"
#include "check/restate.hpp"
#include "guess/formula_parts.hpp"
#include "guess/learn.hpp"
#include "guess/polish.hpp"
#include "guess/sparse.hpp"
#include "language/evaluator.hpp"
#include "model/description_words.hpp"
#include "search/program.hpp"

namespace boyi {
namespace {

/// In characters. No other style is tried once a formula is this short, and no wider vocabulary
/// once it is fair.
constexpr std::size_t short_formula = 26;
constexpr std::size_t fair_formula = 60;
constexpr int longest_formula = 400;
/// A conjecture must be simple to be believed.
constexpr int longest_conjecture = 160;
constexpr int most_rounds = 12;

struct Style {
  bool of_losing;
  int patience;
};
constexpr std::array<Style, 4> styles = {{{true, 40}, {false, 40}, {true, 4}, {true, 400}}};

Names first_names(const RuleFile& rules, std::size_t width) {
  return {rules.names.begin(), rules.names.begin() + static_cast<std::ptrdiff_t>(width)};
}
bool is_sorted_on(const RuleFile& rules, std::size_t width) {
  return rules.unordered && width == rules.width();
}

bool counts_ones(const Expr& expr) {
  return expr.op == Op::popcount || std::ranges::any_of(expr.args, counts_ones);
}

class FormulaSearch {
 public:
  FormulaSearch(Examples& examples, const Names& names, std::vector<Term> terms, Budget& budget)
      : examples_(examples),
        terms_(std::move(terms)),
        bench_(examples, terms_, budget),
        polisher_(examples, terms_, names, budget) {
    // The smallest, and of each kind some from all over and the last, which are the far ones.
    constexpr std::size_t each = 120;
    std::array<std::vector<std::size_t>, 2> kinds;
    for (std::size_t i = 0; i < examples.size(); ++i) {
      kinds.at(examples.loses(i) ? 1 : 0).push_back(i);
      if (i < 2 * each) bench_.add(i);
    }
    for (const std::vector<std::size_t>& kind : kinds) {
      add_some(kind, 2 * each);
      add_some(std::span(kind).last(std::min(kind.size(), 2 * each)), each);
    }
  }

  /// Replaces `best` by anything shorter that passes the comparison, if there is one.
  void improve(std::optional<Pattern>& best, int longest, const Comparison& compare) {
    for (const Style& style : styles) {
      if (best && best->effort() <= short_formula) return;
      const int most =
          best ? std::min(static_cast<int>(best->effort()) * 3 / 2 + 10, longest) : longest;
      for (int round = 0; round < most_rounds && refine(style, most, best, compare);) ++round;
    }
  }

 private:
  void add_some(std::span<const std::size_t> examples, std::size_t count) {
    for (std::size_t i = 0; i < std::min(count, examples.size()); ++i)
      bench_.add(examples[examples.size() <= count ? i : random_() % examples.size()]);
  }

  /// Returns whether there are new examples to try again with.
  bool refine(const Style& style, int most, std::optional<Pattern>& best,
              const Comparison& compare) {
    constexpr std::size_t mistakes_added = 40;
    const std::optional<Cover> cover = bench_.cover(style.of_losing, style.patience, most);
    if (!cover) return false;
    const std::vector<std::size_t> wrong = polisher_.mistakes(*cover);
    add_some(std::span(wrong).first(std::min(wrong.size(), mistakes_added)), mistakes_added);
    add_some(wrong, mistakes_added);
    if (!wrong.empty()) return true;

    Pattern pattern = polisher_.polished(*cover);
    if (best && pattern.effort() >= best->effort()) return false;
    if (!compare) {
      best = std::move(pattern);
      return false;
    }
    const std::optional<Automaton> differences = compare(pattern);
    if (differences && differences->empty()) best = pattern;
    const std::size_t before = examples_.size();
    if (!differences || differences->empty() || !examples_.add_some(*differences)) return false;
    for (std::size_t i = before; i < examples_.size(); ++i) bench_.add(i);
    return true;
  }

  Examples& examples_;
  std::vector<Term> terms_;
  Workbench bench_;
  Polisher polisher_;
  std::mt19937 random_{1};
};

/// The pairs of a generalised Wythoff game that are not Beatty pairs.
Pattern mex_pairs(const Numeration& numeration, const Names& names, Budget& budget) {
  const Automata automata(numeration, budget);
  const Automaton ordered = shifted_pairs(automata);
  const int t = numeration.a + 1 - numeration.b;
  return {.names = names,
          .automaton = automata.either(ordered, automata.renamed(ordered, {1, 0})),
          .words = description_words(LeastUnused{numeration.b, t}, names, numeration)};
}

/// The members, if they are few.
std::optional<Pattern> short_list(const Automaton& set, const Names& names, bool sorted,
                                  Budget& budget) {
  constexpr int most_members = 12;
  const std::shared_ptr<IndexedSet> members = members_of(set, sorted, budget);
  const std::optional<Number> size = members->size();
  if (!size || *size == 0 || *size > most_members || !is_small(members->nth(*size - 1)))
    return std::nullopt;
  std::vector<std::vector<Word>> list;
  members->list({}, [&](const Position& one) { list.push_back(to_words(one)); });
  std::ranges::sort(list);
  return Pattern::of_formula(one_of(variable_row(names.size()), list), names);
}

bool gives_value(const Pattern& pattern, Words position, Word value, Budget& budget) try {
  return Evaluator(budget, to_position(position)).value(*pattern.condition) == to_number(value);
} catch (const ArithmeticFault&) {
  return false;
}

void note_needs(const Expr& expr, std::optional<Numeration>& need) {
  constexpr int largest_t = Numeration::max_recurrence;
  for (const Expr& arg : expr.args) note_needs(arg, need);
  if (expr.op == Op::bit_and || expr.op == Op::bit_or || expr.op == Op::bit_xor ||
      expr.op == Op::popcount)
    need = {2, 0};
  if (expr.op == Op::fibonacci) need = {1, 1};
  const Expr* base = expr.op == Op::valuation || expr.op == Op::digit_count ? &expr.args[1]
                     : expr.op == Op::powers                                ? expr.args.data()
                                                                            : nullptr;
  for (int a = Numeration::max_base; base != nullptr && base->is_constant() && a >= 2; --a) {
    Number power = a;
    while (power < base->value) power *= a;
    if (power == base->value) need = {a, 0};
  }
  const auto square = expr.op == Op::isqrt ? as_square(expr.args[0]) : std::nullopt;
  for (int t = largest_t; square && t >= 1; --t) {
    if (mpz_perfect_square_p(Number(square->first * (t * t + 4)).get_mpz_t()) != 0) need = {t, 1};
  }
}

}  // namespace

void find_formula(Examples& examples, const Names& names, Vocabulary vocabulary, int longest,
                  const Comparison& compare, Budget& budget, std::optional<Pattern>& best) {
  FormulaSearch(examples, names, make_terms(examples, vocabulary), budget)
      .improve(best, longest, compare);
  vocabulary.wide = true;
  if (!best || best->effort() > fair_formula)
    FormulaSearch(examples, names, make_terms(examples, vocabulary), budget)
        .improve(best, longest, compare);
}

Vocabulary vocabulary_for(const Numeration& numeration) {
  Vocabulary vocabulary = {.metal = numeration.is_metallic() ? numeration.a : 0};
  for (int base = numeration.a; numeration.is_base() && base <= Numeration::max_base;
       base *= numeration.a)
    vocabulary.bases.push_back(base);
  return vocabulary;
}

Numeration numeration_for(const Expr& condition, const RuleFile& rules, Budget& budget) {
  std::optional<Numeration> need;
  rules.for_each_expr([&](const Expr& expr) { note_needs(expr, need); });
  note_needs(restated(condition, budget), need);
  return need.value_or(Numeration{2, 0});
}

bool agrees(const Pattern& pattern, const Sample& sample, const RuleFile& rules, Budget& budget) {
  Program program(sample.width);
  const Program::Block block = program.compile({pattern.condition.value_or(Expr())});
  const bool quick = program.usable() && !pattern.automaton && !pattern.sequence;
  Program::Registers registers;
  bool same = true;
  sample.for_each(is_sorted_on(rules, sample.width), [&](Words position) {
    budget.spend(quick ? 40 : 300);
    program.start(position, registers);
    if (!sample.values.empty()) {
      const Word value = sample.values[sample.index(position)];
      return same = quick ? program.run(block, registers) && registers[block.results[0]] == value
                          : gives_value(pattern, position, value, budget);
    }
    const bool holds = quick && program.run(block, registers)
                           ? registers[block.results[0]] != 0
                           : pattern.holds(to_position(position), budget);
    same = holds == sample.has(position);
    return same;
  });
  return same && std::ranges::all_of(sample.beyond, [&](const auto& known) {
           return pattern.holds(to_position(known.first), budget) == known.second;
         });
}

std::optional<Pattern> fit_formula(const Sample& sample, const RuleFile& rules, bool linear,
                                   Budget& budget) {
  Examples examples(sample, is_sorted_on(rules, sample.width), budget);
  std::optional<Pattern> best;
  const auto compare = [&](const Pattern& pattern) {
    return agrees(pattern, sample, rules, budget) ? std::optional(no_differences()) : std::nullopt;
  };
  find_formula(examples, first_names(rules, sample.width), {.nonlinear = !linear, .bases = {2, 3}},
               longest_conjecture, compare, budget, best);
  return best;
}

std::optional<Pattern> fit_terms(Examples& examples, std::vector<Term> terms, const Names& names,
                                 Budget& budget) {
  std::optional<Pattern> best;
  FormulaSearch(examples, names, std::move(terms), budget).improve(best, longest_conjecture, {});
  return best;
}

std::optional<Pattern> fit_pattern(const Sample& sample, const RuleFile& rules, bool linear,
                                   Budget& budget,
                                   const std::function<bool(const Pattern&)>& passes) {
  const Names names = first_names(rules, sample.width);
  const bool sorted = is_sorted_on(rules, sample.width);
  const auto fits = [&](const std::optional<Pattern>& one) {
    return one && agrees(*one, sample, rules, budget) && (!passes || passes(*one));
  };

  if (sample.width == 2 || sample.width == 3) {
    constexpr std::size_t most_members = 4000;  // Beatty pairs are far fewer than that in any box.
    const Members members = first_members(sample, sorted, most_members, budget);
    if (auto pairs = fit_beatty(members, names, sorted); fits(pairs)) return pairs;
  }
  std::optional<Pattern> best = fit_formula(sample, rules, linear, budget);
  if (best && passes && !passes(*best)) best.reset();
  if (sample.width == 1 && (!best || counts_ones(*best->condition))) {
    if (auto sequence = fit_recurrence(Examples(sample, sorted, budget), names[0]); fits(sequence))
      return sequence;
  }
  if (best) return best;
  if (auto shifts = sample.width == 3 ? fit_shifts(sample, rules, budget) : std::nullopt;
      fits(shifts))
    return shifts;

  for (const Numeration& numeration : numerations_for(rules, sample.width)) {
    if (sample.width == 2 && numeration.b > 1) {
      if (Pattern pairs = mex_pairs(numeration, names, budget); fits(pairs)) return pairs;
    }
    // An automaton must foretell most of the sample to be worth a mention.
    const Word side = sample.side / (sample.width == 1 ? 16 : 4);
    if (sample.width > 3 || side < 2) continue;
    if (auto guess = learn(sample, side, Automata(numeration, budget))) {
      Pattern pattern = Pattern::of_automaton(std::move(*guess), names);
      if (!passes || passes(pattern)) return pattern;
    }
  }
  return std::nullopt;
}

void describe_set(const Automaton& losing, const Automaton& existing, const RuleFile& rules,
                  const Comparison& compare, Budget& budget, std::optional<Pattern> best) {
  const std::size_t width = losing.tracks.size();
  const Names names = first_names(rules, width);
  const bool sorted = is_sorted_on(rules, width);
  const auto accept = [&](std::optional<Pattern> pattern) {
    const std::optional<Automaton> differences = pattern ? compare(*pattern) : std::nullopt;
    if (!differences || !differences->empty()) return false;
    best = std::move(pattern);
    return true;
  };

  // What was fitted to a sample and proved needs no second search, unless it is a long formula.
  const Numeration& numeration = losing.numeration;
  if (best && (!numeration.is_base() || best->effort() <= short_formula)) return;
  if (numeration.is_metallic() && (width == 2 || width == 3)) {
    constexpr int fitted_members = 1600;
    std::vector<std::vector<Word>> members;
    for_each_small_member(losing, sorted, fitted_members, budget,
                          [&](Words one) { members.emplace_back(one.begin(), one.end()); });
    if (accept(fit_beatty(members, names, sorted))) return;
  }
  if (numeration.degree() == 2 && numeration.b > 1 && width == 2 &&
      accept(mex_pairs(numeration, names, budget)))
    return;

  for (const bool ascending : {sorted, true}) {
    constexpr int shifted_members = 60;
    if (numeration.degree() < 3 || width < 2 || width > 3) break;
    Members members;
    for_each_small_member(losing, ascending, shifted_members, budget,
                          [&](Words one) { members.emplace_back(one.begin(), one.end()); });
    if (accept(fit_shifts(members, ascending, names, Automata(numeration, budget)))) return;
  }

  Examples examples(losing, existing, sorted, budget);
  find_formula(examples, names, vocabulary_for(numeration), longest_formula, compare, budget, best);
  if (!best && width == 1) accept(fit_recurrence(examples, names[0]));
  if (width > 1 && (!best || best->effort() > short_formula))
    accept(short_list(losing, names, sorted, budget));
}

}  // namespace boyi
