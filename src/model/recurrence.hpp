// A sparse set of heaps, such as the Fibonacci numbers.
#pragma once

#include "automata/automaton.hpp"
#include "model/position_set.hpp"

namespace boyi {

/// After the first terms, each is a·(the last) + b·(the one `lag` before that) + c. They ascend.
struct Recurrence {
  /// Visits the terms until `visit` returns false.
  void for_each(Budget& budget, const std::function<bool(const Number&)>& visit) const;
  bool has(const Number& n, Budget& budget) const;

  /// Whether this is the set, given that it starts as the terms do.
  bool generates(const Automaton& set, const Automata& automata) const;

  std::vector<int> first;
  int a = 1;
  int b = 0;
  int c = 0;
  std::size_t lag = 0;
};

std::shared_ptr<PositionSet> terms_of(Recurrence sequence, Budget& budget);

}  // namespace boyi
