// Turns the numbers of a line into a game and a position, as `BatchOptions::columns` says.
#pragma once

#include <optional>

#include "boyi/batch.hpp"
#include "games/catalogue.hpp"
#include "queries/planner.hpp"

namespace boyi {

class Columns {
 public:
  Columns(std::string_view spec, const BatchOptions& options);

  /// The game, where no column changes it.
  const std::optional<Game>& fixed_game() const { return fixed_; }

  /// Throws InputError if a line cannot have so many numbers.
  void check_count(std::size_t count) const;

  /// Returns the line's game, and leaves its position in `numbers`.
  const Game& apply(Position& numbers);

  /// For the game that `apply` returned.
  Planner& planner() { return *planner_; }

 private:
  GameOptions game_options() const;
  void place_columns(const Shape& shape);

  GameFamily family_;
  const BatchOptions& options_;
  std::vector<std::pair<std::size_t, std::string>> parameters_;  // A column, and what it sets.
  std::vector<std::size_t> position_;                            // The position's columns.
  std::optional<Game> fixed_;
  std::map<Settings, Game> recent_;
  std::optional<Planner> planner_;
};

}  // namespace boyi
