// Who wins a position, and how.
#pragma once

#include "plan/common_goals.hpp"

namespace boyi {

/// Checks a user's parts, fills in defaults, and gives each heap a part of its own.
std::vector<Part> completed(std::vector<Part> parts, Budget& budget);

// These take complete parts, one at least.
Player winner_of(Planner& planner, const std::vector<Part>& parts);
Answer solve(Planner& planner, std::vector<Part> parts, const SolveOptions& options);

/// For numbers as a user gives them, in little more memory than they take.
Player winner_of(Planner& planner, const Game& game, const Position& numbers);

/// The Grundy value of a complete part. Nothing if it has none, as is usual under misère play.
std::optional<Number> value_of(Planner& planner, const Part& part);

/// Null if the game has no fast path for rows of words.
std::shared_ptr<QuickVerdicts> quick_verdicts(Planner& planner, const Game& game);

/// The theorem of a user's game with the position's numbers in it, if a quick proof gives one.
Explanation explain_by_theorem(Planner& planner, const Part& part);

/// The case of a strategy that applies to a position, and where it leads.
struct Advice {
  Option to;
  Phrase words;
};

/// For a complete part that wins and has a move, if a strategy is quickly found.
std::optional<Advice> advice_for(Planner& planner, const Part& part);

}  // namespace boyi
