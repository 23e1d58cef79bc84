// A question about a selection of positions, and the ways to get them as a set.
#pragma once

#include "queries/question.hpp"

namespace boyi {

/// To look at a position at all, whatever its verdict then costs.
inline constexpr Work work_per_look = 30;

class GamePlanner::SetQuestion final : public Question {
 public:
  SetQuestion(GamePlanner& planner, const Selection& selection,
              const std::function<void(PositionSet&)>& ask);

  /// Whether nothing could do better than what is known outright.
  bool is_settled();
  /// By what needs no long proof about these very positions: a theorem, or the Grundy values of one
  /// heap. Returns false if none serves.
  bool by_shortcut();

  void by_search() override;
  bool by_proof(Inquiry& inquiry) override;
  bool by_conjecture(Inquiry& inquiry, const Pattern& pattern) override;

  Inquiry* inquiry() override { return planner_.inquiry(space_); }
  std::size_t width() const override { return space_.width(); }
  std::optional<std::vector<Word>> corner() const override;
  double likely_work() override;
  bool is_work_certain() const override { return true; }

 private:
  using Purpose = Selection::Purpose;
  using Set = std::shared_ptr<PositionSet>;
  using Maker = std::function<Automaton()>;

  // What is asked.

  bool is_sorted() const { return space_.interchangeable() && !selection_.reordered; }
  bool is_sievable() const { return width() == space_.shape().names.size(); }
  /// Whether these are the losing positions as `Knowledge` has them.
  bool is_plain() const;
  bool needs_takes() const;
  /// Whether a count or a sum of all the positions up to a bound is all that is wanted.
  bool is_tally() const;
  bool is_counted_by_value() const;
  /// Whether the winning positions are counted as those that do not lose.
  bool is_counted_as_rest() const;
  /// Whether any numbers make a position, and each position is won or lost.
  bool is_all_decided() const;
  /// Whether the positions are few beside those before them, so that each had better be tested.
  bool is_far_window() const;
  bool is_chain() const;
  /// Whether a closed form would have to be gone through.
  bool is_listed() const;
  /// How many positions a search must look at, at least.
  double cells() const;
  /// Of going through the wanted members of a set that can count them.
  double work_to_list(PositionSet& set) const;

  // By listing and by arithmetic, in set_question.cpp.

  Set tested(const std::function<bool(Words)>& small, const PositionSet::Visit& large);
  Set searched(bool winning);
  Set losing();
  Set from_start(Set set) const;
  /// The losing or winning positions, in one order, if a closed form or a period indexes them and
  /// they are not just those of `closed_`. Else null.
  Set indexed(bool winning);
  Set counted_by_value(std::function<Tallies(const Number&)> tallies);
  bool by_take_totals();
  /// Where a theorem gives each verdict, a list of some seconds does not wait for a thorough proof.
  bool by_verdicts();
  /// Applies `where`, unless the set is `narrowed` to it, and `total`, both by listing.
  void answer(Set set, bool narrowed = false);

  // By automata, in set_question_automata.cpp. These return false if they do not serve.

  bool by_own_automaton();
  bool by_period();
  bool by_values(Effort effort);
  bool by_graph(const AutomatonClaim& values);
  bool by_formula();
  /// `all` has the losing positions, on all the numbers or on those of the space.
  bool by_automaton(const RuleFile& rules, const std::optional<Automaton>& all);
  /// `positions` gives all that exist, and `takes` each with its winning takes.
  bool by_members(const Automaton& losing, const Maker& positions, const Maker& takes);
  /// The expression on the numbers of the space, and the two takes.
  Expr on_tracks(const Expr& expr) const;

  GamePlanner& planner_;
  Budget& budget_;
  const Selection& selection_;
  const Space& space_;
  const std::function<void(PositionSet&)>& ask_;
  PositionSet* closed_;
  bool pattern_declined_ = false;  // An exact pattern is known, but does not serve.
};

}  // namespace boyi
