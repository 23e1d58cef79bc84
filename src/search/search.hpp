// Exhaustive search of one part, as knowledge of last resort. It does not recurse, so a game may
// last millions of moves. The ruleset must outlive what these return.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

Explanation explain_search(const Position& position, bool wins);

/// For rules without splits.
std::shared_ptr<Outcomes> search_outcomes(const Ruleset& game, bool misere, Budget& budget);

std::shared_ptr<Values> search_values(const Ruleset& game, Budget& budget);

}  // namespace boyi
