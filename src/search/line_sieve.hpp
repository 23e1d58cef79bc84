// Games of three or more numbers whose moves are rays and single steps, with a mark for each line
// of a box instead of a bit for each position.
#pragma once

#include "search/solved_box.hpp"

namespace boyi {

/// Null if the game is not of that kind.
std::shared_ptr<SolvedBox> line_sieve(const Ruleset& game, bool misere, Budget& budget);

}  // namespace boyi
