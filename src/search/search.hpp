// Exhaustive search of a ruleset, as theories of last resort. It does not recurse, so a game may
// last millions of moves.
#pragma once

#include <memory>

#include "model/ruleset.hpp"

namespace boyi {

Explanation explain_search(const Position& position, bool wins);

/// For rules without splits. It stops at a position's first winning move.
std::unique_ptr<OutcomeTheory> search_outcomes(const Ruleset& rules, bool misere, Budget& budget);

std::unique_ptr<GrundyTheory> search_values(const Ruleset& rules, Budget& budget);

}  // namespace boyi
