// How to lose slowly.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

/// In a lost position, the move after which the winner needs most moves. Nothing if the game is too
/// large to tell in a few milliseconds, or is over.
std::optional<Move> longest_defence(const std::vector<Part>& parts, Budget& budget);

}  // namespace boyi
