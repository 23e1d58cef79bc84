// A proof as input for Walnut, the prover of Mousavi and Shallit, which checks it a second time.
#pragma once

#include "boyi/discover.hpp"
#include "check/proof.hpp"

namespace boyi {

/// The automaton of the losing positions, and a script. Throws Error if Walnut lacks the numeration
/// or an operator of the rules.
std::vector<OutputFile> walnut_files(const Proof& proof, const Automaton& losing, Budget& budget);

}  // namespace boyi
