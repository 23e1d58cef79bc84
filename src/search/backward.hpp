// Games with draws, solved backwards from their endings over the positions in reach.
#pragma once

#include "model/remoteness.hpp"
#include "model/ruleset.hpp"

namespace boyi {

/// Takes time linear in the moves, and keeps what it finds. The ruleset must outlive it.
class BackwardSearch final : public Outcomes {
 public:
  BackwardSearch(const Ruleset& game, bool misere, Budget& budget);
  ~BackwardSearch() override;

  Remoteness remoteness(Words position);
  bool is_drawn(Words position) override { return remoteness(position).is_drawn(); }
  void drawing_moves(const Position& position, MoveList& moves) override;

  bool wins(const Position& position) override { return wins_small(to_words(position)); }
  bool wins_small(Words position) override { return remoteness(position).wins(); }
  void winning_moves(const Position& position, MoveList& moves) override;
  Basis basis() const override { return Basis::search; }
  Explanation explain(const Position& position) override;

 private:
  class Graph;

  const Ruleset& game_;
  bool misere_;
  Budget& budget_;
  std::unique_ptr<Graph> graph_;
};

}  // namespace boyi
