// The losing positions of several heaps as an automaton, from the Grundy values of one.
#pragma once

#include "automata/automaton.hpp"
#include "check/proof.hpp"
#include "model/knowledge.hpp"

namespace boyi {

/// That these heaps have values whose XOR is 0. The graph must outlive the formula.
Formula are_balanced(Translator& translator, const AutomatonClaim& values,
                     Formula::Variables heaps);

/// The tuples of so many heaps whose values have the XOR 0.
Automaton balanced_heaps(const Periodic& values, std::size_t heaps, const Automata& automata);

}  // namespace boyi
