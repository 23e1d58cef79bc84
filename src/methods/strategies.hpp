// What the methods that find a strategy share.
#pragma once

#include "methods/prover.hpp"
#include "model/strategy.hpp"

namespace boyi {

/// Has the plays checked against the certificate. `formula` is proved, and is on all the numbers.
/// Throws OutsideProver.
std::optional<Fact> certified_strategy(const Goal& goal, const Certificate& proved,
                                       Repertoire repertoire, std::optional<Expr> formula,
                                       Budget& budget);

}  // namespace boyi
