// Who wins in a whole box of positions, which is solved at once and grows when more is asked.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

class SolvedBox : public Outcomes {
 public:
  using Visit = FunctionRef<bool(Words)>;

  SolvedBox(const Ruleset& game, Budget& budget) : game_(game), budget_(budget) {}

  /// It is sure of the positions that are nowhere larger than this. Empty at first.
  virtual std::vector<Word> corner() const = 0;
  virtual bool covers(Words corner) const = 0;

  /// About the work of `cover`. Nothing if it has declined, or the box would not fit the memory.
  virtual std::optional<double> work_to_cover(Words corner) const = 0;
  /// Returns false if the rules turn out not to allow it.
  virtual bool cover(Words corner) = 0;
  /// The same, and throws LimitError instead.
  void require_cover(Words corner);

  /// These visit losing positions that it covers, until `visit` returns false. Of interchangeable
  /// numbers those are the ascending ones. First: all with no number above `top`, number by number.
  virtual void visit_losing(Word top, Visit visit) const = 0;
  /// Those whose largest number is in from..to, in the order of a `PositionSet`. Returns whether
  /// more are wanted.
  virtual bool visit_in_order(Word from, Word to, Visit visit) const;

  bool wins(const Position& position) override { return wins_small(to_words(position)); }
  void winning_moves(const Position& position, MoveList& moves) override;
  Basis basis() const override { return Basis::search; }
  Explanation explain(const Position& position) override;

 protected:
  const RuleFile& file() const { return *game_.file(); }
  /// Whether only ascending positions are listed, although the rules may see any order.
  bool lists_ascending() const { return game_.shape.interchangeable; }
  Budget& budget() const { return budget_; }
  /// For a box that is filled anew each time, and so must grow by half at least.
  std::vector<Word> grown_to(Words wanted) const;

 private:
  const Ruleset& game_;
  Budget& budget_;
};

/// Throws the LimitError of a way that cannot go on.
[[noreturn]] void decline();

}  // namespace boyi
