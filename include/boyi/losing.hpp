// Which positions lose for the player to move.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "boyi/game.hpp"
#include "boyi/limits.hpp"

namespace boyi {

/// Selects from the losing positions of a game. They are ordered by their largest number, then
/// number by number, and interchangeable heaps appear in ascending order only.
/// Give at least one bound; `first` and `nth` exclude each other.
struct LosingQuery {
  std::optional<Number> first;  ///< Only this many.
  std::optional<Number> nth;    ///< Only this one, counting from 0. Throws Error if there is none.
  std::optional<Number> upto;   ///< Only those with every number at most this.
  /// The count of numbers in a position. Needed for a game that takes any count; for a game of
  /// heaps the default is one, and otherwise numbers that have a default are left at it.
  std::optional<std::size_t> heaps;
  std::optional<std::string> where;  ///< Only those that meet this condition, in the rule language.
  bool winning = false;              ///< The winning positions instead. A draw is neither.
  bool ordered = false;              ///< Interchangeable heaps in every order.
  std::optional<Number> from;        ///< Only those with every number at least this.
  std::optional<Number> mod;         ///< Reduces a count, a sum or a total to 0..mod-1.
  unsigned threads = 1;  ///< With `upto`, so many may share the box. The result is the same.
};

void for_each_losing(const Game& game, const LosingQuery& query,
                     const std::function<void(const Position&)>& visit, const Limits& limits = {});

/// The same positions, each when it is asked for, so that the query needs no bound. It works a
/// little ahead where that is cheap. One thread at a time.
class LosingCursor {
 public:
  /// Throws InputError for a faulty query. The limits apply to each call of `next`.
  LosingCursor(const Game& game, const LosingQuery& query, const Limits& limits = {});
  LosingCursor(LosingCursor&& other) noexcept;
  LosingCursor& operator=(LosingCursor&& other) noexcept;
  ~LosingCursor();

  /// Nothing after the last. An exception loses no position, so it may be called again.
  std::optional<Position> next();

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// How many there are. With a closed form they are not listed.
Number count_losing(const Game& game, const LosingQuery& query, const Limits& limits = {});

/// The sum of all their numbers. With a closed form they are not listed.
Number sum_losing(const Game& game, const LosingQuery& query, const Limits& limits = {});

/// The sum of an expression over them. Beside the game's own names it may use `least` and `most`:
/// the smallest and the largest take of a winning move, or 0 if there is none. A move's take is how
/// much it changes the sum of the numbers that have no default, upwards or downwards. Where the
/// positions are known as an automaton, a linear expression needs no listing.
Number total_losing(const Game& game, const LosingQuery& query, std::string_view total,
                    const Limits& limits = {});

}  // namespace boyi
