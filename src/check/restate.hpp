// Expressions that the translator does not cover as they are written, in forms that it does.
#pragma once

#include "language/rule_file.hpp"

namespace boyi {

/// It has the same value wherever the variables are natural numbers.
Expr restated(const Expr& expr, Budget& budget);
/// It has the same moves.
Rule restated(Rule rule, std::size_t width, Budget& budget);

/// Whether it is B^valuation(x, B), for a B that can be a base.
bool is_lowest_place(const Expr& expr);

/// Whether it is an item of a list of constants, at an index `x % m` that cannot miss the list.
bool is_table_item(const Expr& expr);

}  // namespace boyi
