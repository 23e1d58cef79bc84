// School algebra on expressions: tidying one, and solving an equation for a variable.
#pragma once

#include "language/expr.hpp"

namespace boyi {

/// The same value with like terms collected, and comparisons that have no minus sign.
Expr tidied(const Expr& expr);

/// The expression with one variable replaced, and tidied.
Expr substituted(const Expr& expr, std::size_t slot, const Expr& by);

/// The comparisons of numbers that occur in it.
std::vector<Expr> comparisons_in(const Expr& expr);

/// The least of the numbers, then the next, and so on. More than three are left as they are.
std::vector<Expr> in_order(const std::vector<Expr>& numbers);

/// "A", "B", ...: to print an expression in, if it is only to be measured or told from another.
std::vector<std::string> short_names(std::size_t count);

/// Expressions without the variable that are likely to make `zero` vanish, each in some positions.
std::vector<Expr> likely_roots(const Expr& zero, std::size_t slot);

}  // namespace boyi
