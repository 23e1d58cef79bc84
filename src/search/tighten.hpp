// A rule with its linear conditions moved into the bounds of its loops.
#pragma once

#include "language/rule_file.hpp"

namespace boyi {

/// Has the same moves as the rule it came from.
struct TightRule {
  Expr guard;  ///< On the position alone. If it fails there is no move.
  Rule rule;
};

/// `for k in 0.. if 0 < k <= 3` tries every k up to the heap, and the tight rule three.
TightRule tightened(Rule rule, std::size_t width);

/// Whether the condition holds all along a line of positions if it holds at both ends.
bool is_convex(const Expr& condition);

}  // namespace boyi
