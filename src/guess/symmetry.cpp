// Of each orbit of losing positions only the least is an example. A formula must hold there, and at
// no winning position, and may say what it likes of the rest.
#include "guess/symmetry.hpp"

#include "check/translate.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

/// A formula with a case for each of more would be too dear to check.
constexpr std::size_t most_cases = 48;
constexpr int longest_case = 160;

Expr in_any_arrangement(const Expr& formula, const Group& group) {
  const std::vector<Expr> numbers = variable_row(group.begin()->size());
  std::vector<Expr> cases;
  for (const Permutation& order : group) {
    Expr one = formula.with_variables(rearranged<Expr>(numbers, order));
    if (std::ranges::count(cases, one) == 0) cases.push_back(std::move(one));
  }
  return Expr::fold(Op::either, std::move(cases), 0);
}

/// The least position of an orbit may fall under one case here and another there. So the cases that
/// rearrangements of the others cover are dropped.
Expr without_images(const Expr& formula, FunctionRef<bool(const Expr&)> suffices) {
  std::vector<Expr> cases = cases_of(formula);
  for (std::size_t i = cases.size(); i-- > 0 && cases.size() > 1;) {
    std::vector<Expr> others = cases;
    others.erase(others.begin() + static_cast<Word>(i));
    if (suffices(Expr::fold(Op::either, others, 0))) cases = std::move(others);
  }
  return Expr::fold(Op::either, std::move(cases), 0);
}

}  // namespace

std::vector<Permutation> symmetries_of(const Sample& sample, Budget& budget) {
  return symmetries(sample.width, [&](const Permutation& order) {
    bool is_kept = true;
    sample.for_each(false, [&](Words position) {
      budget.spend(5);
      return is_kept = !sample.has(position) || sample.has(rearranged(position, order));
    });
    return is_kept;
  });
}

std::vector<Permutation> symmetries_of(const Automaton& set, const Automata& automata) {
  return symmetries(set.tracks.size(),
                    [&](const Permutation& order) { return automata.renamed(set, order) == set; });
}

std::optional<Pattern> fit_symmetric(const Sample& sample, const RuleFile& rules, Budget& budget) {
  const Group group = group_of(symmetries_of(sample, budget), sample.width);
  if (group.size() == 1 || group.size() > most_cases) return std::nullopt;
  const Names names(rules.names.begin(), rules.names.begin() + static_cast<Word>(sample.width));
  const auto whole = [&](const Expr& formula) {
    return Pattern::of_formula(in_any_arrangement(formula, group), names);
  };
  const auto fits = [&](const Expr& formula) {
    return agrees(whole(formula), sample, rules, budget);
  };
  const auto compare = [&](const Pattern& one) {
    return fits(*one.condition) ? std::optional(no_differences()) : std::nullopt;
  };

  Examples examples(sample, false, budget, group);
  std::optional<Pattern> best;
  find_formula(examples, names, {.bases = {2, 3}}, longest_case, compare, budget, best);
  if (!best) return std::nullopt;
  return whole(without_images(*best->condition, fits));
}

std::optional<Rearranged> describe_one_case(const Automaton& losing, const Automaton& existing,
                                            const Names& names, std::size_t longest,
                                            Budget& budget) {
  const Automata automata(losing.numeration, budget);
  const std::vector<Permutation> generators = symmetries_of(losing, automata);
  const Group group = group_of(generators, names.size());
  if (generators.empty() || group.size() > most_in_group) return std::nullopt;
  const auto differences = [&](const Expr& formula) -> std::optional<Automaton> {
    try {
      const Automaton set = set_of({formula, generators}, names.size(), automata);
      return automata.differing(automata.both(set, existing), losing);
    } catch (const OutsideProver&) {
      return std::nullopt;
    }
  };

  Examples examples(losing, existing, false, budget, group);
  std::optional<Pattern> best;
  find_formula(
      examples, names, vocabulary_for(losing.numeration), static_cast<int>(2 * longest),
      [&](const Pattern& one) { return differences(*one.condition); }, budget, best);
  if (!best) return std::nullopt;
  Expr formula = without_images(*best->condition, [&](const Expr& fewer) {
    const std::optional<Automaton> wrong = differences(fewer);
    return wrong && wrong->empty();
  });
  if (to_text(formula, names).size() > longest) return std::nullopt;
  return Rearranged{std::move(formula), generators};
}

}  // namespace boyi
