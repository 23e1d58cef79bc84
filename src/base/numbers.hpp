// Arithmetic that the games share, and the passage between exact numbers and machine words.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "boyi/number.hpp"

namespace boyi {

/// A number of a small position. `long`, because that is the word that GMP's interface takes.
using Word = long;
static_assert(sizeof(Word) == 8, "boyi needs a 64-bit long");
using Words = std::span<const Word>;
__extension__ using Wide = unsigned __int128;

/// Searches keep numbers below this, so that adding two of them cannot overflow.
inline constexpr Word word_limit = Word{1} << 62;

inline Number from_unsigned(std::uint64_t n) { return static_cast<unsigned long>(n); }

/// n, or `word_limit` if that is less: for a parameter that only bounds something small.
inline Word clamp_to_word(const Number& n) { return n < word_limit ? n.get_si() : word_limit; }

inline bool is_small(const Position& position) {
  for (const Number& n : position) {
    if (n >= word_limit) return false;
  }
  return true;
}

/// Throws LimitError if a number reaches `word_limit`.
Word to_word(const Number& n);
std::vector<Word> to_words(const Position& position);

inline Position to_position(Words words) { return {words.begin(), words.end()}; }

/// Steps to the next position with every number in 0..top. Returns false after the last.
inline bool next_in_box(std::span<Word> numbers, Word top) {
  for (std::size_t i = numbers.size(); i-- > 0;) {
    if (++numbers[i] <= top) return true;
    numbers[i] = 0;
  }
  return false;
}

/// The remainder in 0..modulus-1, for negative n too.
inline Number modulo(const Number& n, const Number& modulus) {
  Number remainder;
  mpz_fdiv_r(remainder.get_mpz_t(), n.get_mpz_t(), modulus.get_mpz_t());
  return remainder;
}

inline std::size_t bit_length(const Number& n) {
  return n == 0 ? 0 : mpz_sizeinbase(n.get_mpz_t(), 2);
}

/// The number for a message: a very long one keeps its ends and gives its length.
std::string brief(const Number& n);
std::string brief(const Position& position);

}  // namespace boyi

/// Lets fmt print numbers, and the unevaluated expressions that GMP's operators return.
template <class Expression>
struct fmt::formatter<__gmp_expr<mpz_t, Expression>> : fmt::formatter<std::string> {
  auto format(const __gmp_expr<mpz_t, Expression>& n, fmt::format_context& context) const {
    return fmt::formatter<std::string>::format(mpz_class(n).get_str(), context);
  }
};
