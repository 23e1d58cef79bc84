// The search for a game's pattern, cheapest first. It can be asked for more, and keeps what it has.
#pragma once

#include "model/pattern_theory.hpp"
#include "model/ruleset.hpp"

namespace boyi {

class Finder {
 public:
  /// `game` is given by its rules. Each step takes a share of the time that `budget` has left.
  Finder(Game game, Budget& budget);

  const RuleFile& rules() const { return *game_.ruleset().rule_file(); }

  bool prove_period();
  /// Without `thorough`, only the small boxes are tried, in a fraction of a second.
  bool prove_automaton(bool thorough);
  /// Proves this very set, if it is right.
  bool prove_guess(const Automaton& guess);

  const std::optional<Proof>& proof() const { return proof_; }
  /// Why there is no proof.
  const std::string& obstacle() const { return obstacle_; }

  /// The losing positions in the first `width` numbers, the others being left at their defaults.
  /// With `large`, as far as a few seconds reach. Throws LimitError if not even a small box is
  /// solved.
  const Sample& sample(std::size_t width, bool large);

  /// A formula or an automaton that fits that sample, and is not known to be wrong.
  std::optional<Fit> conjecture(std::size_t width);

  /// Whether the fit is a set that failed the check.
  bool is_refuted(const Fit& fit, std::size_t width) const;

 private:
  Limits share(double part, double most) const;
  Sample solve_box(std::size_t width, Word side, const Limits& limits) const;
  bool is_linear();

  Game game_;
  Budget& budget_;
  std::optional<Proof> proof_;
  std::string obstacle_;
  std::optional<bool> linear_;
  std::size_t next_box_ = 0;
  bool hurried_ = false;  // The small boxes have had their turn.
  std::vector<Automaton> refuted_;
  std::map<std::pair<std::size_t, bool>, Sample> samples_;
};

}  // namespace boyi
