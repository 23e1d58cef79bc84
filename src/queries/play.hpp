// The choice of moves: for a match, for a line of play, and for the length of a game.
#pragma once

#include "boyi/play.hpp"
#include "plan/common_goals.hpp"

namespace boyi {

// These take complete parts.

/// Some move that changes little; nothing at the end.
std::optional<Move> small_move(const std::vector<Part>& parts, const Turn& turn, Budget& budget);

/// A winning move if there is one, else one that makes the game last; nothing at the end.
std::optional<Move> best_move(Planner& planner, const std::vector<Part>& parts, const Turn& turn);

/// The count of moves when the winner hurries and the loser stalls. Nothing in a draw.
std::optional<std::uint64_t> length_of(Planner& planner, const std::vector<Part>& parts);

/// `is_searched` says that the length of the game is known.
Line best_line(Planner& planner, std::vector<Part> parts, bool is_searched);

/// About the work of writing the numbers in decimal, which a caller is sure to do.
double work_to_print(const Option& option);

}  // namespace boyi
