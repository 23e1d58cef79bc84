// The members of an automaton from a start on, and totals over them.
#pragma once

#include "model/pattern.hpp"

namespace boyi {

/// A term of a total: `factor` times one number of each tuple of the automaton, or times 1. The
/// tuples are members, perhaps followed by one number that depends on the member.
struct Summand {
  Number factor;
  Automaton tuples;
  std::optional<std::size_t> track;
};

/// The members of an automaton that have no number below `from`. With summands, their `sum` is
/// that of the summands instead of their numbers.
std::shared_ptr<IndexedSet> members_from(
    Automaton set, Number from, Budget& budget,
    std::optional<std::vector<Summand>> summands = std::nullopt);

}  // namespace boyi
