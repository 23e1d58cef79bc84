// The public face of the planner.
#include "boyi/solve.hpp"

#include "boyi/error.hpp"
#include "queries/planner.hpp"

namespace boyi {

Solver::Solver(Limits limits) : planner_(std::make_unique<Planner>(std::move(limits))) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Player Solver::winner(const Game& game, const Position& numbers) {
  planner_->budget().restart();
  return planner_->wins(game, numbers) ? Player::first : Player::second;
}

Answer Solver::solve(const Game& game, const Position& numbers, const SolveOptions& options) {
  planner_->budget().restart();
  return planner_->solve(parts_of(game, numbers, planner_->budget()), options);
}

Answer Solver::solve(std::vector<Part> parts, const SolveOptions& options) {
  planner_->budget().restart();
  return planner_->solve(planner_->completed(std::move(parts)), options);
}

Answer solve(const Game& game, const Position& numbers, const SolveOptions& options) {
  return Solver().solve(game, numbers, options);
}

std::vector<Part> after(std::vector<Part> parts, const Move& move) {
  if (move.part >= parts.size() || move.to.empty()) throw InputError("there is no such move");
  const Game game = parts[move.part].game;
  auto place = parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(move.part));
  for (const Position& position : move.to) place = parts.insert(place, {game, position}) + 1;
  return parts;
}

}  // namespace boyi
