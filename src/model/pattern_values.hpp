// Grundy values at any size, from a proved automaton or from a conjectured formula.
#pragma once

#include "check/proof.hpp"
#include "model/pattern.hpp"

namespace boyi {

/// `formula`, if there is one, is proved equal to the certificate. The rules must outlive these.
std::shared_ptr<Values> proved_values(const RuleFile& rules, AutomatonClaim certificate,
                                      std::optional<Pattern> formula, Budget& budget);

/// Gives the moves to a value only where all moves can be tried.
std::shared_ptr<Values> conjectured_values(const RuleFile& rules, Pattern formula, Budget& budget);

}  // namespace boyi
