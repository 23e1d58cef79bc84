// Rules whose parameters are numbers of the position that no move changes, and the rewriting that
// makes a period which depends on them linear. The argument is in docs/proofs.md.
#pragma once

#include "check/checker.hpp"

namespace boyi {

/// The number n in `slot` is written as q·modulus + r, with q in its place and r after it.
struct Division {
  static constexpr int max_reach = 8;

  std::size_t slot = 0;
  Expr modulus;
  int reach = 1;  ///< A move takes at most so many times the modulus.
};

/// The rules with these parameters free. They follow the numbers that have no default. An
/// unordered game becomes one that has ascending positions only.
RuleFile family_of(const Syntax& syntax, const Settings& settings,
                   const std::vector<std::string>& free, Budget& budget);

/// Whether the expression has one value throughout a game.
bool is_fixed(const RuleFile& rules, const Expr& expr);

/// The positions that meet the guard. They make a game of their own if it `is_fixed`.
RuleFile restricted(RuleFile rules, const Expr& guard);

/// The same game in q and r, if `can_divide`. Throws OutsideProver for rules of the wrong form.
RuleFile divided(const RuleFile& rules, const Division& division);
bool can_divide(const RuleFile& rules, const Division& division, Budget& budget);

/// The expression without the conditions that the requirements on parameters decide.
Expr simplified(const Expr& expr, const RuleFile& rules, Budget& budget);

/// The expression in q and r. Throws OutsideProver if it does not repeat with the modulus.
Expr divided(const Expr& expr, const RuleFile& rules, const Division& division, Budget& budget);

}  // namespace boyi
