// When a game of rules is answered by its pattern rather than by search.
#pragma once

#include "queries/finder.hpp"

namespace boyi {

class Patterns {
 public:
  /// Whether a pattern could say more of the game than its other shortcuts do.
  static bool suit(const Ruleset& rules);

  Patterns(const Game& game, Budget& budget) : finder_(game, budget), budget_(budget) {}

  /// Null if search should answer.
  OutcomeTheory* theory_for(const Position& position);

  /// Likewise, for the losing positions up to a bound or without one.
  std::unique_ptr<LosingSequence> losing(const std::optional<Number>& upto);

 private:
  enum class Reach { easy, hard, beyond };

  static Reach reach_of(const Position& corner);
  const Fit* guess(std::size_t width);

  Finder finder_;
  Budget& budget_;
  std::unique_ptr<OutcomeTheory> proved_;
  std::unique_ptr<OutcomeTheory> guessed_;
  std::map<std::size_t, std::optional<Fit>> fits_;
};

}  // namespace boyi
