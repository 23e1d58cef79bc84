// What is known of a game. A closed form, a proved pattern, a search and a conjecture all take
// these forms, so whoever uses one can use the others. They may build tables as they are asked, so
// each belongs to one planner, and none may be left half made by an exception.
#pragma once

#include <memory>

#include "model/moves.hpp"
#include "model/position_set.hpp"

namespace boyi {

using Explanation = std::vector<std::string>;

/// Turns words into a position, in the memory of the last one.
class SparePosition {
 public:
  const Position& of(Words words) {
    position_.resize(words.size());
    for (std::size_t i = 0; i < words.size(); ++i) set_to_word(position_[i], words[i]);
    return position_;
  }

 private:
  Position position_;
};

/// Who wins a part that is played alone, under one convention.
class Outcomes {
 public:
  virtual ~Outcomes() = default;

  virtual bool wins(const Position& position) = 0;
  virtual bool wins_small(Words position) { return wins(spare_.of(position)); }
  virtual void winning_moves(const Position& position, MoveList& moves) = 0;

  virtual Basis basis() const { return Basis::theorem; }
  virtual Explanation explain(const Position& position) = 0;

 private:
  SparePosition spare_;
};

/// For each Grundy value, how many of some heaps have it, and the sum of those heaps.
struct Tally {
  Number count;
  Number sum;
};
using Tallies = std::vector<Tally>;

/// Grundy values, by which parts can be added.
class Values {
 public:
  virtual ~Values() = default;

  virtual Number grundy(const Position& position) = 0;
  virtual Word grundy_small(Words position) { return to_word(grundy(spare_.of(position))); }
  virtual void moves_to(const Position& position, const Number& value, MoveList& moves) = 0;

  /// Asked after `grundy`.
  virtual Basis basis(const Position& /*position*/) { return Basis::theorem; }
  /// Why the position has its value, as a clause: "10 mod 4 = 2".
  virtual std::string reason(const Position& position) = 0;
  /// A lesson on the part played alone, where there is a better one than its Grundy value.
  virtual Explanation explain_alone(const Position& /*position*/, bool /*misere*/) { return {}; }

 private:
  SparePosition spare_;
};

/// Sets wins[i] to 1 or 0 for rows of `width` numbers, a count that the game accepts.
using QuickVerdicts = std::function<void(std::span<const std::uint64_t> numbers, std::size_t width,
                                         std::uint8_t* wins)>;

/// Any of these may be missing.
struct Knowledge {
  std::shared_ptr<Outcomes> outcomes;
  std::shared_ptr<Values> values;
  std::shared_ptr<PositionSet> losing;  ///< With defaults left alone, and one heap if it has heaps.
  QuickVerdicts quick_verdicts;
  bool like_nim = false;  ///< Misère sums of such parts are played as misère Nim on their values.
  /// Where the rules are beyond the prover: a linear condition that holds of the losing positions
  /// alone, which makes them an automaton.
  std::string_view losing_formula;
  /// For the heaps of `losing`: the totals of the least and of the largest winning take, over all
  /// heaps up to a bound.
  std::function<std::pair<Number, Number>(const Number& bound)> take_totals;
};

}  // namespace boyi
