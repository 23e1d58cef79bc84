// The positions that `losing`, `table`, `plot` and `discover` run through.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

class Space {
 public:
  static constexpr std::size_t max_heaps = 26;

  /// `heaps` is the count of numbers that vary. Without it, those with no default do.
  Space(Game game, std::optional<std::size_t> heaps);

  const Game& game() const { return game_; }
  const Shape& shape() const { return game_.ruleset().shape; }
  std::size_t width() const { return names_.size(); }
  const Names& names() const { return names_; }
  /// With those that are left at their defaults.
  const Names& all_names() const { return shape().names.size() > width() ? shape().names : names_; }

  /// Whether these are the positions that `Knowledge::losing` speaks of.
  bool is_usual() const { return width() == shape().given(); }
  /// Whether each number is a part of its own, and there are several.
  bool is_sum() const { return shape().separate && width() > 1; }
  bool interchangeable() const {
    return shape().separate || (shape().interchangeable && width() >= shape().names.size());
  }

  /// If an unordered list of several heaps follows other numbers: the place at which it starts.
  std::optional<std::size_t> unordered_tail() const;

  /// An expression on the names and the game's parameters. Messages call it `origin`. The variables
  /// of `more` follow those of `all_names`, and the game's own names hide them. With `sorted_slot`
  /// the numbers are in any order, so an unordered list reads a sorted copy, from that slot on.
  Expr parse(std::string_view text, const std::string& origin, Names more = {},
             std::optional<std::size_t> sorted_slot = std::nullopt) const;

  /// For a sum, or a game with any count of numbers: a game whose positions these are, as rule
  /// text. Nothing if the language cannot state it.
  std::optional<std::string> rule_text() const;

 private:
  Game game_;
  Names names_;
};

}  // namespace boyi
