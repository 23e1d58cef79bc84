// Search on whole positions, where no theorem adds the parts: under misère play, and for the length
// of a game.
#pragma once

#include "model/remoteness.hpp"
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

/// How long play lasts, for games without draws. It searches every position in reach, and keeps
/// what it has found.
class LengthSearch final : public Lengths {
 public:
  explicit LengthSearch(Budget& budget);
  ~LengthSearch() override;

  Remoteness of(const std::vector<Part>& parts, std::size_t changed, Packed to) override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace boyi
