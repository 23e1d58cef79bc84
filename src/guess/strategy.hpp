// Guesses a strategy from examples, and corrects it by the positions in which it fails.
#pragma once

#include <functional>

#include "model/strategy.hpp"

namespace boyi {

/// A position that needs a move, and after its numbers the value to be reached, or 0.
using Situation = std::vector<Word>;

struct StrategyTask {
  /// Whether a move to these parts, whose numbers are in a row, meets the aim. They exist.
  using Judge = std::function<bool(Words parts, Word value)>;
  /// About so many situations in which the plays fail, or nothing if there are none at all.
  using Critic =
      std::function<std::optional<std::vector<Situation>>(const Plays& plays, std::size_t count)>;

  /// The condition that a move to these parts meets the aim, if the formula can say that.
  std::optional<Expr> aim_at(const std::vector<std::vector<Expr>>& parts) const;

  const RuleFile& rules;
  /// The losing positions or, with `is_value`, the Grundy values. Moves are derived from it.
  std::optional<Expr> formula;
  bool is_value = false;
  bool aims_at_value = false;  ///< Otherwise the value to be reached is always 0.
  Numeration numeration;       ///< Of the proof.
  /// The numbers that are divided by a varying modulus. A play can tell only their remainders.
  std::vector<std::size_t> divided;
  Judge reaches_aim;
  Critic mistakes;
  std::size_t most_plays = 0;
  bool wants_every_move = false;  ///< Then the value to be reached may be above the position's own.
};

/// Plays in which the critic finds no mistake.
std::optional<Repertoire> guess_strategy(const StrategyTask& task, Budget& budget);

/// Moves by one rule, with no conditions, to which the critic finds none to add.
std::optional<Repertoire> guess_every_move(const StrategyTask& task, std::size_t rule,
                                           Budget& budget);

// Its steps, each from its own file. In them a rule has the value in the slot after the position,
// and its loops in the slots after that.

/// The values worth trying for a loop of the rule, the simplest first. They may use earlier loops.
std::vector<Expr> loop_terms(const StrategyTask& task, const Rule& rule, std::size_t loop,
                             Budget& budget);

/// Conditions that tell the two sequences of Beatty pairs apart, if the proof's numeration has any.
std::vector<Expr> beatty_conditions(const StrategyTask& task);

/// A move, and the situations in which it meets the aim.
struct Candidate {
  RuleMove move;
  std::vector<std::vector<Expr>> parts;
  Expr is_legal;
  std::vector<bool> succeeds;
};

/// Puts the candidates in order, each with a condition under which it succeeds. Together they
/// succeed in every situation. With `exact_only`, no condition is fitted to the situations.
std::optional<Repertoire> with_guards(const StrategyTask& task, std::vector<Candidate> candidates,
                                      const std::vector<Situation>& situations, bool exact_only,
                                      Budget& budget);

}  // namespace boyi
