// The Grundy values of all positions up to a bound.
#pragma once

#include "queries/planner.hpp"

namespace boyi {

class GrundyBox {
 public:
  /// Does the long work, where the game has a table.
  GrundyBox(const Game& game, const Number& upto, const TableOptions& options);

  const Names& names() const { return space_.names(); }

  /// The proved period of a one-heap game, if so many heaps and a few seconds give it.
  const Periodic* period(std::size_t heaps) { return game_.period(2 * one_second, heaps); }

  /// Visits the positions that the game has, in ascending order.
  void for_each(const std::function<void(Words position, Word value)>& visit);

  /// The values of all so many cells of the box, as `GrundyTable` has them.
  std::vector<std::int32_t> array(std::size_t cells);

 private:
  Space space_;
  Planner planner_;
  GamePlanner& game_;
  Word top_;
  Values* values_ = nullptr;
};

}  // namespace boyi
