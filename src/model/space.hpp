// The positions that `losing`, `table`, `plot` and `discover` run through.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

class Space {
 public:
  static constexpr std::size_t max_named = 26;
  /// A question that names no single heap may be about a sum of any count.
  enum class Naming { required, optional };

  /// `heaps` is the count of numbers that vary. Without it, those with no default do.
  Space(Game game, std::optional<std::size_t> heaps, Naming naming = Naming::required);

  const Game& game() const { return game_; }
  const Shape& shape() const { return game_.ruleset().shape; }
  std::size_t width() const { return width_; }
  bool has_names() const { return width_ <= max_named; }
  /// Throws InputError if it has not.
  void check_has_names() const;
  const Names& names() const { return names_; }
  /// With those that are left at their defaults.
  const Names& all_names() const { return shape().names.size() > width() ? shape().names : names_; }

  /// Whether these are the positions that a theorem's set of losing positions has.
  bool is_usual() const { return width() == shape().given(); }
  /// Whether each number is a part of its own, and there are several.
  bool is_sum() const { return shape().separate && width() > 1; }
  bool interchangeable() const {
    return shape().separate || (shape().interchangeable && width() >= shape().names.size());
  }

  /// Whether the rules themselves see ascending positions only.
  bool lists_ascending() const;

  /// If an unordered list of several heaps follows other numbers: the place at which it starts.
  std::optional<std::size_t> unordered_tail() const;

  /// An expression on the names and the game's parameters. Messages call it `origin`. The variables
  /// of `more` follow those of `all_names`, and the game's own names hide them. With `sorted_slot`
  /// the numbers are in any order, so an unordered list reads a sorted copy, from that slot on.
  Expr parse(Budget& budget, std::string_view text, const std::string& origin, Names more = {},
             std::optional<std::size_t> sorted_slot = std::nullopt) const;

  /// For a sum, or a game with any count of numbers: the rules of a game whose positions these
  /// are. Their source is their printed text. Nothing if the language cannot state them.
  std::optional<RuleFile> as_rules(Budget& budget) const;

 private:
  Game game_;
  std::size_t width_ = 0;
  Names names_;
};

}  // namespace boyi
