// Guessing an automaton from the small members of a set. Nothing here proves anything.
#pragma once

#include <optional>

#include "automata/automaton.hpp"

namespace boyi {

/// For each tuple of numbers below `side`, in ascending order, whether it is a member.
struct Sample {
  std::size_t width = 0;
  Word side = 0;
  std::vector<std::uint8_t> members;

  bool has(Words tuple) const;
};

/// An automaton that agrees with the whole sample, learnt from the numbers below `side`.
std::optional<Automaton> learn(const Sample& sample, Word side, const Automata& automata,
                               Budget& budget);

}  // namespace boyi
