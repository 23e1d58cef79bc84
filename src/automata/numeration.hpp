// Ways to write numbers, with the place values U(0) = 1 and U(n+2) = a·U(n+1) + b·U(n).
#pragma once

#include <string>
#include <vector>

#include "base/numbers.hpp"

namespace boyi {

/// Most significant first.
using Digits = std::vector<std::uint8_t>;

/// With b = 0 this is base a. With a ≥ b ≥ 1, U(1) = a + 1, digits go up to a, and the digit after
/// an a is below b: 1,1 is Zeckendorf's. Either way numerals of one length are ordered as their
/// values.
struct Numeration {
  int a = 2;
  int b = 0;

  bool operator==(const Numeration&) const = default;

  /// Bases 2 to 10 and the recurrences with a ≤ 4, the likeliest first.
  static const std::vector<Numeration>& all();

  std::string name() const;
  int digit_count() const { return b == 0 ? a : a + 1; }
  /// Whether this digit restricts the next.
  bool restricts(int digit) const { return b > 0 && digit == a; }
  int largest_digit(bool restricted) const { return restricted ? b - 1 : digit_count() - 1; }

  /// The place values below `word_limit`, ascending.
  std::vector<Word> small_places() const;

  /// Without leading zeros. Both ways divide and conquer, in nearly linear time.
  Digits digits(const Number& n) const;
  Number value(const Digits& digits) const;
};

}  // namespace boyi
