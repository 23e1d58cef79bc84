// Ways to write numbers, with place values that obey U(n+3) = a·U(n+2) + b·U(n+1) + c·U(n).
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "base/numbers.hpp"
#include "base/phrase.hpp"

namespace boyi {

/// Most significant first.
using Digits = std::vector<std::uint8_t>;

inline constexpr std::string_view digit_signs = "0123456789abcdefghij";

/// The degree is the count of factors up to the last that is not 0. Degree 1 is base a. Otherwise
/// no stretch of digits may read as the factors do, or higher: 1,1 is Zeckendorf's numeration, with
/// no two ones in a row, and 1,1,1 Tribonacci's. U(r) is the count of numerals of r digits, and
/// those of one length are ordered as their values.
struct Numeration {
  int a = 2;
  int b = 0;
  int c = 0;

  bool operator==(const Numeration&) const = default;

  static constexpr int max_base = 20;
  static constexpr int max_recurrence = 6;
  /// As no factor exceeds the first, the other roots of the recurrence are below 1 in size. That
  /// keeps the automata for sums finite.
  bool is_valid() const {
    if (is_base()) return a >= 2 && a <= max_base;
    return b >= 0 && c >= 0 && std::max(b, c) <= a && a <= max_recurrence;
  }

  bool is_base() const { return b == 0 && c == 0; }
  /// Whether it has the Beatty sequences of a quadratic number.
  bool is_metallic() const { return b == 1 && c == 0; }
  int degree() const { return c != 0 ? 3 : b != 0 ? 2 : 1; }
  int factor(int i) const { return i == 0 ? a : i == 1 ? b : c; }

  Phrase wording() const;
  std::string name() const { return wording().spelled(); }
  int digit_count() const { return is_base() ? a : a + 1; }

  // A numeral is read in stages. Stage s comes after digits that read as the first s factors.
  int largest_digit(int stage) const { return factor(stage) - (stage + 1 == degree() ? 1 : 0); }
  int next_stage(int stage, int digit) const { return digit == factor(stage) ? stage + 1 : 0; }

  /// The place values below `word_limit`, ascending.
  std::vector<Word> small_places() const;

  /// Without leading zeros. Both ways divide and conquer, in nearly linear time.
  Digits digits(const Number& n, Budget& budget) const;
  Number value(const Digits& digits, Budget& budget) const;
};

/// What some first digits are worth: with r more to come, it is Σ terms[i] · U(r + i), for i below
/// the degree. The digits may be any integers, such as a sum of the digits of several numbers.
template <class Int>
struct Worth {
  /// With a 0 appended.
  Worth shifted(const Numeration& numeration) const {
    const int degree = numeration.degree();
    Worth found;
    for (int i = 0; i < degree; ++i) {
      found.terms[i] = numeration.factor(degree - 1 - i) * terms[degree - 1];
      if (i > 0) found.terms[i] += terms[i - 1];
    }
    return found;
  }

  /// With no more digits to come.
  Int value(const Numeration& numeration) const {
    const int second = numeration.digit_count();
    return terms[0] + second * terms[1] + (numeration.a * second + numeration.b + 1) * terms[2];
  }

  std::array<Int, 3> terms{};
};

}  // namespace boyi
