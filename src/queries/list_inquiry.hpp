// The planner's search for the pattern of a game with a list of heaps. For all lengths a formula is
// only a conjecture. For one length the game is an ordinary one, and the formula can be proved.
#pragma once

#include <set>

#include "guess/list_formula.hpp"
#include "queries/inquiry.hpp"

namespace boyi {

class ListInquiry {
 public:
  /// What the prover makes of a formula, length by length.
  struct Reach {
    std::size_t proved_heaps = 0;
    std::optional<Position> counterexample;
  };

  ListInquiry(GamePlanner& planner, Budget& budget);

  const RuleFile& rules() const { return rules_; }

  /// Small positions of each length. Throws InputError if the rules fail at one.
  const ListSample& sample(Effort effort);

  /// A formula that fits the quick sample. It is only a guess for the prover.
  const Pattern* guess();

  /// A formula that has passed the gate, and that the prover refutes at no length.
  const Pattern* conjecture();
  /// The same, if it is also right about some small positions of so many numbers.
  const Pattern* conjecture_for(std::size_t width);
  /// The same without more work. The prover may not have come to every length.
  const Pattern* known_conjecture() const { return conjecture_ ? &*conjecture_ : nullptr; }
  std::size_t proved_heaps() const { return reach_.proved_heaps; }
  /// Tells the user, once, that answers rest on it.
  void announce();

  /// Tries the formula as the guess for so many numbers. A counterexample is complete.
  Trial test(const Expr& formula, std::size_t width, Work allowance);
  /// Tries the guess so, once. A proof stays with the planner's inquiry for that width.
  bool proves(std::size_t width);
  /// Goes on to longer lists until a proof fails. `reach` is kept up to date.
  void test_lengths(const Expr& formula, Reach& reach);

 private:
  /// Adds the position to the samples. Returns false if no formula with small constants could use
  /// it.
  bool learn(const Pattern& refuted, const Position& counterexample);
  void add_entry(Words numbers, ListSample& sample);
  void add_length(std::size_t heaps, std::size_t most, Work allowance, ListSample& sample);
  void add_long_length(std::size_t heaps, ListSample& sample);

  GamePlanner& planner_;
  Budget& budget_;
  const RuleFile& rules_;
  std::map<Effort, ListSample> samples_;
  std::vector<ListSample::Entry> lessons_;
  std::optional<std::optional<Pattern>> guess_;
  std::map<std::size_t, bool> proved_;  // By width.
  std::optional<Pattern> conjecture_;
  Reach reach_;
  int rounds_ = 0;
  bool is_conjecture_settled_ = false;
  std::set<std::size_t> tested_;  // Lengths beyond the sample's.
  bool announced_ = false;
};

}  // namespace boyi
