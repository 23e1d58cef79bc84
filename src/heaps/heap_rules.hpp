// The rules of a game on one heap, as data: a subtraction game, an octal game or Grundy's game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/sequences.hpp"
#include "model/ruleset.hpp"

namespace boyi {

struct AmountRange {
  Number low;
  Number high;
};

struct HeapRules {
  // What an octal digit allows to be left after its count of counters is taken.
  static constexpr int nothing = 1;
  static constexpr int one_heap = 2;
  static constexpr int two_heaps = 4;
  static constexpr int empty_part = 8;  ///< In `spelling`: what is left comes with a heap of 0.
  static constexpr std::size_t max_digits = 64;

  /// Positive ranges, in any order; they may overlap.
  static HeapRules subtraction(std::vector<AmountRange> ranges);
  static HeapRules subtraction(Sequence sequence);
  /// digits[k] governs taking k counters; digits[0] is 0 or `two_heaps`.
  static HeapRules octal(std::vector<int> digits);
  static HeapRules grundys_game();

  bool is_subtraction() const { return digits.empty(); }
  /// The counts k whose digit has this bit, ascending.
  std::vector<std::size_t> takes_leaving(int bit) const;
  bool splits() const { return !takes_leaving(two_heaps).empty(); }

  /// The amounts of a subtraction game from `from` to `to`, as ascending ranges.
  std::vector<std::pair<Word, Word>> amounts(Word from, Word to, Budget& budget) const;

  /// One spelling for each game: "octal:0.77", "subtract:1,3..4".
  std::string identity() const;

  void moves(Word heap, MoveSink& sink, Budget& budget) const;
  std::optional<Option> small_move(const Number& heap) const;

  std::vector<AmountRange> ranges;  ///< Ascending, and apart.
  std::optional<Sequence> sequence;
  std::vector<int> digits;  ///< The last is not 0, unless it is the only one.
  bool unequal = false;     ///< The two heaps of a split must differ.
  /// The digits as a rule file has them, which may list a move that leaves one heap as a split.
  std::vector<int> spelling;
};

}  // namespace boyi
