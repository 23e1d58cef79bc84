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

/// Whether the proof's formula says the same as its period or automaton. Throws OutsideProver if
/// that cannot be told, and InputError if the formula is no expression.
bool formula_holds(const Proof& proof, Budget& budget);

}  // namespace boyi
