// The check of a strategy: in every position that needs a move, the first case whose condition
// holds must give a legal move, and that move must reach its aim.
#pragma once

#include "check/proof.hpp"

namespace boyi {

/// Which positions need a move, and where it must lead.
enum class Aim {
  losing,   ///< From a winning position that has a move, to a losing one.
  value,    ///< From any position, to each Grundy value below its own.
  anywhere  ///< From a losing position that is not over. Under misère play there is such a move.
};

/// All its functions throw OutsideProver.
class StrategyChecker {
 public:
  /// The proof's claim must hold. Of a family, only the positions of one case are looked at.
  StrategyChecker(const Proof& proof, std::size_t family_case, Aim aim, Budget& budget);
  StrategyChecker(const StrategyChecker&) = delete;
  StrategyChecker& operator=(const StrategyChecker&) = delete;

  const Numeration& numeration() const { return automata_.numeration(); }

  /// The positions in which the plays fail, with the case's moduli divided out. For `Aim::value`
  /// there is a last track, for the value.
  Automaton failures(const Plays& plays);
  /// Likewise those in which that rule has a move that meets the aim, and is none of the plays.
  /// Their conditions are not read, and the value to be reached may be any.
  Automaton missed(std::size_t rule, const Plays& plays);

 private:
  using Parts = std::vector<std::vector<Expr>>;

  const RuleFile& rules() const { return steps_.back(); }
  Plays in_case(const Plays& plays) const;
  Formula is_in_play(Translator& translator) const;
  Automaton needing_a_move(bool misere);
  RuleFile with_one_rule(std::size_t rule) const;
  Automaton succeeding(const Parts& parts);
  Formula reaches_aim(Translator& translator, const Formula::Variables& to);

  Aim aim_;
  std::vector<Division> divisions_;
  std::vector<RuleFile> steps_;
  AutomatonClaim claim_;
  Automata automata_;
  Formula::Variables tracks_;
  Automaton losing_;
  Automaton existing_;  // Only for `Aim::anywhere`.
  Automaton needing_;
  std::vector<std::pair<Parts, Automaton>> successes_;  // A guesser asks about a move many times.
};

/// Whether the plays are a strategy for what the proof claims, which must hold.
bool strategy_holds(const Proof& proof, const Plays& plays, Budget& budget);

/// For one range of amounts: the play that takes as much as it may of what stands above the aim.
Play closed_play(const Periodic& closed, bool grundy, bool misere);

}  // namespace boyi
