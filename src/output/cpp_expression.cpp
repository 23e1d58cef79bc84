// Every step gets an interval that holds its value, from the intervals of its operands. The code is
// exact if all of them fit a signed 128-bit integer.
#include "output/cpp_expression.hpp"

#include <algorithm>

namespace boyi {
namespace {

constexpr int value_bits = 127;

[[noreturn]] void refuse(std::string_view why) {
  throw Inexpressible(
      fmt::format("no exact program can be written for numbers below 2^63, as a default or "
                  "a formula of this game {}",
                  why));
}

std::string literal(const Number& n) {
  constexpr int piece = 62;
  if (n < 0) return "(-" + literal(-n) + ")";
  if (bit_length(n) <= piece) return fmt::format("Wide({})", n);
  return fmt::format("(({} << {}) + {})", literal(n >> piece), piece,
                     literal(modulo(n, Number(1) << piece)));
}

std::string_view form_of(Op op) {
  static const std::map<Op, std::string_view> forms = {{Op::divide, "quotient({}, {})"},
                                                       {Op::remainder, "modulo({}, {})"},
                                                       {Op::min, "std::min({}, {})"},
                                                       {Op::max, "std::max({}, {})"},
                                                       {Op::abs, "magnitude({})"},
                                                       {Op::isqrt, "root({})"},
                                                       {Op::valuation, "valuation({}, {})"},
                                                       {Op::digit_count, "digit_count({}, {})"},
                                                       {Op::popcount, "popcount(magnitude({}))"},
                                                       {Op::gcd, "common_divisor({}, {})"},
                                                       {Op::bit_xor, "({} ^ {})"},
                                                       {Op::both, "Wide({} != 0 && {} != 0)"},
                                                       {Op::either, "Wide({} != 0 || {} != 0)"}};
  return forms.contains(op) ? forms.at(op) : "";
}

/// Bounds on the operator's value. Most are monotone in each operand, so the corners give them.
std::pair<Number, Number> bounds(Op op, const CppExpression& x, const CppExpression& y) {
  const Number size = std::max<Number>({abs(x.low), abs(x.high), abs(y.low), abs(y.high)});
  const bool divides = op == Op::divide || op == Op::remainder;
  if (divides && y.low <= 0 && y.high >= 0) refuse("may divide by zero");
  if (op == Op::isqrt && x.low < 0) refuse("may take the root of a negative number");
  if (op == Op::valuation && y.low < 2) refuse("may have a valuation to a base below 2");
  if (op == Op::shift_right && (y.low < 0 || y.high > value_bits)) refuse("shifts too far");
  if (is_condition(op)) return {0, 1};
  if (op == Op::digit_count && (x.low < 0 || y.low < 2))
    refuse("may count digits that do not exist");
  if (op == Op::valuation || op == Op::digit_count || op == Op::popcount) return {0, value_bits};
  if (op == Op::abs || op == Op::gcd) return {0, size};
  if (op == Op::remainder) return {std::min<Number>(y.low, 0), std::max<Number>(y.high, 0)};
  if (op == Op::bit_and || op == Op::bit_or || op == Op::bit_xor) {
    const Number end = Number(1) << bit_length(size);
    return {x.low < 0 || y.low < 0 ? Number(-end) : Number(0), end - 1};
  }
  const auto [low, high] =
      std::ranges::minmax({apply(op, x.low, y.low), apply(op, x.low, y.high),
                           apply(op, x.high, y.low), apply(op, x.high, y.high)});
  return {low, high};
}

CppExpression unchecked(const Expr& expr, const std::vector<CppExpression>& variables) {
  constexpr int most_factors = 8;
  if (expr.is_constant()) return {literal(expr.value), expr.value, expr.value};
  if (expr.op == Op::variable) return variables.at(expr.slot);
  if (role(expr.op) == Role::aggregate) refuse("uses a list");
  if (expr.op == Op::is_prime) refuse("uses is_prime");
  const Expr& right = expr.args.back();
  if (expr.op == Op::choice) {
    const CppExpression x = to_cpp(expr.args[1], variables);
    const CppExpression y = to_cpp(right, variables);
    return {
        fmt::format("({} != 0 ? {} : {})", to_cpp(expr.args[0], variables).code, x.code, y.code),
        std::min(x.low, y.low), std::max(x.high, y.high)};
  }
  if (expr.op == Op::shift_left)
    return to_cpp(
        Expr::make(Op::multiply, expr.args[0], Expr::make(Op::power, Expr::constant(2), right)),
        variables);
  if (expr.op == Op::power) {
    if (!right.is_constant() || right.value < 0 || right.value > most_factors)
      refuse("has a large power");
    CppExpression power = to_cpp(
        Expr::fold(Op::multiply, std::vector(to_word(right.value), expr.args[0]), 1), variables);
    if (right.value % 2 == 0) power.low = 0;
    return power;
  }
  const CppExpression x = to_cpp(expr.args[0], variables);
  const CppExpression y = expr.args.size() > 1 ? to_cpp(right, variables) : x;
  const auto [low, high] = bounds(expr.op, x, y);
  if (!form_of(expr.op).empty())
    return {fmt::format(fmt::runtime(form_of(expr.op)), x.code, y.code), low, high};
  return {fmt::format("{}({} {} {})", is_condition(expr.op) ? "Wide" : "", x.code,
                      about(expr.op).name, y.code),
          low, high};
}

}  // namespace

const char* const wide_arithmetic = R"(__extension__ using Wide = __int128;

// Division rounds down.
inline Wide modulo(Wide a, Wide b) { return a % b != 0 && (a < 0) != (b < 0) ? a % b + b : a % b; }
inline Wide quotient(Wide a, Wide b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }
inline Wide magnitude(Wide a) { return a < 0 ? -a : a; }
inline Wide valuation(Wide a, Wide b) { return a == 0 || a % b != 0 ? 0 : 1 + valuation(a / b, b); }
inline Wide digit_count(Wide a, Wide b) { return a < b ? 1 : 1 + digit_count(a / b, b); }
inline Wide popcount(Wide a) { return a == 0 ? 0 : a % 2 + popcount(a / 2); }
inline Wide common_divisor(Wide a, Wide b) { return b == 0 ? magnitude(a) : common_divisor(b, a % b); }
inline Wide root(Wide a) {
  Wide r = 0;
  for (Wide bit = Wide(1) << 63; bit > 0; bit /= 2) r += r + bit <= a / (r + bit) ? bit : 0;
  return r;
}

)";

CppExpression to_cpp(const Expr& expr, const std::vector<CppExpression>& variables) {
  CppExpression found = unchecked(expr, variables);
  if (std::max(bit_length(found.low), bit_length(found.high)) > value_bits)
    refuse("needs more than 128 bits");
  return found;
}

}  // namespace boyi
