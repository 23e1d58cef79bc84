// The public face of the planner.
#include "boyi/solve.hpp"

#include "base/words.hpp"
#include "boyi/error.hpp"
#include "queries/planner.hpp"
#include "queries/rows.hpp"

namespace boyi {

Solver::Solver(Limits limits) : planner_(std::make_unique<Planner>(std::move(limits))) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Player Solver::winner(const Game& game, const Position& numbers) {
  const Outcome found = outcome(game, numbers);
  if (found == Outcome::draw) throw Error(tr("there is no winner, as the position is a draw"));
  return found == Outcome::first ? Player::first : Player::second;
}

Outcome Solver::outcome(const Game& game, const Position& numbers) {
  planner_->budget().restart();
  return planner_->outcome(game, numbers);
}

void Solver::wins(const Game& game, std::span<const std::uint64_t> numbers, std::size_t width,
                  std::span<bool> verdicts) {
  planner_->budget().restart();
  decide_rows(*planner_, game, numbers, width, verdicts);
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
  if (move.part >= parts.size() ||
      (move.to.empty() && !parts[move.part].game.ruleset().shape.splits))
    throw InputError(tr("there is no such move"));
  const Game game = parts[move.part].game;
  auto place = parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(move.part));
  place = parts.insert(place, move.to.size(), {game, {}});
  for (const Position& position : move.to) (place++)->position = position;
  return parts;
}

}  // namespace boyi
