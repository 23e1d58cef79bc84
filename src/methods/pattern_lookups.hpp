// Verdicts and Grundy values at any size, from a proved automaton or from a conjecture. The rules
// and the automata must outlive them.
#pragma once

#include "check/proof.hpp"
#include "model/pattern.hpp"

namespace boyi {

/// The automaton holds all the losing positions.
std::shared_ptr<Outcomes> proved_outcomes(const RuleFile& rules, const Automaton& losing,
                                          Budget& budget);

/// `formula`, if there is one, is proved equal to the graph.
std::shared_ptr<Values> proved_values(const RuleFile& rules, const AutomatonClaim& graph,
                                      std::shared_ptr<const Pattern> formula, Budget& budget);

// These give moves only where all moves can be tried.
std::shared_ptr<Outcomes> conjectured_outcomes(const RuleFile& rules,
                                               std::shared_ptr<const Pattern> pattern,
                                               Budget& budget);
std::shared_ptr<Values> conjectured_values(const RuleFile& rules,
                                           std::shared_ptr<const Pattern> formula, Budget& budget);

}  // namespace boyi
