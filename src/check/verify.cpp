#include "check/verify.hpp"

#include <algorithm>

#include "check/checker.hpp"
#include "language/parser.hpp"
#include "language/recognise.hpp"

namespace boyi {
namespace {

/// The plain mex is quadratic for a game that splits, so this covers some 30,000 heaps of one.
constexpr Work longest_plain_mex = 500 * millisecond;

/// Each value as the least that no option has.
std::vector<std::uint32_t> plain_values(const HeapRules& rules, std::size_t count, Budget& budget) {
  std::vector<std::uint32_t> values;
  std::vector<Word> seen_at = {-1, -1};  // For each value, the last heap that had it as an option.
  for (Word n = 0; n < static_cast<Word>(count); ++n) {
    const Octal* octal = rules.octal();
    for (Word k = 0; octal != nullptr && k < std::ssize(octal->digits) && k <= n; ++k) {
      const Word rest = n - k;
      if ((octal->digits[k] & (rest == 0 ? Octal::nothing : Octal::one_heap)) != 0)
        seen_at[values[rest]] = n;
      const Word half = (octal->digits[k] & Octal::two_heaps) != 0 ? octal->half(rest) : 0;
      for (Word part = 1; part <= half; ++part) seen_at[values[part] ^ values[rest - part]] = n;
      budget.spend(2 + half);
    }
    if (octal == nullptr) {
      for (const auto& [low, high] : rules.amounts(1, n, budget)) {
        for (Word k = low; k <= high; ++k) seen_at[values[n - k]] = n;
        budget.spend(20 + high - low);
      }
    }
    const auto mex = std::find_if(seen_at.begin(), seen_at.end(), [&](Word at) { return at != n; });
    values.push_back(static_cast<std::uint32_t>(mex - seen_at.begin()));
    while (seen_at.size() < 2 * std::size_t{values.back()} + 2)
      seen_at.resize(2 * seen_at.size(), -1);
  }
  return values;
}

// With amounts up to m, it suffices that G(n + p) = G(n) for e ≤ n < e + m (Golomb, 1966). With t
// octal digits and e ≥ 1, that it holds for e ≤ n < 2e + p + t (Guy and Smith, 1956).
Verdict verify_period(const Proof& proof, Budget& budget, const Tabulate& tabulate) {
  const Periodic& claim = *proof.period();
  const std::optional<HeapRules> heap = recognise_heap_game(proof.rules, budget);
  if (!heap || !heap->reach()) return {"the rules are not those of a subtraction or octal game"};
  if (proof.misere && !heap->is_subtraction())
    return {"Grundy values do not decide this game under misère play"};
  if (claim.values.empty()) {
    const std::optional<Periodic> closed = Periodic::closed_form(*heap);
    const bool fits = closed && closed->period == claim.period;
    return {fits ? "" : "the period is not that of the one range of amounts"};
  }

  const Number lap =
      std::max<Number>(claim.preperiod, heap->is_subtraction() ? 0 : 1) + claim.period;
  const std::size_t window = to_word((heap->is_subtraction() ? 1 : 2) * lap + *heap->reach());
  budget.require_memory(8.0 * static_cast<double>(window));
  Verdict verdict;
  std::vector<std::uint32_t> values;
  const auto by_definition = [&] { values = plain_values(*heap, window, budget); };
  if (!tabulate) by_definition();
  verdict.by_tables = tabulate && !budget.within(longest_plain_mex, by_definition);
  if (verdict.by_tables) values = tabulate(*heap, window);

  const std::size_t period = to_word(claim.period);
  for (std::size_t n = 0; n < window && verdict.flaw.empty(); ++n) {
    const std::uint32_t claimed = n < claim.values.size() ? claim.values[n] : values[n - period];
    if (values[n] != claimed)
      verdict.flaw = fmt::format("heap {} has Grundy value {}, not {}", n, values[n], claimed);
  }
  return verdict;
}

std::string flaw_in_certificate(const Proof& proof, Budget& budget) {
  const auto& [written, measures] = *proof.certificate();
  const Automata automata(written.numeration, budget);
  const Automaton losing = automata.both(written, automata.everything(written.tracks));
  if (losing.step(0, 0) != 0) return "the automaton does not ignore leading zeros";
  Checker checker(proof.rules, automata);
  if (!checker.equation_holds(losing, proof.misere))
    return "the automaton does not hold exactly the positions from which no move leads into it";
  return checker.play_ends(measures) ? "" : "the measures do not show that play ends";
}

}  // namespace

bool formula_holds(const Proof& proof, Budget& budget) {
  const RuleFile& rules = proof.rules;
  const auto parse = [&](const std::string& text) {
    return parse_expression(text, "the proof's formula", rules.names, rules.parameters);
  };
  const Expr formula = parse(proof.formula);
  const Automata automata(
      proof.period() != nullptr ? Numeration{2, 0} : proof.certificate()->losing.numeration,
      budget);
  Automaton losing;
  if (proof.period() == nullptr) {
    losing =
        automata.both(proof.certificate()->losing, automata.everything(variables(rules.width())));
  } else if (proof.period()->values.empty()) {
    const Periodic closed = *Periodic::closed_form(*recognise_heap_game(rules, budget));
    if (formula == parse(closed.closed_condition(rules.names[0], proof.misere))) return true;
    losing = closed.heaps_with(proof.misere ? 1 : 0, automata);
  } else {
    losing = proof.period()->heaps_with(proof.misere ? 1 : 0, automata);
  }
  const std::size_t width = formula.uses(rules.given()) ? rules.width() : rules.given();
  Checker checker(rules, automata);
  return checker.starts_where(formula, width) == checker.starts(losing, width);
}

Verdict verify(const Proof& proof, Budget& budget, const Tabulate& tabulate) {
  try {
    Verdict verdict = proof.period() != nullptr ? verify_period(proof, budget, tabulate)
                                                : Verdict{flaw_in_certificate(proof, budget)};
    if (verdict.flaw.empty() && !proof.formula.empty() && !formula_holds(proof, budget))
      verdict.flaw = "the formula does not describe the losing positions";
    return verdict;
  } catch (const OutsideProver& error) {
    return {error.what()};
  }
}

}  // namespace boyi
