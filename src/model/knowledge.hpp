// The forms in which positions are looked up one at a time. A closed form, a proved pattern, a
// search and a conjecture all take these forms, so whoever uses one can use the others. They may
// build tables as they are asked, so each belongs to one planner, and none may be left half made by
// an exception.
#pragma once

#include <memory>

#include "base/function_ref.hpp"
#include "model/fact.hpp"
#include "model/moves.hpp"
#include "model/position_set.hpp"
#include "model/remoteness.hpp"

namespace boyi {

using Explanation = std::vector<Phrase>;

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

/// One whole position, which may have several parts.
class Analysis {
 public:
  static constexpr std::string_view form = "analysis";
  virtual ~Analysis() = default;

  virtual Player winner() = 0;
  /// The winning moves or, in a draw, those that hold it. Not asked of a losing position.
  virtual void best_moves(MoveList& moves) = 0;
  virtual Basis basis() = 0;
  virtual std::optional<Number> grundy() { return std::nullopt; }
  /// The margin in a game with scores, whose best moves may be asked whoever wins.
  virtual std::optional<Number> score() { return std::nullopt; }
  virtual Explanation explain() = 0;
};

/// It may be broken off, and then be called again with another analysis.
using Ask = FunctionRef<void(Analysis&)>;

/// Who wins a part that is played alone, under one convention. A draw is no win.
class Outcomes {
 public:
  static constexpr std::string_view form = "verdicts";
  virtual ~Outcomes() = default;

  virtual bool wins(const Position& position) = 0;
  virtual bool wins_small(Words position) { return wins(spare_.of(position)); }
  virtual void winning_moves(const Position& position, MoveList& moves) = 0;

  virtual Basis basis() const { return Basis::theorem; }
  virtual Explanation explain(const Position& position) = 0;

  /// Asked only in a game with draws.
  virtual bool is_drawn(Words /*position*/) { return false; }
  virtual void drawing_moves(const Position& /*position*/, MoveList& /*moves*/) {}

  /// All of that for one part.
  virtual void analyse(const std::vector<Part>& alone, Ask ask);

 private:
  SparePosition spare_;
};

/// Grundy values, by which parts can be added.
class Values {
 public:
  static constexpr std::string_view form = "values";
  virtual ~Values() = default;

  virtual Number grundy(const Position& position) = 0;
  virtual Word grundy_small(Words position) { return to_word(grundy(spare_.of(position))); }
  virtual void moves_to(const Position& position, const Number& value, MoveList& moves) = 0;

  /// Asked after `grundy`.
  virtual Basis basis(const Position& /*position*/) { return Basis::theorem; }
  /// Why the position has its value, as a clause: "10 mod 4 = 2".
  virtual Phrase reason(const Position& position) = 0;
  /// A lesson on the part played alone, where there is a better one than its Grundy value.
  virtual Explanation explain_alone(const Position& /*position*/, bool /*misere*/) { return {}; }

 private:
  SparePosition spare_;
};

/// How long best play lasts, and who wins it.
class Lengths {
 public:
  static constexpr std::string_view form = "lengths";
  virtual ~Lengths() = default;

  /// Of the sum, with part `changed` replaced by `to` if that is given.
  virtual Remoteness of(const std::vector<Part>& parts, std::size_t changed, Packed to) = 0;
  Remoteness of_whole(const std::vector<Part>& parts) { return of(parts, SIZE_MAX, {}); }
};

/// Verdicts on a whole array of small positions.
struct QuickVerdicts {
  static constexpr std::string_view form = "verdicts on rows";

  /// Sets wins[i] to 1 or 0 for rows of `width` numbers, a count that the game accepts.
  std::function<void(std::span<const std::uint64_t> numbers, std::size_t width, std::uint8_t* wins)>
      decide;
};

/// A theorem in machine words.
struct WordFormula {
  static constexpr std::string_view form = "formula in words";

  /// The Grundy value or, for outcomes, 0 if the position loses and 1 if it wins. Nothing if there
  /// is no such position, or words do not suffice.
  std::function<std::optional<Word>(Words position)> at;
};

/// For a game of one heap.
struct HeapsByValue {
  static constexpr std::string_view form = "heaps by value";
  std::function<std::shared_ptr<PositionSet>(std::uint32_t value)> with;
};

/// For a game that starts from one heap.
struct TakeTotals {
  static constexpr std::string_view form = "totals of takes";

  /// The totals of the least and of the largest winning take, over all heaps up to a bound.
  std::function<std::pair<Number, Number>(const Number& bound)> upto;
};

/// What has become of a claim.
struct Judgement {
  static constexpr std::string_view form = "judgement";
  enum class Ruling { open, proved, refuted };

  Ruling ruling = Ruling::open;
  std::optional<Position> counterexample;
  bool is_least = false;         ///< The counterexample is.
  bool is_searched = false;      ///< Small positions have been compared with it.
  Word checked_upto = 0;         ///< Search agrees where no number exceeds this.
  std::size_t proved_heaps = 0;  ///< Of a list: it is proved up to this length.
};

}  // namespace boyi
