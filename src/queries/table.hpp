// The Grundy values of all positions up to a bound or, in a game with scores, their margins.
#pragma once

#include "boyi/table.hpp"
#include "check/periodic.hpp"
#include "plan/common_goals.hpp"

namespace boyi {

class GrundyBox {
 public:
  /// Does the long work, where the game has a table.
  GrundyBox(const Game& game, const Number& upto, TableOptions options);

  const Names& names() const { return space_.names(); }

  /// The proved period of a one-heap game, if that effort gives it. Else null.
  std::shared_ptr<Periodic> period(Work effort);

  /// Visits the positions that the game has, in ascending order.
  void for_each(FunctionRef<void(Words position, Word value)> visit);

  /// The values of all the cells of the box, as `GrundyTable` has them.
  std::vector<std::int32_t> array();

 private:
  /// `use` may be broken off, and then be called again with the values in another form.
  void with_values(FunctionRef<void(Lookup&)> use);

  Space space_;
  TableOptions options_;
  Planner planner_;
  Word top_;
};

}  // namespace boyi
