#include "queries/turns.hpp"

#include <algorithm>

#include "model/analysis.hpp"
#include "model/scores.hpp"
#include "queries/play.hpp"
#include "queries/solve.hpp"

namespace boyi {

bool has_move(const Part& part, Budget& budget) {
  try {
    return part.game.ruleset().rules().find_move(part.position, budget).has_value();
  } catch (const TooManyParts&) {
    return true;
  }
}

bool is_over(const std::vector<Part>& parts, const Turn& turn, Budget& budget) {
  if (turn.has_ended || parts.empty()) return true;
  const auto is_live = [&](const Part& part) { return has_move(part, budget); };
  return parts[0].game.ruleset().shape.joining == Joining::first_to_end
             ? !std::ranges::all_of(parts, is_live)
             : std::ranges::none_of(parts, is_live);
}

bool is_due(const Turn& turn, std::size_t part) {
  return std::ranges::count(turn.moved, part) == 0;
}

void advance(std::vector<Part>& parts, Turn& turn, Move& move, Budget& budget) {
  const Joining joining = parts.at(move.part).game.ruleset().shape.joining;
  parts = after(std::move(parts), move);
  turn.totals.at(static_cast<std::size_t>(turn.mover)) += to_number(move.score);
  turn.has_ended = joining == Joining::first_to_end && move.to.empty();
  if (joining == Joining::together) {
    turn.moved.push_back(move.part);
    move.again = false;
    for (std::size_t i = 0; i < parts.size() && !move.again; ++i)
      move.again = is_due(turn, i) && has_move(parts[i], budget);
  }
  if (move.again) return;
  turn.moved.clear();
  turn.mover = turn.mover == Player::first ? Player::second : Player::first;
}

Player winner_at(Planner& planner, std::vector<Part> parts, Turn turn) {
  assert(!parts.empty());
  if (turn.has_ended) return Player::second;
  if (parts[0].game.has_scores()) {
    const Number lead = turn.totals[0] - turn.totals[1];
    const Number margin = solve(planner, parts, {.max_moves = 0}).score.value();
    return winner_by(turn.mover == Player::first ? Number(margin + lead) : Number(margin - lead));
  }
  if (turn.moved.empty()) return winner_of(planner, parts);
  while (!turn.moved.empty()) {
    Move move = best_move(planner, parts, turn).value();
    advance(parts, turn, move, planner.budget());
  }
  return winner_if(winner_of(planner, parts) == Player::second);
}

}  // namespace boyi
