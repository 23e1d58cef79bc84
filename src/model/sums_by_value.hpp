// The losing positions of several heaps, from the Grundy values of one.
#pragma once

#include "automata/automaton.hpp"
#include "check/periodic.hpp"
#include "model/knowledge.hpp"

namespace boyi {

/// The same set as `listed`, which is counted and summed up to a bound without listing it. Under
/// misère play the game must be `like_nim`.
std::shared_ptr<PositionSet> sums_by_value(std::shared_ptr<PositionSet> listed, std::size_t heaps,
                                           bool misere,
                                           std::function<Tallies(const Number& bound)> tallies,
                                           Budget& budget);

/// The tuples of so many heaps whose values have the XOR 0.
Automaton balanced_heaps(const Periodic& values, std::size_t heaps, const Automata& automata);

}  // namespace boyi
