// What the methods that find a strategy share.
#pragma once

#include "check/strategy.hpp"
#include "guess/strategy.hpp"
#include "methods/prover.hpp"
#include "model/strategy.hpp"

namespace boyi {

/// One case of a proof, with all that a guesser needs but its critic.
struct CaseInHand {
  /// About so many members of the set, or nothing if it is empty.
  std::optional<std::vector<Situation>> situations(const Automaton& set, std::size_t count) const;

  const Case& own;
  StrategyChecker& checker;
  StrategyTask& task;
  Budget& budget;
};

/// A proved game, whose moves are to be guessed.
struct StrategySubject {
  /// `source` is the goal's certificate.
  StrategySubject(Planner& planner, const Goal& goal, const Fact& source);

  /// Returns whether `guess` has succeeded in every case. Throws OutsideProver.
  bool in_each_case(Aim aim, Budget& budget, FunctionRef<bool(CaseInHand&)> guess) const;

  std::optional<Expr> formula;  ///< It is proved, and is on all the numbers.
  std::shared_ptr<const Certificate> proved;
  /// The same as `formula` or, where moves split, that of the values: they say which moves win.
  std::optional<Expr> hint;
};

/// Has the plays checked against the certificate. `formula` is proved, and is on all the numbers.
/// Throws OutsideProver.
std::optional<Fact> certified_strategy(const Goal& goal, const Certificate& proved,
                                       Repertoire repertoire, std::optional<Expr> formula,
                                       Budget& budget);

}  // namespace boyi
