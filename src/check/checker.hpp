// The proof that an automaton holds exactly the losing positions. If every play ends, one set alone
// has this property: a position is in it exactly when no move leads into it.
//
// For Grundy values the automaton has one more track, and the property is the definition of mex.
//
// Unordered rules see sorted positions only. So they are checked on those, and the set and the
// measures must not depend on the order.
#pragma once

#include "check/translate.hpp"

namespace boyi {

/// What an automaton reads after the position.
enum class Track {
  none,   ///< It holds the losing positions.
  value,  ///< Their Grundy value.
  power   ///< The base to the power of that value.
};

/// That a move lowers one measure, from a value that is not negative, and keeps those before it.
/// The variables are the position's numbers, and then those after the move.
Expr lowers(const std::vector<Expr>& measures, std::size_t width);

/// All but the constructor throw OutsideProver for rules that are not linear in this numeration.
class Checker {
 public:
  /// The rules must outlive the checker.
  Checker(const RuleFile& file, const Automata& automata);

  /// Whether the set has that property, adjusted for endings and for misère play.
  bool equation_holds(const Automaton& set, bool misere, Track track = Track::none);
  /// The sorted positions at which it has not.
  Automaton failures(const Automaton& set, bool misere, Track track = Track::none);

  /// Whether the Grundy value is the graph's number divided by the divisor, provided that play
  /// ends.
  bool quotients_are_values(const Automaton& graph, const Expr& divisor);

  /// That the parts, whose numbers these are in a row, have values whose XOR is the variable.
  static Formula have_value(Translator& translator, const Automaton& graph,
                            const Formula::Variables& parts, std::size_t value);
  /// The positions that exist, each with the expression's value.
  Automaton graph_of(const Expr& value, Track track);

  /// Whether every move `lowers` the measures. Then play ends.
  bool play_ends(const std::vector<Expr>& measures);
  /// Whether the measure is the same in any order of the numbers, if the game is unordered.
  bool suits_order(const Expr& measure);
  /// Whether no position, in which the game is not over, has a move that meets the condition. Its
  /// variables are the position's numbers, and then those of one part after the move.
  bool no_move_is(const Expr& condition);

  /// That these variables are a position of the game, in any order if it is unordered.
  Formula exists(const Formula::Variables& position);
  /// The positions that exist and meet the condition, which sees an unordered one sorted.
  Automaton positions_where(const Expr& condition);

  /// The set's members among the starts of a game: tuples of the first `width` numbers, the others
  /// being at their defaults.
  Automaton starts(const Automaton& set, std::size_t width);
  /// The starts that exist and meet a condition on those numbers.
  Automaton starts_where(const Expr& condition, std::size_t width);

 private:
  Automaton right_losing(const Automaton& losing, bool misere);
  Automaton right_values(const Automaton& graph, Track track);
  Automaton in_any_order(const Formula& sorted, const Formula::Variables& tracks);
  Formula in_order() const;
  bool is_symmetric(const Automaton& set) const;

  const RuleFile& file_;
  Automata automata_;
  Translator translator_;
  Formula::Variables position_;
  std::optional<Automaton> domain_;  // Of an unordered game that has a `require`.
};

}  // namespace boyi
