// A game in which one number counts up to a target is a game on the distance that is left. The
// argument is in docs/proofs.md.
#pragma once

#include "check/checker.hpp"

namespace boyi {

/// A substitution that has been checked.
struct Distance {
  /// The distance of any position of the game. Beyond the target it is 0.
  Expr at_least_zero() const;
  /// The same where the target has not been passed.
  Expr left() const;

  std::size_t slot = 0;  ///< Of the number that counts up.
  Expr target;           ///< In the other numbers, which no move changes.
  /// Those of them that still matter. They are the parameters of the game on the distance.
  std::vector<std::size_t> kept;
  std::string name;               ///< Of the distance.
  std::string rules;              ///< The text of that game.
  bool may_start_beyond = false;  ///< With the defaults, some start is past the target.
};

/// Nothing unless every position plays just as its distance does. `example` is any position, and
/// gives the parameters their values in the text. Throws OutsideProver.
std::optional<Distance> as_distance(const RuleFile& rules, std::size_t slot, const Expr& target,
                                    const Position& example, Budget& budget);

/// The one number that moves change, if the rules are plain enough for `as_distance`.
std::optional<std::size_t> moving_number(const RuleFile& rules);

}  // namespace boyi
