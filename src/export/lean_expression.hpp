// Expressions of the rule language as terms of Lean, on integers.
#pragma once

#include <string>

#include "language/expr.hpp"

namespace boyi {

/// A name that is neither a keyword nor one of the file's own. Names that differ, or that have
/// different places, stay different. With `is_after` it stands for the number after a move.
std::string lean_name(const std::string& name, std::size_t place, bool is_after = false);

/// `names` are Lean's already. These throw Error for what is not linear.
std::string lean_number(const Expr& expr, const std::vector<std::string>& names);
std::string lean_proposition(const Expr& expr, const std::vector<std::string>& names);
/// In brackets, unless it needs none as an operand of a function.
std::string lean_operand(const Expr& expr, const std::vector<std::string>& names);

}  // namespace boyi
