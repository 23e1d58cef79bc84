// Wythoff's losing pairs in machine words, with no root and no rounding.
#pragma once

#include <cstdint>
#include <span>

#include "base/numbers.hpp"

namespace boyi {

/// Whether the numbers, both below 2^64 − 1, are (⌊dφ⌋, ⌊dφ⌋ + d) in some order. For a ≤ b and
/// d = b − a that means a ≤ dφ < a + 1. As φ is the positive root of x² = x + 1, this is
/// 0 ≤ d·b − a² ≤ 2a − d.
inline bool is_golden_pair(std::uint64_t x, std::uint64_t y) {
  // Sorted by a mask, as a branch on random heaps is mispredicted half the time.
  const std::uint64_t swap = (x ^ y) & (0 - static_cast<std::uint64_t>(y < x));
  const std::uint64_t a = x ^ swap;
  const std::uint64_t b = y ^ swap;
  const std::uint64_t d = b - a;
  // A negative difference wraps to at least 2^128 − a², which is above 2a.
  const Wide excess = Wide{d} * b - Wide{a} * a;
  return excess <= Wide{a} + (a - d) && d <= a;
}

/// Sets wins[i] to 0 if numbers 2i and 2i + 1 are such a pair, else to 1.
void golden_verdicts(std::span<const std::uint64_t> numbers, std::uint8_t* wins);
void golden_verdicts_scalar(std::span<const std::uint64_t> numbers, std::uint8_t* wins);

}  // namespace boyi
