// Ways to write numbers, with the place values U(0) = 1 and U(n+2) = a·U(n+1) + b·U(n).
#pragma once

#include <string>
#include <vector>

#include "base/budget.hpp"
#include "base/numbers.hpp"
#include "base/phrase.hpp"

namespace boyi {

/// Most significant first.
using Digits = std::vector<std::uint8_t>;

inline constexpr std::string_view digit_signs = "0123456789abcdefghij";

/// With b = 0 this is base a. With a ≥ b ≥ 1, U(1) = a + 1, digits go up to a, and the digit after
/// an a is below b: 1,1 is Zeckendorf's. Either way numerals of one length are ordered as their
/// values.
struct Numeration {
  int a = 2;
  int b = 0;

  bool operator==(const Numeration&) const = default;

  static constexpr int max_base = 20;
  static constexpr int max_recurrence = 6;
  bool is_valid() const {
    return b == 0 ? a >= 2 && a <= max_base : b > 0 && b <= a && a <= max_recurrence;
  }

  Phrase wording() const;
  std::string name() const { return wording().spelled(); }
  int digit_count() const { return b == 0 ? a : a + 1; }
  /// Whether this digit restricts the next.
  bool restricts(int digit) const { return b > 0 && digit == a; }
  int largest_digit(bool restricted) const { return restricted ? b - 1 : digit_count() - 1; }

  /// The place values below `word_limit`, ascending.
  std::vector<Word> small_places() const;

  /// Without leading zeros. Both ways divide and conquer, in nearly linear time.
  Digits digits(const Number& n, Budget& budget) const;
  Number value(const Digits& digits, Budget& budget) const;
};

}  // namespace boyi
