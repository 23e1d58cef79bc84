// Games of two numbers whose moves are rays and single steps, in time and memory about linear in
// the side.
#pragma once

#include "search/solved_box.hpp"

namespace boyi {

/// Null if the game is not of that kind.
std::shared_ptr<SolvedBox> ray_sieve(const Ruleset& game, bool misere, Budget& budget);

}  // namespace boyi
