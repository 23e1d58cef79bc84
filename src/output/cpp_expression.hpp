// Expressions of the rule language as C++ in 128-bit arithmetic, where that is sure to be exact.
#pragma once

#include "language/expr.hpp"

namespace boyi {

/// No exact program can be written in this way.
class Inexpressible : public Error {
 public:
  using Error::Error;
};

/// Code, and bounds on its value.
struct CppExpression {
  std::string code;
  Number low;
  Number high;
};

/// Defines the type `Wide`, and the functions that the code calls.
extern const char* const wide_arithmetic;

/// Throws Inexpressible if some step could overflow or fail, or has no such form.
CppExpression to_cpp(const Expr& expr, const std::vector<CppExpression>& variables);

}  // namespace boyi
