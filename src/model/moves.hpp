// Moves: in machine words for search, and in exact numbers for answers.
#pragma once

#include <algorithm>
#include <bit>
#include <functional>

#include "base/budget.hpp"
#include "base/function_ref.hpp"
#include "base/numbers.hpp"
#include "base/phrase.hpp"
#include "boyi/error.hpp"
#include "boyi/solve.hpp"

namespace boyi {

/// Where a move leads: one position or, after a split, any count of them in ascending order.
using Option = std::vector<Position>;

inline constexpr std::size_t max_listed_parts = 100'000;

/// A move has too many parts to be written out. Search can still use it.
class TooManyParts : public LimitError {
 public:
  TooManyParts()
      : LimitError(phrase("a move leaves more than 100,000 parts, which is too many to list")) {}
};

/// "3 + 4"
Phrase parts_phrase(const Option& option);

/// Where a move leads, in words: the numbers of its parts, one part after another.
struct Packed {
  /// Where a split leaves no part at all.
  static Packed nothing() {
    static constexpr Word never = 0;
    return {.copies = {&never, 1}};
  }

  /// How often part i is there.
  Word count(std::size_t i) const { return copies.empty() ? 1 : copies[i]; }
  std::size_t part_count() const { return cuts.size() + 1; }
  std::size_t start(std::size_t i) const { return i == 0 ? 0 : cuts[i - 1]; }
  std::size_t end(std::size_t i) const { return i == cuts.size() ? numbers.size() : cuts[i]; }
  Words part(std::size_t i) const { return numbers.subspan(start(i), end(i) - start(i)); }
  /// Throws TooManyParts.
  Option to_option() const;

  Words numbers;
  std::span<const std::size_t> cuts;  ///< Where each part after the first starts.
  Words copies;                       ///< Empty if each part is there once.
};

/// Moves that lead to first, first + step, first + 2·step, ... Most games have only a few such runs
/// from a position.
struct MoveRun {
  Word at(Word move, std::size_t number) const {
    return move == 0 ? first.numbers[number] : first.numbers[number] + move * step[number];
  }

  Packed first;
  Words step;  ///< May be empty if `count` is 1.
  Word count = 1;
  Word gain = 0;  ///< What each scores.
};

/// Up to 64 moves with the same parts. Number i of the move in some lane is columns[i][lane].
struct MoveBlock {
  /// Until `visit` returns false. Returns whether it did not.
  template <class Visit>
  bool for_each_lane(const Visit& visit) const {
    for (std::uint64_t left = lanes; left != 0;) {
      const int lane = backwards ? 63 - std::countl_zero(left) : std::countr_zero(left);
      if (!visit(lane)) return false;
      left ^= std::uint64_t{1} << lane;
    }
    return true;
  }
  bool for_each_move(FunctionRef<bool(Packed)> visit) const;

  std::span<const Word* const> columns;
  std::span<const std::size_t> cuts;
  std::uint64_t lanes;  ///< A bit for each that holds a move.
  bool backwards;       ///< The last lane is best tried first.
};

/// Takes moves in any order, repeated or not.
class MoveSink {
 public:
  virtual ~MoveSink() = default;
  /// Returns whether more are wanted.
  virtual bool take(const MoveRun& run) = 0;
  virtual bool take_block(const MoveBlock& block) {
    return block.for_each_move([&](Packed to) { return take({to}); });
  }
  /// Of moves that may not be open: the first one from number `from` on that could tell the sink
  /// anything, or their count. It is asked only once the sink has been given a move.
  virtual Word next_of_interest(const MoveRun& /*run*/, Word from) { return from; }
  bool one(Words to) { return take({{to}}); }

  /// Where moves are many, this sink does best with those that leave little first.
  bool smallest_first = false;
};

/// Takes distinct options in ascending order, keeps the first few, and counts them if asked to.
class MoveList {
 public:
  MoveList(std::size_t most, bool counting, Budget& budget)
      : most_(std::min(most, SIZE_MAX / 16)), counting_(counting), budget_(budget) {}

  /// The part that the following options belong to.
  void start_part(std::size_t part) { part_ = part; }

  void add(Option option);
  /// The same for a move of a game with scores.
  void add_scored(Option option, Word gain, bool again);
  /// Adds options that are in any order, and may repeat.
  void add_all(std::vector<Option> options);
  /// Adds `total` distinct options, given the least `room()` of them and perhaps others, in any
  /// order. Unless `counting`, `total` need only be right up to `room()`.
  void add_least(std::vector<Option> options, const Number& total);
  /// Counts options without making them. Only once the list is `full`, or would be by them.
  void add_unlisted(const Number& count) { count_ += count; }

  /// Notes that some options could not be tried, or not be written out.
  void omit() { omitted_ = true; }
  bool has_omitted() const { return omitted_; }
  /// Whether some options are not in the list.
  bool is_truncated() const { return full() || omitted_; }

  /// Appends an option to those that wait to be added. A user may ask for more than memory holds.
  void hold(std::vector<Option>& waiting, Option option) const;

  /// How many more options make the list `full`.
  std::size_t room() const { return full() ? 0 : most_ - moves_.size() + 1; }
  /// Whether it is known that there are more options than the list keeps.
  bool full() const { return count_ > most_; }
  bool counting() const { return counting_; }
  bool wants_more() const { return counting_ || !full(); }

  const Number& count() const { return count_; }
  std::vector<Move> take_moves() { return std::move(moves_); }

 private:
  void afford(const Option& option, std::size_t copies) const;

  std::size_t most_;
  bool counting_;
  Budget& budget_;
  std::size_t part_ = 0;
  std::vector<Move> moves_;
  Number count_;
  bool omitted_ = false;
};

}  // namespace boyi
