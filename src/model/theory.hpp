// A theory answers for one part. A closed form is one, and so is exhaustive search.
// Theories may build tables as they are asked, so each belongs to one solver.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "base/numbers.hpp"
#include "boyi/solve.hpp"

namespace boyi {

/// Where a move leads: one position, or several in ascending order after a split.
using Option = std::vector<Position>;
/// "3 + 4"
std::string to_string(const Option& option);

using Explanation = std::vector<std::string>;
using PositionVisitor = std::function<void(const Position&)>;

/// Takes distinct options in ascending order, keeps the first few, and counts them if asked to.
class MoveList {
 public:
  MoveList(std::size_t most, bool counting)
      : most_(std::min(most, std::size_t{1} << 60)), counting_(counting) {}

  /// The part that the following options belong to.
  void start_part(std::size_t part) { part_ = part; }

  void add(Option option) {
    if (moves_.size() < most_) moves_.push_back({part_, std::move(option)});
    ++count_;
  }

  /// Adds options that are in any order, and may repeat.
  void add_all(std::vector<Option> options);

  /// How many more options make the list `full`.
  std::size_t room() const { return full() ? 0 : most_ - moves_.size() + 1; }

  /// Adds `total` distinct options, given the least `room()` of them and perhaps others, in any
  /// order. Unless `counting`, `total` need only be right up to `room()`.
  void add_least(std::vector<Option> options, const Number& total);

  /// Accounts for an option that is about to be added: a user may ask for more than memory holds.
  void afford(const Option& option, Budget& budget, std::size_t others_waiting = 0) const;

  /// Counts options without making them. Only once the list is `full`.
  void add_unlisted(const Number& count) { count_ += count; }

  /// Whether it is known that there are more options than the list keeps.
  bool full() const { return count_ > most_; }
  bool counting() const { return counting_; }
  bool wants_more() const { return counting_ || !full(); }

  const Number& count() const { return count_; }
  std::vector<Move> take_moves() { return std::move(moves_); }

 private:
  std::size_t most_;
  bool counting_;
  std::size_t part_ = 0;
  std::vector<Move> moves_;
  Number count_;
};

/// Adds the `count` options first, first + step, ... in that order, making only those that are
/// kept.
void list_run(Option first, const Option& step, Number count, MoveList& moves, Budget& budget);

/// Knows who wins a part that is played alone, under one convention.
class OutcomeTheory {
 public:
  virtual ~OutcomeTheory() = default;
  virtual bool wins(const Position& position) = 0;
  virtual void winning_moves(const Position& position, MoveList& moves) = 0;
  /// `wins`, for a complete position in words.
  virtual bool wins_small(Words position) { return wins(to_position(position)); }
  /// The numbers of all losing positions up to `top` and perhaps beyond, in ascending order, if the
  /// theory finds them faster together than one by one.
  virtual const Counted<Word>* losing_upto(Word /*top*/) { return nullptr; }
  /// Asked after `wins`.
  virtual Basis basis(const Position& /*position*/) { return Basis::theorem; }
  virtual Explanation explain(const Position& position) = 0;
};

/// Knows Grundy values, so its parts can be added.
class GrundyTheory {
 public:
  virtual ~GrundyTheory() = default;
  virtual Number grundy(const Position& position) = 0;
  virtual void moves_to(const Position& position, const Number& value, MoveList& moves) = 0;
  /// A shortcut for a value that a table already holds.
  virtual std::optional<Word> known_value(Words /*position*/) { return std::nullopt; }
  /// Asked after `grundy`.
  virtual Basis basis(const Position& /*position*/) { return Basis::theorem; }
  /// Why the position has its value, as a clause: "10 mod 4 = 2".
  virtual std::string reason(const Position& position) = 0;
  /// A lesson on the part played alone, where there is a better one than its Grundy value.
  virtual Explanation explain_alone(const Position& /*position*/, bool /*misere*/) { return {}; }
};

/// The losing positions in the order of `LosingQuery`, at any size.
class LosingSequence {
 public:
  virtual ~LosingSequence() = default;
  /// How many there are, if it is known from the start that they end.
  virtual std::optional<Number> size() { return std::nullopt; }
  /// `count`, or how many there are if that is less.
  virtual Number count_first(const Number& count) {
    return std::min(count, size().value_or(count));
  }
  virtual Number count_upto(const Number& bound) = 0;
  /// These ask only about positions that exist.
  virtual Position nth(const Number& index) = 0;
  /// Nothing if there is no quicker way than to add them up.
  virtual std::optional<Number> sum_first(const Number& /*count*/) { return std::nullopt; }
};

}  // namespace boyi
