// A rule file as data. Parameters are replaced by their values, and constants are folded.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/numbers.hpp"
#include "base/sequences.hpp"

namespace boyi {

struct Expr;

struct Range {
  enum class Kind { span, list, divisors, digits, sequence };

  bool uses(std::size_t from, std::size_t to) const;
  Range substituted(std::size_t variable, const Expr& by) const;

  Kind kind = Kind::list;
  /// A span has its two ends. A sequence has its base (2 unless it is `powers`) and its cut-off.
  std::vector<Expr> args;
  Sequence::Kind sequence = Sequence::Kind::squares;
  bool endless = false;  ///< No end was written, so args[1] is the position's largest number.
};

struct Expr {
  enum class Op {
    number,
    variable,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    shift_left,
    shift_right,
    bit_and,
    bit_or,
    bit_xor,
    less,
    less_equal,
    equal,
    not_equal,
    both,
    either,  // Comparisons and conditions are 1 or 0.
    min,
    max,
    gcd,
    abs,
    isqrt,
    popcount,
    least_of,
    greatest_of  // Of `range`.
  };

  static Expr constant(Number n) { return {.value = std::move(n)}; }
  static Expr variable(std::size_t slot) { return {.op = Op::variable, .slot = slot}; }
  /// Folds constants, unless that fails.
  static Expr make(Op op, std::vector<Expr> args);

  bool is_constant() const { return op == Op::number; }

  /// Whether it depends on a variable in from..to-1.
  bool uses(std::size_t from, std::size_t to) const;

  Expr substituted(std::size_t variable, const Expr& by) const;

  Op op = Op::number;
  Number value;
  std::size_t slot = 0;  ///< The position's numbers come first, then the rule's loops in order.
  std::vector<Expr> args;
  std::vector<Range> range;  ///< One or none.
  int depth = 1;
};

using Op = Expr::Op;

struct Rule {
  int line = 0;
  std::vector<std::vector<Expr>> targets;  ///< The positions after the move; `take` is spelled out.
  std::vector<Range> loops;
  Expr condition = Expr::constant(1);
};

struct Ending {
  int line = 0;
  Expr condition;
  bool won = false;
};

struct Parameter {
  std::vector<Number> values;
  bool is_set = false;
};

struct RuleFile {
  static constexpr std::size_t max_bytes = 1 << 20;
  static constexpr std::size_t max_width = 16;  ///< Numbers, loops or parts.

  std::size_t width() const { return names.size(); }
  bool splits() const;

  /// "file:line: message", with the line quoted below.
  std::string at_line(int line, std::string_view message) const;

  std::string name;
  std::string source;              ///< As written, but in UTF-8 and with LF.
  std::vector<std::string> lines;  ///< In plain text.
  std::map<std::string, std::string> settings;
  std::map<std::string, Parameter> parameters;

  int position_line = 0;
  std::vector<std::string> names;
  std::vector<Expr> defaults;  ///< Of the last numbers.
  bool unordered = false;
  bool misere = false;
  std::vector<Rule> rules;
  std::vector<Ending> endings;
};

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

/// How much the expression grows with the variable, if it is linear in that one.
std::optional<Expr> slope(const Expr& expr, std::size_t variable);

/// The rule with its loop number `loop` replaced by one value.
Rule with_value(const Rule& rule, std::size_t width, std::size_t loop, const Expr& value);

}  // namespace boyi
