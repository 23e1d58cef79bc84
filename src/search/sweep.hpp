// A box solved in one pass through its array, number by number. That needs no stack and no hashing,
// but every move must stay in the box and lead to an earlier position. Whether it does is found out
// on the way.
#pragma once

#include "search/solved_box.hpp"

namespace boyi {

class Sweep : public SolvedBox {
 public:
  using SolvedBox::SolvedBox;

  /// The Grundy value, or with a sweep of verdicts 1 for a win. The position must exist.
  virtual Word value(Words position) = 0;
  bool wins_small(Words position) final { return value(position) != 0; }

  /// Each takes the next row that is left, and waits where it needs a label that another owes.
  unsigned threads = 1;
};

/// For regular rules that do not split.
std::shared_ptr<Sweep> sweep_of_verdicts(const Ruleset& game, bool misere, Budget& budget);

/// For regular rules. An ending that is won counts as the value 1, which keeps the verdicts right.
std::shared_ptr<Sweep> sweep_of_values(const Ruleset& game, bool misere, Budget& budget);

/// For normal play.
std::shared_ptr<Values> swept_values(std::shared_ptr<Sweep> sweep, const Ruleset& game,
                                     Budget& budget);

}  // namespace boyi
