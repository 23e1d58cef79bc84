// Expressions and ranges of the rule language.
#pragma once

#include "language/syntax.hpp"
#include "language/tokens.hpp"

namespace boyi {

struct Scope {
  const std::map<std::string, Parameter>& parameters;
  std::vector<std::string> variables;  ///< By slot.
  std::size_t width = 0;               ///< How many of them are the position's.
};

class ExpressionParser {
 public:
  static constexpr int max_nesting = 100;
  static constexpr int max_depth = 500;

  ExpressionParser(Tokens& tokens, const Scope& scope) : tokens_(tokens), scope_(scope) {}

  Expr expression() { return operation(0); }
  /// One or more, with commas, and then `closing`.
  std::vector<Expr> list(std::string_view closing);
  Range range();

 private:
  Expr operation(std::size_t level);
  Expr comparisons(std::size_t level);
  Expr unary();
  Expr atom();
  Expr call(const Token& name);
  Expr extreme(Expr::Op op);
  Expr number(const Token& token);
  Expr largest_number();
  Range span_from(Expr low);
  bool at_named_range() const;
  Expr checked(Expr expr) const;

  Tokens& tokens_;
  const Scope& scope_;
  int nesting_ = 0;
};

}  // namespace boyi
