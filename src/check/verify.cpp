#include "check/check.hpp"
#include "check/proof.hpp"
#include "heaps/heap_table.hpp"
#include "language/recognise.hpp"

namespace boyi {
namespace {

std::string flaw_in_period(const Proof& proof, Budget& budget) {
  const PeriodClaim& claim = *proof.period;
  const std::optional<HeapRules> heap = recognise_heap_game(proof.rules);
  if (!heap) return "the rules are not those of a subtraction or octal game";
  if (proof.misere && !heap->is_subtraction())
    return "Grundy values do not decide this game under misère play";
  if (claim.values.empty()) {
    const bool fits =
        heap->ranges.size() == 1 && claim.period == heap->ranges[0].low + heap->ranges[0].high;
    return fits ? "" : "the period is not that of the one range of amounts";
  }
  HeapTable table(*heap, budget);
  const Word reach =
      heap->ranges.empty() ? std::ssize(heap->digits) + 2 : clamp_to_word(heap->ranges.back().high);
  const std::size_t window = (heap->is_subtraction() ? 1 : 2) * claim.values.size() + reach;
  if (table.may_prove_period()) table.reach(window);
  table.look_for_period(window);
  const std::optional<Periodicity>& found = table.periodicity();
  if (!found || claim.period % found->period != 0 || claim.preperiod < found->preperiod)
    return "the Grundy values do not repeat as claimed";
  for (std::size_t n = 0; n < claim.values.size(); ++n) {
    if (table[n] != claim.values[n])
      return fmt::format("heap {} has Grundy value {}, not {}", n, table[n], claim.values[n]);
  }
  return "";
}

std::string flaw_in_automaton(const Proof& proof, Budget& budget) {
  const Automaton& written = *proof.losing;
  const Automata automata(written.numeration, budget);
  const Automaton losing = automata.both(written, automata.everything(written.tracks));
  if (losing.step(0, 0) != 0) return "the automaton does not ignore leading zeros";
  if (!equation_holds(proof.rules, proof.misere, losing, automata)) {
    return "the automaton does not hold exactly the positions from which no move leads into it";
  }
  return play_ends(proof.rules, proof.measures, automata)
             ? ""
             : "the measures do not show that play ends";
}

}  // namespace

std::string flaw_in(const Proof& proof, Budget& budget) {
  try {
    return proof.period ? flaw_in_period(proof, budget) : flaw_in_automaton(proof, budget);
  } catch (const OutsideProver& error) {
    return error.what();
  }
}

}  // namespace boyi
