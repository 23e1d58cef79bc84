#include "language/operators.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/number_theory.hpp"
#include "base/phrase.hpp"

namespace boyi {
namespace {

using N = const Number&;

N checked(N n, bool condition, const char* fault) {
  if (!condition) throw ArithmeticFault(phrase(fault));
  return n;
}
N divisor(N n) { return checked(n, n != 0, "division by zero"); }
mp_bitcnt_t places(N n) {
  return checked(n, n >= 0, "a negative shift").fits_ulong_p() ? n.get_ui() : ~mp_bitcnt_t{0};
}
Number truth(bool condition) { return condition ? 1 : 0; }

Number raised(N base, N exponent) {
  checked(exponent, exponent >= 0, "a negative exponent");
  if (abs(base) <= 1) return exponent == 0 || (base == -1 && exponent % 2 == 0) ? 1 : base;
  Number result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent.get_ui());
  return result;
}

Number valuation(N n, N base) {
  checked(base, base >= 2, "a valuation to a base below 2");
  Number rest;
  return n == 0 ? 0 : mpz_remove(rest.get_mpz_t(), n.get_mpz_t(), base.get_mpz_t());
}

Number digit_count(N n, N base) {
  checked(n, n >= 0, "the digits of a negative number");
  if (checked(base, base >= 2, "digits in a base below 2") > n) return 1;
  const Number half = digit_count(n, base * base);
  return 2 * half - (n < raised(base, 2 * half - 1) ? 1 : 0);
}

// GMP's test is that of Baillie, Pomerance, Selfridge and Wagstaff, which is exact below 2^64.
Number is_prime(N n, N /*unused*/) {
  static_assert(__GNU_MP_RELEASE >= 60200, "earlier releases of GMP only guess");
  constexpr int only_that_test = 24;  // GMP adds a Miller-Rabin round for each one more.
  checked(n, n < 0 || bit_length(n) <= 64, "is_prime of a number above 2^64");
  return truth(n > 1 && mpz_probab_prime_p(n.get_mpz_t(), only_that_test) != 0);
}

constexpr Word most_factored = 100'000'000'000'000;
constexpr Word most_counted = 10'000'000'000;
constexpr std::size_t most_nim_bits = 256;

constexpr Operator infix(Op op, std::string_view name, Level level, Number (*value)(N, N)) {
  const Role role = level <= Level::both         ? Role::connective
                    : level == Level::comparison ? Role::comparison
                                                 : Role::arithmetic;
  return {op, name, role, level, 2, false, value};
}
constexpr Operator function(Op op, std::string_view name, int operands, Number (*value)(N, N)) {
  return {op, name, Role::function, Level::atom, operands, false, value};
}
constexpr Operator chained(Op op, std::string_view name, Number (*value)(N, N)) {
  return {op, name, Role::function, Level::atom, 2, true, value};
}

// clang-format off
constexpr Operator table[] = {
    {Op::number, "", Role::leaf},
    {Op::variable, "", Role::leaf},
    {Op::parameter, "", Role::leaf},
    {Op::local, "", Role::leaf},
    infix(Op::either, "or", Level::either, [](N a, N b) { return truth(a != 0 || b != 0); }),
    infix(Op::both, "and", Level::both, [](N a, N b) { return truth(a != 0 && b != 0); }),
    infix(Op::less, "<", Level::comparison, [](N a, N b) { return truth(a < b); }),
    infix(Op::less_equal, "<=", Level::comparison, [](N a, N b) { return truth(a <= b); }),
    infix(Op::equal, "==", Level::comparison, [](N a, N b) { return truth(a == b); }),
    infix(Op::not_equal, "!=", Level::comparison, [](N a, N b) { return truth(a != b); }),
    infix(Op::bit_or, "|", Level::bit_or, [](N a, N b) { return Number(a | b); }),
    infix(Op::bit_xor, "xor", Level::bit_xor, [](N a, N b) { return Number(a ^ b); }),
    infix(Op::bit_and, "&", Level::bit_and, [](N a, N b) { return Number(a & b); }),
    infix(Op::shift_left, "<<", Level::shift, [](N a, N b) { return Number(a << places(b)); }),
    infix(Op::shift_right, ">>", Level::shift, [](N a, N b) { return Number(a >> places(b)); }),
    infix(Op::add, "+", Level::sum, [](N a, N b) { return Number(a + b); }),
    infix(Op::subtract, "-", Level::sum, [](N a, N b) { return Number(a - b); }),
    infix(Op::multiply, "*", Level::product, [](N a, N b) { return Number(a * b); }),
    infix(Op::divide, "/", Level::product, [](N a, N b) { return floor_divide(a, divisor(b)); }),
    infix(Op::remainder, "%", Level::product, [](N a, N b) { return modulo(a, divisor(b)); }),
    infix(Op::power, "^", Level::power, raised),
    chained(Op::min, "min", [](N a, N b) { return std::min(a, b); }),
    chained(Op::max, "max", [](N a, N b) { return std::max(a, b); }),
    chained(Op::gcd, "gcd", [](N a, N b) { return Number(gcd(a, b)); }),
    function(Op::abs, "abs", 1, [](N a, N) { return Number(abs(a)); }),
    function(Op::isqrt, "isqrt", 1, [](N a, N) {
      return Number(sqrt(checked(a, a >= 0, "the root of a negative number")));
    }),
    function(Op::popcount, "popcount", 1, [](N a, N) {
      return Number(mpz_popcount(Number(abs(a)).get_mpz_t()));
    }),
    function(Op::valuation, "valuation", 2, valuation),
    function(Op::digit_count, "", 2, digit_count),
    function(Op::is_prime, "is_prime", 1, is_prime),
    function(Op::least_prime_factor, "least_prime_factor", 1, [](N a, N) {
      checked(a, a <= to_number(most_factored), "least_prime_factor of a number above 10^14");
      return a < 2 ? a : to_number(least_prime_factor(to_word(a)));
    }),
    function(Op::prime_count, "prime_count", 1, [](N a, N) {
      checked(a, a <= to_number(most_counted), "prime_count of a number above 10^10");
      return to_number(prime_count(clamp_to_word(a)));
    }),
    function(Op::nim_product, "nim_product", 2, [](N a, N b) {
      checked(a, a >= 0 && b >= 0, "nim_product of a negative number");
      const std::size_t bits = std::bit_ceil(bit_length(std::max(a, b)));
      checked(a, bits <= most_nim_bits, "nim_product of a number from 2^256 on");
      return nim_product<Number>(a, b, bits);
    }),
    {Op::choice, "", Role::choice},
    {Op::least_of, "min", Role::aggregate},
    {Op::greatest_of, "max", Role::aggregate},
    {Op::sum_of, "sum", Role::aggregate},
    {Op::nim_sum_of, "nim_sum", Role::aggregate},
    {Op::any_of, "any", Role::aggregate},
    {Op::all_of, "all", Role::aggregate},
    {Op::length, "len", Role::aggregate},
    {Op::element, "", Role::aggregate},
    {Op::same, "", Role::aggregate},
    {Op::list_variable, "", Role::range},
    {Op::list, "", Role::range},
    {Op::span, "", Role::range},
    {Op::divisors, "divisors", Role::range, Level::atom, 1},
    {Op::digits, "digits", Role::range},
    {Op::reverse, "reverse", Role::range},
    {Op::joined, "", Role::range},
    {Op::repeated, "", Role::range},
    {Op::comprehension, "", Role::range},
    {Op::taken, "", Role::range},
    {Op::subsets, "subsets", Role::range},
    {Op::data, "", Role::range},
    {Op::data_variable, "", Role::range},
    {Op::neighbours, "", Role::range},
    {Op::slice, "", Role::range},
    {Op::without, "without", Role::range},
    {Op::sorted, "sorted", Role::range},
    {Op::squares, "squares", Role::sequence},
    {Op::cubes, "cubes", Role::sequence},
    {Op::primes, "primes", Role::sequence},
    {Op::fibonacci, "fibonacci", Role::sequence},
    {Op::powers, "powers", Role::sequence},
};
// clang-format on

constexpr bool is_indexed_by_op() {
  std::size_t index = 0;
  for (const Operator& entry : table) {
    if (static_cast<std::size_t>(entry.op) != index++) return false;
  }
  return true;
}
static_assert(is_indexed_by_op());

/// Roughly the length of the result, for the operators that can make a huge one.
Number result_bits(Op op, N a, N b) {
  if (op == Op::multiply) return bit_length(a) + bit_length(b);
  if (op == Op::power && a != 0) return (bit_length(a) - 1) * b;
  return op == Op::shift_left && a != 0 ? Number(bit_length(a) + b) : 0;
}

}  // namespace

std::span<const Operator> operators() { return table; }

constinit const Operator* const first_operator = table;

const Operator* find_operator(std::string_view name, Role role) {
  const auto* found = std::find_if(std::begin(table), std::end(table), [&](const Operator& entry) {
    return entry.name == name && entry.role == role;
  });
  return found == std::end(table) ? nullptr : found;
}

std::uint64_t extra_work(Op op, Word size) {
  const auto n = static_cast<double>(std::max<Word>(size, 1));
  if (op == Op::least_prime_factor)
    return std::lround(std::sqrt(std::min<double>(n, most_factored)));
  if (op == Op::prime_count)
    return std::lround(200 + std::pow(std::min<double>(n, most_counted), 0.75));
  return op == Op::nim_product ? std::lround(40 * std::pow(std::log2(n) + 1, 2)) : 0;
}

Number apply(Op op, const Number& a, const Number& b, std::size_t max_bits) {
  assert(about(op).value != nullptr);
  const bool grows = op == Op::multiply || op == Op::power || op == Op::shift_left;
  if (grows && result_bits(op, a, b) > max_bits)
    throw ArithmeticFault(phrase("a number is too large"));
  return about(op).value(a, b);
}

}  // namespace boyi
