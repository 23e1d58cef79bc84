// Small expressions that every kind of guess is built from, in the form that reads best.
#pragma once

#include "language/expr.hpp"

namespace boyi {

/// `x op n`. Adding 0 leaves x, and adding a negative number subtracts.
Expr with(Op op, Expr x, Word n);

/// Σ factor · term + constant, with what is added before what is subtracted.
Expr weighted_sum(const std::vector<std::pair<Word, Expr>>& terms, Word constant = 0);

/// The value of the first case whose condition holds, or else `otherwise`.
Expr by_cases(const std::vector<std::pair<Expr, Expr>>& cases, Expr otherwise);

/// The condition that the subjects are, or are not, one of the tuples. There is at least one.
Expr one_of(const std::vector<Expr>& subjects, const std::vector<std::vector<Word>>& tuples,
            bool negated = false);

}  // namespace boyi
