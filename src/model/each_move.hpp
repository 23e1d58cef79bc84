// The moves of a small position, one at a time.
#pragma once

#include <functional>

#include "model/ruleset.hpp"

namespace boyi {

/// Calls `visit` with the numbers of each move's positions until it returns false.
/// A move may come twice. `visit` may itself list moves.
void for_each_move(const Ruleset& rules, Words position, Budget& budget,
                   const std::function<bool(Words to)>& visit);

/// Adds the moves that pass `test` to the list, in order and once each.
void list_moves(const Ruleset& rules, Words position, Budget& budget,
                const std::function<bool(Words to)>& test, MoveList& moves);

/// The option whose positions, of `width` numbers each, stand one after another in `to`.
Option to_option(Words to, std::size_t width);

}  // namespace boyi
