// The planner's search for the pattern of a game with a list of heaps. For all lengths a formula is
// only a conjecture. For one length the game is an ordinary one, and the formula can be proved.
#pragma once

#include "discover/list_formula.hpp"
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

  /// A formula that fits the sample, and is not known to be wrong.
  const Pattern* conjecture(Effort effort);
  /// The same without more work.
  const Pattern* known_conjecture() const { return conjecture_ ? &*conjecture_ : nullptr; }
  /// Tells the user, once, that answers rest on it.
  void announce();

  /// Tries the formula as the guess for so many numbers. A counterexample is complete.
  Trial test(const Expr& formula, std::size_t width, Work allowance);
  /// Tries the conjecture so, once. A proof stays with the planner's inquiry for that width.
  bool proves(std::size_t width);
  /// Goes on to longer lists until a proof fails. `reach` is kept up to date.
  void test_lengths(const Expr& formula, Reach& reach);
  /// The conjecture fails there. The next one will not.
  void learn(const Position& counterexample);

 private:
  void add_length(std::size_t heaps, std::size_t most, Work allowance, ListSample& sample);

  GamePlanner& planner_;
  Budget& budget_;
  const RuleFile& rules_;
  ListSample sample_;
  std::optional<Effort> sampled_;
  std::vector<ListSample::Entry> lessons_;
  std::optional<Pattern> conjecture_;
  std::optional<Effort> conjectured_;
  std::map<std::size_t, bool> proved_;  // By width.
  bool announced_ = false;
};

}  // namespace boyi
