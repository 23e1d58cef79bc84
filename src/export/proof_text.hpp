// A proof as the text of its file, and an automaton as a drawing.
#pragma once

#include "check/proof.hpp"

namespace boyi {

/// What `read_proof` reads.
std::string write_proof(const Proof& proof);

/// Lines from which a reader can run the automaton by hand, or where to find it if it is large.
std::string to_table(const Automaton& automaton, const std::vector<std::string>& names);

/// Graphviz text. The state from which nothing is accepted is left out.
std::string to_dot(const Automaton& automaton, const std::vector<std::string>& names);

}  // namespace boyi
