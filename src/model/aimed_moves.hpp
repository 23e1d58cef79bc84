// The moves from a position of any size that reach an aim, such as a losing position or a value.
#pragma once

#include <map>

#include "check/checker.hpp"
#include "language/rule_plan.hpp"
#include "model/moves.hpp"

namespace boyi {

/// Says whether an option is wanted.
using OptionTest = std::function<bool(const Option&)>;

/// For a conjecture: tries every move or, where they are too many, only marks the list as cut.
void try_some_moves(const RuleFile& rules, const Position& position, const OptionTest& wanted,
                    MoveList& moves, Budget& budget);

/// For linear rules and a proved certificate, which must both outlive it.
class AimedMoves {
 public:
  AimedMoves(const RuleFile& rules, const Automaton& set, Budget& budget)
      : rules_(rules), plans_(plans_of(rules)), set_(set), budget_(budget) {}

  /// `aim` is what the set's last track must hold, if it has one beyond the position. `wanted` says
  /// the same of one option.
  void add(const Position& position, const std::optional<Number>& aim, const OptionTest& wanted,
           MoveList& moves);

 private:
  /// On a position, perhaps an aim, and so many parts in order.
  Automaton relation(std::size_t parts) const;

  const RuleFile& rules_;
  std::vector<RulePlan> plans_;
  const Automaton& set_;
  Budget& budget_;
  std::map<std::size_t, Automaton> relations_;  // By the count of parts.
};

}  // namespace boyi
