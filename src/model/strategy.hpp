// How to win: a few cases, each a condition and a move that a formula gives.
#pragma once

#include "base/phrase.hpp"
#include "check/proof.hpp"

namespace boyi {

/// What a strategy is worth if nobody has asked for it, with the proof that it needs.
inline constexpr Work brief_strategy = 400 * millisecond;

/// A rule, with a value for each of its loops. The values see what a `Play` sees.
struct RuleMove {
  std::size_t rule = 0;
  std::vector<Expr> choices;
};

/// Plays, and the move of the rules that each of them makes.
struct Repertoire {
  Plays plays;
  std::vector<RuleMove>
      moves;  ///< They help to write a proof out, and are not checked. May be empty.
};

/// It leads from a winning position to a losing one or, for values, to each smaller value.
struct Strategy : Repertoire {
  static constexpr std::string_view form = "strategy";

  /// The first case that applies to a complete position that needs a move.
  std::size_t case_at(const Position& position, Budget& budget) const;

  RuleFile rules;
  bool misere = false;
  bool grundy = false;
  std::optional<Expr> formula;  ///< The proved one, if there is one on all the numbers.
  std::vector<Expr> measures;   ///< Every move `lowers` them.
};

/// Under misère play: some move from each losing position that is not over.
struct LosingMoves : Repertoire {
  static constexpr std::string_view form = "moves of losing positions";
};

/// Formulas for the values of each rule's loops, among which are those of every move that wins or,
/// for values, that leads to a given value. They see what a `Play` sees, and may give other moves
/// too.
struct AllMoves {
  static constexpr std::string_view form = "all moves";
  /// Each has a formula for each loop.
  using Tries = std::vector<std::vector<Expr>>;

  static AllMoves unknown(const RuleFile& file) {
    return {file.rules, std::vector<std::optional<Tries>>(file.rules.size())};
  }

  /// Whether its rules are these, but for the way in which they name their parameters.
  bool suits(const RuleFile& file) const;
  AllMoves transformed(const std::function<Expr(const Expr&)>& change) const;

  std::vector<Rule> rules;
  std::vector<std::optional<Tries>> by_rule;  ///< Nothing where none are proved.
};

/// The names that plays see, given those of the position.
std::vector<std::string> names_in_plays(std::vector<std::string> names);

/// What a move takes from the number in this slot, if it leaves `after`.
Expr amount_taken(std::size_t slot, const Expr& after);

/// "take n % 4", "take 1 from a", "change a to b". `names` are those of all that the parts see.
Phrase move_phrase(const RuleFile& rules, const std::vector<std::vector<Expr>>& parts,
                   const std::vector<std::string>& names);

/// "if n % 7 == 5, take 3", or for the last of several "otherwise take 4".
Phrase play_phrase(const RuleFile& rules, const Plays& plays, std::size_t index);

}  // namespace boyi
