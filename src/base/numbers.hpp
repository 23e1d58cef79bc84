// Arithmetic that the games share, and the passage between exact numbers and machine words.
#pragma once

#include <fmt/format.h>

#include <cassert>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/phrase.hpp"
#include "boyi/number.hpp"

namespace boyi {

/// A number of a small position.
using Word = std::int64_t;
using Words = std::span<const Word>;
__extension__ using Wide = unsigned __int128;

/// Searches keep numbers below this, so that adding two of them cannot overflow.
inline constexpr Word word_limit = Word{1} << 62;

// GMP's interface takes `long`, which on some systems is narrower than a word, or another type. So
// words and numbers meet in these three functions only.

inline Number to_number(Word n) {
  if constexpr (sizeof(long) >= sizeof(Word)) return static_cast<long>(n);
  return (Number(static_cast<long>(n >> 32)) << 32) + static_cast<unsigned long>(n & 0xFFFF'FFFF);
}

/// Needs no new memory where `long` holds a word.
inline void set_to_word(Number& number, Word n) {
  if constexpr (sizeof(long) >= sizeof(Word)) {
    number = static_cast<long>(n);
  } else {
    number = to_number(n);
  }
}

/// n, or ±`word_limit` if n is beyond that.
inline Word clamp_to_word(const Number& n) {
  const mpz_srcptr raw = n.get_mpz_t();
  if (mpz_size(raw) * GMP_NUMB_BITS > 64) return mpz_sgn(raw) * word_limit;
  std::uint64_t size = mpz_getlimbn(raw, 0);
  if constexpr (GMP_NUMB_BITS < 64) size |= std::uint64_t{mpz_getlimbn(raw, 1)} << 32;
  return mpz_sgn(raw) * (size < word_limit ? static_cast<Word>(size) : word_limit);
}

inline bool is_small(const Number& n) { return std::abs(clamp_to_word(n)) < word_limit; }
bool is_small(const Position& position);

/// These throw LimitError if a number is not small.
Word to_word(const Number& n);
std::vector<Word> to_words(const Position& position);

Position to_position(Words words);

/// Steps to the next position with every number in 0..top. Returns false after the last.
inline bool next_in_box(std::span<Word> numbers, Word top) {
  for (std::size_t i = numbers.size(); i-- > 0;) {
    if (++numbers[i] <= top) return true;
    numbers[i] = 0;
  }
  return false;
}

/// The remainder with the sign of the modulus, and the quotient rounded down.
inline Number modulo(const Number& n, const Number& modulus) {
  assert(modulus != 0);
  Number remainder;
  mpz_fdiv_r(remainder.get_mpz_t(), n.get_mpz_t(), modulus.get_mpz_t());
  return remainder;
}
inline Number floor_divide(const Number& n, const Number& divisor) {
  assert(divisor != 0);
  Number quotient;
  mpz_fdiv_q(quotient.get_mpz_t(), n.get_mpz_t(), divisor.get_mpz_t());
  return quotient;
}

inline std::size_t bit_length(const Number& n) {
  return n == 0 ? 0 : mpz_sizeinbase(n.get_mpz_t(), 2);
}

/// The memory that a number takes, with the allocator's overhead.
inline std::size_t bytes_of(const Number& n) {
  return 40 + mpz_size(n.get_mpz_t()) * sizeof(mp_limb_t);
}

/// The number for a message: a very long one keeps its ends and gives its length.
Phrase brief(const Number& n);
Phrase brief(const Position& position);

}  // namespace boyi

/// Lets fmt print numbers, and the unevaluated expressions that GMP's operators return.
template <class Expression>
struct fmt::formatter<__gmp_expr<mpz_t, Expression>> : fmt::formatter<std::string> {
  auto format(const __gmp_expr<mpz_t, Expression>& n, fmt::format_context& context) const {
    return fmt::formatter<std::string>::format(mpz_class(n).get_str(), context);
  }
};
