// Turns the numbers of a line into a game and a position, as `BatchOptions::columns` says.
#pragma once

#include <optional>

#include "contest/members.hpp"

namespace boyi {

/// What each column of a line is.
struct ColumnPlaces {
  std::vector<std::pair<std::size_t, std::string>> parameters;  ///< A column, and what it sets.
  std::vector<std::size_t> position;  ///< The columns of the position's numbers, in their order.
};

/// Throws InputError at a name that the game lacks, or that is missing or there twice.
ColumnPlaces place_columns(const GameFamily& game, const Names& columns);

class Columns {
 public:
  Columns(GameFamily family, const BatchOptions& options);

  /// The game, where no column changes it.
  const std::optional<Game>& fixed_game() const { return fixed_; }

  /// Throws InputError if a line cannot have so many numbers.
  void check_count(std::size_t count) const;

  /// Returns the line's game, and leaves its position in `numbers`.
  const Game& apply(Position& numbers);

  /// Whether the line's position wins, if a theorem for all parameters says so without making the
  /// line's game.
  std::optional<bool> verdict(const Position& numbers);

  Planner& planner() { return members_.planner(); }

 private:
  Members members_;
  const BatchOptions& options_;
  ColumnPlaces places_;
  std::optional<Game> fixed_;
  bool is_sum_ = false;
  std::vector<Word> row_;
};

}  // namespace boyi
