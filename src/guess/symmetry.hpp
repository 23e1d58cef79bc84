// Formulas for a set that some rearrangements keep. They need to hold at only one position of each
// orbit, which is all that the rearrangements make of one position.
#pragma once

#include "guess/describe.hpp"
#include "model/permutations.hpp"

namespace boyi {

/// Those that keep the box.
std::vector<Permutation> symmetries_of(const Sample& sample, Budget& budget);
std::vector<Permutation> symmetries_of(const Automaton& set, const Automata& automata);

/// A formula with a case for each rearrangement, that agrees with the sample.
std::optional<Pattern> fit_symmetric(const Sample& sample, const RuleFile& rules, Budget& budget);

/// Of at most so many characters, and compared with the set.
std::optional<Rearranged> describe_one_case(const Automaton& losing, const Automaton& existing,
                                            const Names& names, std::size_t longest,
                                            Budget& budget);

}  // namespace boyi
