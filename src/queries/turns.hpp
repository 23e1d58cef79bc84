// Whose move it is in a game in progress, and what the players have scored.
#pragma once

#include "boyi/play.hpp"
#include "plan/common_goals.hpp"

namespace boyi {

// These take complete parts.

bool has_move(const Part& part, Budget& budget);
bool is_over(const std::vector<Part>& parts, const Turn& turn, Budget& budget);
/// Whether the next move may be in that part.
bool is_due(const Turn& turn, std::size_t part);

/// Makes a legal move. Where the parts move together, it fills in the move's `again`.
void advance(std::vector<Part>& parts, Turn& turn, Move& move, Budget& budget);

/// Who wins the game under best play from here, or has won it. `first` is the player to move.
Player winner_at(Planner& planner, std::vector<Part> parts, Turn turn);

}  // namespace boyi
