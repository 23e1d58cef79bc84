// Expressions and ranges of the rule language.
#pragma once

#include "language/rule_file.hpp"
#include "language/tokens.hpp"

namespace boyi {

struct Scope {
  std::span<const Parameter> parameters;
  std::vector<std::string> variables;  ///< By slot.
  std::size_t width = 0;               ///< How many of them are the position's.

  /// The variable or the parameter of that name.
  std::optional<Expr> find(const std::string& name) const;
};

class ExpressionParser {
 public:
  static constexpr int max_nesting = 100;
  static constexpr int max_depth = 500;

  ExpressionParser(Tokens& tokens, const Scope& scope) : tokens_(tokens), scope_(scope) {}

  Expr expression() { return operation(Level::either); }
  /// One or more, with commas, and then `closing`.
  std::vector<Expr> list(std::string_view closing);
  Expr range();

 private:
  Expr item();
  Expr digit_count();
  Expr operation(Level level);
  Expr negation();
  Expr comparisons();
  bool at_membership() const;
  Expr membership(const std::vector<Expr>& subject);
  Expr unary();
  Expr atom();
  Expr call(const Token& name);
  Expr extreme(Op op);
  Expr number(const Token& token);
  Expr span_from(Expr low);
  Expr cut_off(Op op, Expr first, bool endless);
  bool is_set(const Expr& leaf) const;
  bool at_named_range() const;
  Expr checked(Expr expr) const;

  Tokens& tokens_;
  const Scope& scope_;
  int nesting_ = 0;
};

}  // namespace boyi
