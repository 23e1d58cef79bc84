// Functions of the rule language that need an algorithm of their own.
#pragma once

#include "base/numbers.hpp"

namespace boyi {

/// n itself if that is below 2.
inline Word least_prime_factor(Word n) {
  for (Word d = 2; d <= n / d; d += d == 2 ? 1 : 2) {
    if (n % d == 0) return d;
  }
  return n;
}

/// The primes up to n, in about n^(3/4) steps. It sieves by counts alone, and needs those only up
/// to the quotients n / k.
inline Word prime_count(Word n) {
  if (n < 2) return 0;
  Word root = 1;
  while ((root + 1) * (root + 1) <= n) ++root;
  std::vector<Word> upto(root + 1);
  std::vector<Word> upto_quotient(root + 1);
  for (Word k = 1; k <= root; ++k) {
    upto[k] = k - 1;
    upto_quotient[k] = n / k - 1;
  }
  for (Word p = 2; p <= root; ++p) {
    const Word smaller = upto[p - 1];
    if (upto[p] == smaller) continue;
    for (Word k = 1; k <= root && n / k >= p * p; ++k)
      upto_quotient[k] -= (k * p <= root ? upto_quotient[k * p] : upto[n / (k * p)]) - smaller;
    for (Word k = root; k >= p * p; --k) upto[k] -= upto[k / p] - smaller;
  }
  return upto_quotient[1];
}

/// Conway's product of nimbers, of so many bits at most. That count is a power of two. With F the
/// unit of the upper halves, F·F is F + F/2, and F times a smaller number is the ordinary product.
template <class Int>
Int nim_product(const Int& a, const Int& b, std::size_t bits) {
  if (a < 2 || b < 2) return a * b;
  const std::size_t half = bits / 2;
  const Int unit = Int(1) << half;
  const Int a_high = a >> half;
  const Int b_high = b >> half;
  const Int a_low = a % unit;
  const Int b_low = b % unit;
  const Int low = nim_product<Int>(a_low, b_low, half);
  const Int mixed = nim_product<Int>(a_high ^ a_low, b_high ^ b_low, half);
  const Int high = nim_product<Int>(nim_product<Int>(a_high, b_high, half), unit / 2, half);
  return (mixed ^ low) * unit + (low ^ high);
}

}  // namespace boyi
