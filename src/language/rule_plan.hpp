// How to go through the moves of a rule. It is worked out once, and is read by whatever runs the
// rule: the word machine, `RuleWalk` and the programs that `emit` writes. The prover reads the rule
// itself, so no proof depends on a plan.
#pragma once

#include <algorithm>

#include "language/rule_file.hpp"

namespace boyi {

struct RulePlan {
  /// The width is the count of the position's names. A variable after the loops' is a parameter.
  RulePlan(Rule written, std::size_t position_width);

  std::size_t slot_of(std::size_t loop) const { return width + loop; }
  /// The targets' numbers and lists, one part after another.
  std::vector<Expr> items() const;
  /// How much each of them grows with the last loop. For a stepped rule without lists.
  std::vector<Expr> steps() const;
  /// Whether they tend to fall as the loop goes on. It guides only the order of the moves.
  bool falls_with(std::size_t loop) const;

  std::size_t width;
  Expr guard = Expr::constant(1);  ///< Uses no loop. Where it fails there is no move.
  /// Under the guard it has the moves of the written rule. Its linear conditions have become bounds
  /// of its loops: `for k in 0.. if 0 < k <= 3` tries three values.
  Rule rule;
  bool ends_in_span = false;     ///< The count of parts is fixed, and the last loop is a span,
  bool is_stepped = false;       ///< with which every item `is_affine`.
  bool condition_varies = true;  ///< The condition depends on the last loop.
  bool end_varies = true;        ///< The end of the last loop depends on an earlier loop.
};

std::vector<RulePlan> plans_of(const RuleFile& file);

/// Whether it plainly has a value in every position.
bool cannot_fail(const Expr& expr);

/// Whether the number, or each number of the list, changes by equal steps with the variable.
bool is_affine(const Expr& expr, std::size_t variable);

/// Whether the condition holds all along a line of positions if it holds at both ends.
bool is_convex(const Expr& condition);

/// The turns of a loop that are left to try, counted from 0.
template <class Int>
struct Turns {
  bool empty() const { return first > last; }

  /// Leaves out those at which start + turn · step is negative.
  void cut_at_zero(const Int& start, const Int& step) {
    if (start < 0 && step <= 0) {
      last = -1;
    } else if (start < 0) {
      first = std::max<Int>(first, (-1 - start) / step + 1);
    } else if (step == -1) {
      last = std::min(last, start);  // The usual step, and division is slow.
    } else if (step < 0) {
      last = std::min<Int>(last, start / -step);
    }
  }

  Int first;
  Int last;
};

}  // namespace boyi
