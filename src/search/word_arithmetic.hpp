// The language's operators on machine words. They report trouble rather than overflow.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "base/number_theory.hpp"
#include "language/operators.hpp"

namespace boyi {

/// Every word lies strictly between ±2^62, so sums and negations cannot overflow.
inline bool in_word_range(Word n) {
  return static_cast<std::uint64_t>(n) + (word_limit - 1) <
         2 * static_cast<std::uint64_t>(word_limit) - 1;
}

inline bool word_power(Word base, Word exponent, Word& result) {
  if (exponent < 0 || exponent > 62) return false;
  for (result = 1; exponent > 0; --exponent) {
    if (__builtin_mul_overflow(result, base, &result)) return false;
  }
  return true;
}

/// The estimate is corrected in whole numbers.
inline Word word_root(Word n) {
  auto guess = static_cast<Word>(std::sqrt(static_cast<double>(n)));
  while (guess * guess > n) --guess;
  while ((guess + 1) * (guess + 1) <= n) ++guess;
  return guess;
}

/// Beyond this the exact evaluator takes over, which counts the work by the size.
inline constexpr Word quickly_factored = 10'000'000;

inline bool is_prime_word(Word n) {
  constexpr Word trial_bound = 100'000;  // Up to here, division is quicker than GMP's test.
  if (n > trial_bound) return apply(Op::is_prime, to_number(n), 0) != 0;
  for (Word d = 2; d * d <= n; ++d) {
    if (n % d == 0) return false;
  }
  return n > 1;
}

/// Returns false on trouble. A function of one number ignores `b`.
[[gnu::always_inline]] inline bool operate_on_words(Op op, Word a, Word b, Word& to) {
  switch (op) {
    using enum Op;
    case add:
      return in_word_range(to = a + b);
    case subtract:
      return in_word_range(to = a - b);
    case multiply:
      return !__builtin_mul_overflow(a, b, &to) && in_word_range(to);
    case divide:
      if (b == 0) return false;
      to = a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
      return true;
    case remainder:
      if (b == 0) return false;
      to = a % b + (a % b != 0 && (a < 0) != (b < 0) ? b : 0);
      return true;
    case power:
      return word_power(a, b, to) && in_word_range(to);
    case shift_left:
      return b >= 0 && b <= 62 && !__builtin_mul_overflow(a, Word{1} << b, &to) &&
             in_word_range(to);
    case shift_right:
      if (b < 0) return false;
      to = a >> std::min<Word>(b, 63);
      return true;
    case bit_and:
      return in_word_range(to = a & b);
    case bit_or:
      to = a | b;
      return true;
    case bit_xor:
      return in_word_range(to = a ^ b);
    case less:
      to = a < b ? 1 : 0;
      return true;
    case less_equal:
      to = a <= b ? 1 : 0;
      return true;
    case equal:
      to = a == b ? 1 : 0;
      return true;
    case not_equal:
      to = a != b ? 1 : 0;
      return true;
    case both:
      to = a != 0 && b != 0 ? 1 : 0;
      return true;
    case either:
      to = a != 0 || b != 0 ? 1 : 0;
      return true;
    case min:
      to = std::min(a, b);
      return true;
    case max:
      to = std::max(a, b);
      return true;
    case gcd:
      to = std::gcd(a, b);
      return true;
    case abs:
      to = std::abs(a);
      return true;
    case isqrt:
      if (a < 0) return false;
      to = word_root(a);
      return true;
    case popcount:
      to = std::popcount(static_cast<std::uint64_t>(std::abs(a)));
      return true;
    case valuation:
      if (b < 2) return false;
      for (to = 0; a != 0 && a % b == 0; a /= b) ++to;
      return true;
    case digit_count:
      if (a < 0 || b < 2) return false;
      for (to = 1; a >= b; a /= b) ++to;
      return true;
    case is_prime:
      to = is_prime_word(a) ? 1 : 0;
      return true;
    case Op::least_prime_factor:
      if (a > quickly_factored) return false;
      to = boyi::least_prime_factor(a);
      return true;
    case Op::prime_count:
      if (a > quickly_factored) return false;
      to = boyi::prime_count(a);
      return true;
    case Op::nim_product:
      if (a < 0 || b < 0 || (a | b) > UINT32_MAX) return false;
      to = boyi::nim_product<Word>(
          a, b, std::bit_ceil<std::size_t>(std::bit_width<std::uint64_t>(a | b)));
      return true;
    default:
      return false;
  }
}

}  // namespace boyi
