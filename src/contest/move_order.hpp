// Winning moves in the order in which a judge's answer lists them: by their parts, then by the
// rules, and then by the rules' loops.
#pragma once

#include "contest/output.hpp"
#include "language/rule_plan.hpp"
#include "plan/planner.hpp"

namespace boyi {

struct ListedMove {
  Move move;
  Position loops;  ///< The values of `Output::loops`.
};

class MoveOrder {
 public:
  MoveOrder(const Output& output, Planner& planner) : output_(output), planner_(planner) {}

  /// The answer's moves. Throws LimitError unless it has them all.
  std::vector<ListedMove> all(const Answer& answer);
  /// The first of them, which the answer need not have. Nothing if there is none.
  std::optional<ListedMove> first(const Answer& answer);

 private:
  /// Returns whether to go on.
  using Visit = FunctionRef<bool(ListedMove)>;

  void add_in_order(const Part& part, std::span<const Move> moves, std::vector<ListedMove>& list);
  void walk(const Part& part, std::size_t index, const Option* aim, Visit visit);

  const Output& output_;
  Planner& planner_;
  std::optional<Game> planned_;  // The last game that was walked,
  std::vector<RulePlan> plans_;  // and its rules.
};

}  // namespace boyi
