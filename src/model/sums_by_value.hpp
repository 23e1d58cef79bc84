// The losing and winning positions of several heaps, from the Grundy values of one.
#pragma once

#include "automata/automaton.hpp"
#include "check/proof.hpp"
#include "model/knowledge.hpp"

namespace boyi {

/// Which positions of several heaps are meant. Under misère play the game must be `like_nim`.
struct HeapSums {
  std::size_t heaps = 2;
  bool misere = false;
  bool winning = false;
  bool ordered = false;  ///< Every order counts.
  Number from;           ///< The least heap.
};

/// The same set as `listed`, which is counted and summed up to a bound without listing it.
/// `tallies` gives those of the heaps from 0 to a bound.
std::shared_ptr<PositionSet> sums_by_value(std::shared_ptr<PositionSet> listed, HeapSums sums,
                                           std::function<Tallies(const Number& bound)> tallies,
                                           Budget& budget);

/// The tallies of heaps 0..bound, from the graph of their values. Throws LimitError if the values
/// are too many.
Tallies tally(const AutomatonClaim& values, const Number& bound, Budget& budget);

/// That these heaps have values whose XOR is 0. The graph must outlive the formula.
Formula are_balanced(Translator& translator, const AutomatonClaim& values,
                     Formula::Variables heaps);

/// The tuples of so many heaps whose values have the XOR 0.
Automaton balanced_heaps(const Periodic& values, std::size_t heaps, const Automata& automata);

}  // namespace boyi
