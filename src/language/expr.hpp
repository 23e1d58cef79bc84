// An expression of the rule language. It is a number or a list, and its operator says which.
//
//   list           its numbers            element        a list and an index
//   span           its two ends           same           two lists
//   digits         a number and a base    repeated       a list and a count
//   comprehension  a range, a condition, and the list that each chosen value adds
//   taken          a list, an amount, and the indexes at which that is subtracted
//   subsets        a list. It is the range of a rule's loop, whose variable is then a list
//   slice          a list and two ends    without        a list and an index
//   neighbours     a graph and a vertex
//   data           none. It is a long list or a graph, and `data_variable` one that is yet to be
//   read
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "language/data.hpp"
#include "language/operators.hpp"

namespace boyi {

struct Linear;

struct Expr {
  static Expr constant(Number n) { return {.value = std::move(n)}; }
  static Expr variable(std::size_t slot) { return {.op = Op::variable, .slot = slot}; }
  static Expr of_data(std::shared_ptr<const Data> own) {
    return {.op = Op::data, .data = std::move(own)};
  }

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
  bool is_variable() const {
    return op == Op::variable || op == Op::list_variable || op == Op::data_variable;
  }
  /// Whether it is a list whose numbers are known.
  bool is_table() const { return op == Op::data || (op == Op::list && has_constant_args()); }
  bool is_list() const {
    if (op == Op::choice) return args[1].is_list();
    return role(op) == Role::range || role(op) == Role::sequence;
  }
  /// Whether it is a list that is given by numbers: a span, a sequence, digits or divisors.
  bool is_named_range() const {
    return op == Op::span || op == Op::divisors || op == Op::digits || role(op) == Role::sequence;
  }
  /// Whether it is an endless range that has not been given its end. It then has one operand, and
  /// `value` and `slot` are the line and the column at which an end could be written.
  bool is_open() const { return endless && args.size() == 1; }
  /// Whether it is made of numbers alone, with no list anywhere in it.
  bool is_plain() const;
  std::size_t node_count() const;
  /// Whether it depends on a variable in from..to-1.
  bool uses(std::size_t from, std::size_t to = SIZE_MAX) const;

  /// The same operator on other operands.
  Expr with_args(std::vector<Expr> others) const;
  /// Of a variable: one of its kind in another slot.
  Expr in_slot(std::size_t other) const { return {.op = op, .slot = other}; }
  /// The expression with each variable or parameter replaced, and constants folded anew.
  Expr with_leaves(const std::function<Expr(const Expr& leaf)>& replace) const;
  /// The same, with variable i replaced by values[i].
  Expr with_variables(const std::vector<Expr>& values) const;

  Op op = Op::number;
  Number value;
  /// Of a variable: the position's numbers come first, then the rule's loops in order. Of a
  /// parameter, which only the syntax has: its place among the declarations. Of a comprehension
  /// and its variable, which is `local`: a number that ties them together.
  std::size_t slot = 0;
  std::vector<Expr> args;
  bool endless = false;  ///< A range with no end written. Beyond args[1], no value matters.
  int depth = 1;
  std::shared_ptr<const Data> data;
};

/// c and x, if the expression is c·x² or c·x·x for a constant c.
std::optional<std::pair<Number, Expr>> as_square(const Expr& expr);

/// The operands of a chain of one operator, from left to right: a, b and c for `a and b and c`.
std::vector<Expr> operands_under(Op op, const Expr& expr);
inline std::vector<Expr> conjuncts_of(const Expr& condition) {
  return operands_under(Op::both, condition);
}

/// The values of a list or a span of constants, if they are no more than `most`.
std::optional<std::vector<Expr>> constants_in(const Expr& range, std::size_t most);

/// The numbers of a list that `is_table`. Null if one is no machine word.
std::shared_ptr<const Data> data_of(const Expr& table);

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
