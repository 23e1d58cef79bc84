// The endless sequences that games take their amounts from.
#pragma once

#include <functional>
#include <string>

#include "base/budget.hpp"
#include "base/numbers.hpp"

namespace boyi {

struct Sequence {
  enum class Kind { squares, cubes, primes, fibonacci, powers };

  Kind kind;
  Word base = 2;  ///< Of the powers; at least 2.

  bool operator==(const Sequence&) const = default;

  /// "squares", "powers2".
  std::string name() const;

  /// Visits the terms in from..to, ascending, until `visit` returns false. `to` is at most
  /// `word_limit`.
  void for_each(Word from, Word to, Budget& budget, const std::function<bool(Word)>& visit) const;
};

/// Visits the positive divisors of n until `visit` returns false, in √n steps.
template <class Visit>
bool for_each_divisor(Word n, Budget& budget, const Visit& visit) {
  for (Word d = 1; d * d <= n; ++d) {
    budget.spend(4);
    if (n % d == 0 && !(visit(d) && (d * d == n || visit(n / d)))) return false;
  }
  return true;
}

}  // namespace boyi
