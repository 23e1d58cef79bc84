// What a `boyi.Game` holds. Nothing here owns a Python object, as the collector could not see a
// cycle through it: the package's classes keep alive whatever is borrowed.
#pragma once

#include <memory>

#include "call.hpp"

namespace boyi::python {

class NativeGame {
 public:
  explicit NativeGame(Game game) : game_(std::move(game)) {}
  NativeGame(NativeGame&&) = default;

  const Game& game() const { return game_; }

  /// Runs the work with a solver that no other thread has. It keeps its tables for the next call
  /// with the same limits, unless the work fails for more than bad input.
  void with_solver(Call& call, const std::function<void(Solver&)>& work);

 private:
  struct Idle {
    Limits limits;
    Solver solver;
  };

  Game game_;
  std::vector<std::unique_ptr<Idle>> idle_;  // Guarded by the GIL.
};

/// The native side of a `boyi.Game`.
NativeGame& native_of(nb::handle game);

/// From the keys `misere`, `draws` and `settings`.
GameOptions game_options(const nb::dict& options, const Limits& limits);

/// Numbers as the arguments of `solve`: one by one, or in one sequence.
Position position_of(const nb::tuple& arguments);

void bind_games(nb::module_& module);

}  // namespace boyi::python
