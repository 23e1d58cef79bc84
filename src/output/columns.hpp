// Turns the numbers of a line into a game and a position, as `BatchOptions::columns` says.
#pragma once

#include <optional>

#include "boyi/batch.hpp"
#include "games/catalogue.hpp"
#include "queries/planner.hpp"
#include "search/program.hpp"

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

  /// Whether the line's position wins, if a theorem for all parameters says so without making the
  /// line's game.
  std::optional<bool> verdict(const Position& numbers);

  Planner& planner() { return planner_; }

 private:
  GameOptions game_options() const;
  void place_columns(const Shape& shape);
  void seek_theorem(const Game& game);

  GameFamily family_;
  const BatchOptions& options_;
  std::vector<std::pair<std::size_t, std::string>> parameters_;  // A column, and what it sets.
  std::vector<std::size_t> position_;                            // The position's columns.
  std::optional<Game> fixed_;
  std::map<Settings, Game> recent_;
  Planner planner_;

  struct Compiled {
    const Rules& rules;
    Program program;
    Program::Block block;
  };
  std::size_t games_made_ = 0;
  bool theorem_sought_ = false;
  std::optional<Compiled> loses_;  // On the position's columns, and then the parameters'.
  std::vector<Word> row_;
};

}  // namespace boyi
