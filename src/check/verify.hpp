// Whether a proof holds. What this file includes, directly or not, is all that must be trusted.
#pragma once

#include "check/proof.hpp"

namespace boyi {

/// Returns the Grundy values of so many heaps, from heap 0.
using Tabulate = std::function<std::vector<std::uint32_t>(const HeapRules&, std::size_t count)>;

struct Verdict {
  std::string flaw;        ///< Empty if the proof holds.
  bool by_tables = false;  ///< The verdict rests on `tabulate` too.
};

/// A period is checked with values from the definition, unless that is slow and there is a
/// `tabulate` to ask.
Verdict verify(const Proof& proof, Budget& budget, const Tabulate& tabulate = {});

/// A period as an automaton, of the values or of the losing heaps. Throws LimitError if it is long.
AutomatonClaim as_automaton(const Periodic& values, bool grundy, bool misere, Budget& budget);

Automaton losing_set(const AutomatonClaim& certificate, Budget& budget);

/// A family's formula on the numbers of one case's certificate. Throws OutsideProver.
Expr in_case(const Expr& formula, bool grundy, const std::vector<RuleFile>& steps, const Case& one,
             Budget& budget);

/// The positions about which a formula, as in `Proof`, is wrong. Throws OutsideProver.
Automaton mistakes_of(const Expr& formula, bool grundy, const RuleFile& rules,
                      const AutomatonClaim& certificate, Budget& budget);

/// Whether the proof's formula says the same as its period or automaton. Throws OutsideProver if
/// that cannot be told, and InputError if the formula is no expression.
bool formula_holds(const Proof& proof, Budget& budget);

}  // namespace boyi
