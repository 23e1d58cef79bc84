// An expression of the rule language. A range is an expression too: one that has several values.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "language/operators.hpp"

namespace boyi {

struct Linear;

struct Expr {
  static Expr constant(Number n) { return {.value = std::move(n)}; }
  static Expr variable(std::size_t slot) { return {.op = Op::variable, .slot = slot}; }

  /// These fold constants, unless that fails.
  static Expr make(Op op, std::vector<Expr> args);
  static Expr make(Op op, Expr left, Expr right);
  /// `op` over all the operands, as a balanced tree; `none` if there are none.
  static Expr fold(Op op, std::vector<Expr> operands, int none);

  static Expr sum(const Linear& form);
  static Expr choice(Expr condition, Expr chosen, Expr otherwise);

  bool operator==(const Expr&) const = default;
  bool is_constant() const { return op == Op::number; }
  bool is_constant(int n) const { return is_constant() && value == n; }
  bool has_constant_args() const;
  /// Whether it depends on a variable in from..to-1.
  bool uses(std::size_t from, std::size_t to = SIZE_MAX) const;

  /// The expression with each variable or parameter replaced, and constants folded anew.
  Expr with_leaves(const std::function<Expr(const Expr& leaf)>& replace) const;
  /// The same, with variable i replaced by values[i].
  Expr with_variables(const std::vector<Expr>& values) const;

  Op op = Op::number;
  Number value;
  /// Of a variable: the position's numbers come first, then the rule's loops in order. Of a
  /// parameter, which only the syntax has: its place among the declarations.
  std::size_t slot = 0;
  std::vector<Expr> args;
  bool endless = false;  ///< A range with no end written: args[1] is the position's largest number.
  int depth = 1;
};

/// The variables first, first + 1, ...
std::vector<Expr> variable_row(std::size_t count, std::size_t first = 0);

/// constant + Σ factor · variable
struct Linear {
  Number constant;
  std::map<std::size_t, Number> factors;  ///< None is 0.

  bool operator==(const Linear&) const = default;
  Linear& add(const Linear& other, const Number& times = 1);
  Number factor(std::size_t slot) const {
    return factors.contains(slot) ? factors.at(slot) : Number(0);
  }
};

/// The expression as a linear form, if it is made of sums and constant multiples.
std::optional<Linear> linear_form(const Expr& expr);

}  // namespace boyi
