// The rules of a game on one heap, as data: a subtraction game, an octal game or Grundy's game.
#pragma once

#include <optional>
#include <variant>

#include "base/sequences.hpp"

namespace boyi {

struct AmountRange {
  Number low;
  Number high;
};

/// Ascending, apart, and not empty.
using AmountRanges = std::vector<AmountRange>;

struct Octal {
  // What a digit allows to be left after its count of counters is taken.
  static constexpr int nothing = 1;
  static constexpr int one_heap = 2;
  static constexpr int two_heaps = 4;
  static constexpr int empty_part = 8;  ///< In `spelling`: what is left comes with a heap of 0.
  static constexpr std::size_t max_digits = 64;

  /// The counts k whose digit has this bit, ascending.
  std::vector<std::size_t> takes_leaving(int bit) const;
  /// The largest that the smaller part can be, when `total` is split in two.
  template <class Integer>
  Integer half(const Integer& total) const {
    return (total - (unequal ? 1 : 0)) / 2;
  }

  /// digits[k] governs taking k counters. The first is 0 or `two_heaps`; the last is not 0, unless
  /// it is the only one.
  std::vector<int> digits;
  /// The digits as a rule file has them, which may list a move that leaves one heap as a split.
  std::vector<int> spelling;
  bool unequal = false;  ///< The two heaps of a split must differ.
};

struct HeapRules {
  const AmountRanges* ranges() const { return std::get_if<AmountRanges>(&form); }
  const Sequence* sequence() const { return std::get_if<Sequence>(&form); }
  const Octal* octal() const { return std::get_if<Octal>(&form); }
  bool is_subtraction() const { return octal() == nullptr; }
  bool splits() const {
    return !is_subtraction() && !octal()->takes_leaving(Octal::two_heaps).empty();
  }

  /// The most that a move takes, if a theorem on periods applies to the game.
  std::optional<Number> reach() const;
  /// The amounts of a subtraction game from `from` to `to`, as ascending ranges.
  std::vector<std::pair<Word, Word>> amounts(Word from, Word to, Budget& budget) const;
  /// One spelling for each game: "octal:0.77", "subtract:1,3..4".
  std::string identity() const;

  std::variant<AmountRanges, Sequence, Octal> form;
};

}  // namespace boyi
