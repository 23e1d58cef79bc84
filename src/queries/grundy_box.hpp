// The Grundy values of all positions up to a bound.
#pragma once

#include <functional>

#include "boyi/table.hpp"
#include "heaps/heap_table.hpp"
#include "queries/engine.hpp"
#include "queries/space.hpp"

namespace boyi {

class GrundyBox {
 public:
  /// Does the long work, where the game has a table.
  GrundyBox(const Game& game, const Number& upto, const TableOptions& options);

  const std::vector<std::string>& names() const { return space_.names(); }
  Word top() const { return top_; }

  /// The proved period of a one-heap game, if the box reaches its proof.
  std::optional<Periodicity> periodicity() const {
    return table_ ? table_->periodicity() : std::nullopt;
  }

  /// Goes on with a one-heap table for a few seconds at most, in the hope of a proof.
  std::optional<Periodicity> look_further(std::size_t count);

  /// Visits the positions that the game has, in ascending order.
  void for_each(const std::function<void(Words position, Word value)>& visit);

 private:
  Space space_;
  Engine engine_;
  Word top_;
  std::optional<HeapTable> table_;
};

}  // namespace boyi
