// A game whose rules are a function, for whatever the rule language cannot say.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "boyi/game.hpp"

namespace boyi {

/// Takes the moves from one position, in any order, repeated or not. Throws InputError for what is
/// no position of the game, and LimitError for a number of 2^62 or more.
class MoveCollector {
 public:
  virtual ~MoveCollector() = default;

  /// A move to this position. If the game has one number and `splits`, several are as many heaps.
  virtual void add(std::span<const std::int64_t> to) = 0;
  /// A move that leaves these parts, one at least.
  virtual void add_split(std::span<const std::vector<std::int64_t>> parts) = 0;
};

/// It must give the same moves each time, on any thread that asks about the game. Its exceptions
/// reach the caller, and spoil neither the game nor a `Solver`.
using MoveFunction = std::function<void(std::span<const std::int64_t> from, MoveCollector& moves)>;

struct FunctionOptions {
  /// Of a position's numbers; letters stand in if the rule language cannot spell them. With no
  /// names a position has any count of numbers, and a move may change that count.
  std::vector<std::string> names = {"n"};
  std::string name = "function";  ///< What messages call the game.
  bool misere = false;
  bool splits = false;  ///< A move may leave several parts.
  bool draws = false;   ///< As in `GameOptions`. It excludes `splits`.
};

/// Every answer about the game is by search. `discover` may conjecture a formula, and proves none.
Game game_from_function(MoveFunction moves, const FunctionOptions& options = {});

}  // namespace boyi
