// The one table of the language's operators, functions and ranges. The parser, the printer and the
// evaluator are driven by it.
#pragma once

#include <span>
#include <string_view>

#include "base/numbers.hpp"
#include "boyi/error.hpp"

namespace boyi {

// clang-format off
enum class Op : std::uint8_t {
  number, variable, parameter, local,
  either, both, less, less_equal, equal, not_equal,
  bit_or, bit_xor, bit_and, shift_left, shift_right, add, subtract, multiply, divide, remainder, power,
  min, max, gcd, abs, isqrt, popcount, valuation, digit_count, is_prime,
  least_prime_factor, prime_count, nim_product,
  choice,
  least_of, greatest_of, sum_of, nim_sum_of, any_of, all_of, length, element, same,
  list_variable, list, span, divisors, digits, reverse, joined, repeated, comprehension, taken, subsets,
  data, data_variable, neighbours, slice, without, sorted,
  squares, cubes, primes, fibonacci, powers
};
// clang-format on

enum class Role {
  leaf,
  connective,  ///< 1 or 0, and the second operand is evaluated only if it matters.
  comparison,  ///< 1 or 0.
  arithmetic,
  function,
  choice,     ///< Its first operand says which of the other two is evaluated.
  aggregate,  ///< A number made from a list, which is its first operand.
  range,      ///< A list of numbers. See `Expr` for the operands.
  sequence    ///< A range of terms. Its operands are the base of `powers` (else 2), and the end.
};

/// How tightly an infix operator binds, from the loosest.
// clang-format off
enum class Level {
  either, both, negation, comparison, bit_or, bit_xor, bit_and, shift, sum, product, power, atom
};
// clang-format on

struct Operator {
  Op op;
  std::string_view name;
  Role role;
  Level level = Level::atom;
  /// For a function: how many operands it has. One of two that is `chained` takes more as well.
  int operands = 2;
  bool chained = false;
  /// The value, where the operands are numbers; a function of one ignores `b`.
  Number (*value)(const Number& a, const Number& b) = nullptr;
};

std::span<const Operator> operators();
/// The first of `operators`, which are in the order of `Op`.
extern const Operator* const first_operator;
inline const Operator& about(Op op) { return first_operator[static_cast<std::size_t>(op)]; }
inline Role role(Op op) { return about(op).role; }
inline bool is_condition(Op op) {
  return role(op) == Role::connective || role(op) == Role::comparison;
}
/// Whether it is a list with some or all of the numbers of its first operand, each once.
inline bool is_rearranged(Op op) {
  return op == Op::reverse || op == Op::slice || op == Op::without || op == Op::sorted;
}
/// Whether its value follows from those of its operands, which are numbers, by `Operator::value`.
inline bool is_scalar(Op op) { return about(op).value != nullptr; }
/// Null if no operator of that role has the name.
const Operator* find_operator(std::string_view name, Role role);

/// An expression has no value. Whoever knows the rule and the position makes it an InputError.
class ArithmeticFault : public InputError {
 public:
  using InputError::InputError;
};

/// What a function costs besides an ordinary operation, in the work of a `Budget`, at about that
/// size.
std::uint64_t extra_work(Op op, Word size);

/// An operator on numbers. The result may have about `max_bits`: by default, `max_digits`.
Number apply(Op op, const Number& a, const Number& b, std::size_t max_bits = 34'000'000);

}  // namespace boyi
