// What a pattern says about positions of any size.
#pragma once

#include "check/proof.hpp"
#include "discover/shapes.hpp"
#include "model/theory.hpp"

namespace boyi {

/// The arguments of these must outlive what they return. The proof has an automaton.
std::unique_ptr<OutcomeTheory> proved_outcomes(const Proof& proof, Budget& budget);
std::unique_ptr<OutcomeTheory> guessed_outcomes(const RuleFile& rules, const Fit& fit,
                                                Budget& budget);

/// The losing positions among those whose defaults are left alone. Throws OutsideProver.
Automaton losing_starts(const RuleFile& rules, const Automaton& losing, const Automata& automata);

/// The members of a set in the order of `LosingQuery`; with `sorted`, only the ascending ones.
std::unique_ptr<LosingSequence> members_in_order(const Automaton& set, bool sorted, Budget& budget);

}  // namespace boyi
