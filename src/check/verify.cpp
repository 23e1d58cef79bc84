#include "check/verify.hpp"

#include <algorithm>

#include "base/words.hpp"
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
  if (!heap || !heap->reach())
    return {tr("the rules are not those of a subtraction or octal game")};
  if (proof.misere && !heap->is_subtraction())
    return {tr("Grundy values do not decide this game under misère play")};
  if (claim.values.empty()) {
    const std::optional<Periodic> closed = Periodic::closed_form(*heap);
    const bool fits = closed && closed->period == claim.period;
    return {fits ? "" : tr("the period is not that of the one range of amounts")};
  }

  const Number lap =
      std::max<Number>(claim.preperiod, heap->is_subtraction() ? 0 : 1) + claim.period;
  const std::uint64_t window = to_word((heap->is_subtraction() ? 1 : 2) * lap + *heap->reach());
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
      verdict.flaw = tr("heap {} has Grundy value {}, not {}", n, values[n], claimed);
  }
  return verdict;
}

std::string flaw_in(const AutomatonClaim& certificate, const RuleFile& rules, const Proof& proof,
                    Budget& budget) {
  const auto& [written, measures, track] = certificate;
  if (proof.grundy && track == Track::none) return tr("the automaton has no Grundy values");
  const Automata automata(written.numeration, budget);
  const Automaton set = automata.both(written, automata.everything(written.tracks));
  if (set.step(0, 0) != 0) return tr("the automaton does not ignore leading zeros");
  Checker checker(rules, automata);
  if (!checker.equation_holds(set, proof.misere, track)) {
    return track == Track::none ? tr("the automaton does not hold exactly the positions from which "
                                     "no move leads into "
                                     "it")
                                : tr("the automaton does not give each position the least value "
                                     "that no move leads to");
  }
  return checker.play_ends(measures) ? "" : tr("the measures do not show that play ends");
}

std::string flaw_in_cases(const Proof& proof, Budget& budget) {
  Expr left_out = Expr::constant(1);
  for (const Case& one : *proof.cases()) {
    if (!is_fixed(proof.rules, one.guard)) return tr("a case depends on more than the parameters");
    left_out = Expr::make(Op::both, left_out, Expr::make(Op::equal, one.guard, {}));
    const std::vector<RuleFile> steps = steps_of(proof.rules, one);
    for (std::size_t i = 0; i < one.divisions.size(); ++i) {
      if (!can_divide(steps[i], one.divisions[i], budget))
        return tr(
            "the modulus is not positive, or moves reach further, or the rules do not repeat "
            "with it");
    }
    std::string flaw = flaw_in(one.certificate, steps.back(), proof, budget);
    if (!flaw.empty()) return flaw;
  }
  if (left_out.is_constant(0)) return "";
  return Checker(proof.rules, Automata({2, 0}, budget)).positions_where(left_out).empty()
             ? ""
             : tr("the cases leave some parameters out");
}

}  // namespace

AutomatonClaim as_automaton(const Periodic& values, bool grundy, bool misere, Budget& budget) {
  const Automata automata({2, 0}, budget);
  return grundy ? AutomatonClaim{values.graph(automata), {}, Track::value}
                : AutomatonClaim{values.heaps_with(misere ? 1 : 0, automata)};
}

Automaton losing_set(const AutomatonClaim& certificate, Budget& budget) {
  const Automaton& set = certificate.losing;
  const Automata automata(set.numeration, budget);
  if (certificate.track == Track::none) return automata.both(set, automata.everything(set.tracks));
  const std::size_t value = set.tracks.back();
  const Automaton lost = automata.pinned(value, certificate.track == Track::power ? 1 : 0);
  return automata.projected(
      automata.both(automata.both(set, automata.everything(set.tracks)), lost), value);
}

Expr in_case(const Expr& formula, bool grundy, const std::vector<RuleFile>& steps, const Case& one,
             Budget& budget) {
  Expr found = simplified(formula, steps[0], budget);
  for (std::size_t i = 0; i < one.divisions.size(); ++i)
    found = divided(found, steps[i], one.divisions[i], budget);
  // A formula about all positions must not come to be read as one about starts.
  const Expr anchor = Expr::make(Op::less_equal, {}, Expr::variable(steps.back().width() - 1));
  return !grundy && formula.uses(steps[0].given()) ? Expr::make(Op::both, anchor, found) : found;
}

Automaton mistakes_of(const Expr& formula, bool grundy, const RuleFile& rules,
                      const AutomatonClaim& certificate, Budget& budget) {
  const Automaton& set = certificate.losing;
  const Automata automata(set.numeration, budget);
  Checker checker(rules, automata);
  if (grundy) {
    if (certificate.track == Track::none)
      throw OutsideProver(tr("the automaton has no Grundy values"));
    const Automaton graph = automata.both(set, automata.everything(set.tracks));
    return automata.projected(
        automata.differing(checker.graph_of(formula, certificate.track), graph), rules.width());
  }
  const std::size_t width = formula.uses(rules.given()) ? rules.width() : rules.given();
  return automata.differing(checker.starts_where(formula, width),
                            checker.starts(losing_set(certificate, budget), width));
}

bool formula_holds(const Proof& proof, Budget& budget) {
  const RuleFile& rules = proof.rules;
  const auto parse = [&](const std::string& text) {
    return parse_stored_expression(text, "the proof's formula", rules);
  };
  const Expr formula = parse(proof.formula);

  if (proof.cases() != nullptr) {
    return std::ranges::all_of(*proof.cases(), [&](const Case& one) {
      const std::vector<RuleFile> steps = steps_of(rules, one);
      return mistakes_of(in_case(formula, proof.grundy, steps, one, budget), proof.grundy,
                         steps.back(), one.certificate, budget)
          .empty();
    });
  }
  if (proof.certificate() != nullptr)
    return mistakes_of(formula, proof.grundy, rules, *proof.certificate(), budget).empty();

  Periodic values = *proof.period();
  if (values.values.empty()) {
    values = *Periodic::closed_form(*recognise_heap_game(rules, budget));
    const std::string& heap = rules.names[0];
    if (formula == parse(proof.grundy ? values.closed_value(heap)
                                      : values.closed_condition(heap, proof.misere)))
      return true;
  }
  const AutomatonClaim same = as_automaton(values, proof.grundy, proof.misere, budget);
  return mistakes_of(formula, proof.grundy, rules, same, budget).empty();
}

Verdict verify(const Proof& proof, Budget& budget, const Tabulate& tabulate) {
  if (proof.grundy && proof.misere) return {tr("misère play has no Grundy values")};
  try {
    Verdict verdict;
    if (proof.period() != nullptr) verdict = verify_period(proof, budget, tabulate);
    if (proof.cases() != nullptr) verdict.flaw = flaw_in_cases(proof, budget);
    if (proof.certificate() != nullptr)
      verdict.flaw = flaw_in(*proof.certificate(), proof.rules, proof, budget);
    if (verdict.flaw.empty() && !proof.formula.empty() && !formula_holds(proof, budget))
      verdict.flaw = proof.grundy ? tr("the formula does not give the Grundy values")
                                  : tr("the formula does not describe the losing positions");
    return verdict;
  } catch (const OutsideProver& error) {
    return {error.what()};
  }
}

}  // namespace boyi
