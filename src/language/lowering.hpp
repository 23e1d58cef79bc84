// Lists whose length is known, written out as plain arithmetic, which the word machine runs fast
// and the prover can read. Whatever cannot be written out stays as it is.
#pragma once

#include "language/rule_file.hpp"

namespace boyi {

/// It has the same value wherever the expression has one.
Expr lowered(const Expr& expr, Budget& budget);

/// The expression with `heaps` for the position's list. The variables after that move to the slots
/// from `later` on.
Expr with_heaps(const Expr& expr, const RuleFile& rules, const Expr& heaps, std::size_t later);

/// Also turns a `split` into parts, and unrolls the loops on which a list's shape depends. A list
/// among the targets gives way to its numbers, unless the position has one.
void lower(RuleFile& file, Budget& budget);

}  // namespace boyi
