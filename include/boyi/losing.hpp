// Which positions lose for the player to move.
#pragma once

#include <functional>
#include <optional>

#include "boyi/game.hpp"
#include "boyi/limits.hpp"

namespace boyi {

/// Selects from the losing positions of one part. They are ordered by their largest number, then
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
};

void for_each_losing(const Game& game, const LosingQuery& query,
                     const std::function<void(const Position&)>& visit, const Limits& limits = {});

/// How many there are. With a closed form they are not listed.
Number count_losing(const Game& game, const LosingQuery& query, const Limits& limits = {});

/// The sum of all their numbers. With a closed form they are not listed.
Number sum_losing(const Game& game, const LosingQuery& query, const Limits& limits = {});

}  // namespace boyi
