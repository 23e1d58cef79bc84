// Search on whole positions, where no theorem adds the parts: under misère play, and for the length
// of a game.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

/// Keeps what it has found, and the games that it has met, between questions.
class MisereSums {
 public:
  explicit MisereSums(Budget& budget);
  ~MisereSums();

  bool wins(const std::vector<Part>& parts);
  void winning_moves(const std::vector<Part>& parts, MoveList& moves);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The first move that wins soonest or, failing that, loses latest. Nothing if the game is over.
/// It searches every position in reach.
std::optional<Move> longest_defence(const std::vector<Part>& parts, Budget& budget);

}  // namespace boyi
