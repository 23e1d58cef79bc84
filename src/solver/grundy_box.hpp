// The Grundy values of all positions up to a bound.
#pragma once

#include <functional>

#include "boyi/table.hpp"
#include "heaps/heap_table.hpp"
#include "solver/engine.hpp"

namespace boyi {

class GrundyBox {
 public:
  /// Does the long work, where the game has a table.
  GrundyBox(const Game& game, const Number& upto, const TableOptions& options);

  const std::vector<std::string>& names() const { return names_; }
  Word top() const { return top_; }

  /// The proved period of a one-heap game, if the box reaches its proof.
  std::optional<Periodicity> periodicity() const {
    return table_ ? table_->periodicity() : std::nullopt;
  }

  /// Visits the positions that the game has, in ascending order.
  void for_each(const std::function<void(Words position, std::uint64_t value)>& visit);

 private:
  Game game_;
  Engine engine_;
  std::vector<std::string> names_;
  Word top_;
  std::optional<HeapTable> table_;
};

}  // namespace boyi
