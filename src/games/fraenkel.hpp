// The losing pairs of (s,t)-Wythoff (Fraenkel, 1982 and 1998): A(n) is the least number in no
// earlier pair, and B(n) = s·A(n) + t·n.
#pragma once

#include "base/budget.hpp"
#include "base/numbers.hpp"
#include "model/knowledge.hpp"

namespace boyi {

class FraenkelPairs final : public Outcomes, public IndexedSet {
 public:
  FraenkelPairs(Number s, Number t, Budget& budget)
      : IndexedSet(budget), s_(std::move(s)), t_(std::move(t)), budget_(budget) {}

  bool wins(const Position& p) override {
    return partner(std::min(p[0], p[1])) != std::max(p[0], p[1]);
  }
  void winning_moves(const Position& p, MoveList& moves) override;
  Explanation explain(const Position& p) override;

  bool is_chain() override { return true; }
  Position nth(const Number& n) override;
  Number count_upto(const Number& bound) override { return bound - last_smaller(bound) + 1; }

 private:
  /// The largest n with A(n) ≤ x.
  Number last_smaller(const Number& x);
  Number partner(const Number& x);
  /// The pairs n in first..last can be reached by taking from both, with A(n) left of heap x.
  std::pair<Number, Number> reach_on_both(const Number& x, const Number& y);
  std::pair<Number, Number> largest_numeral(const Number& alpha, const Number& beta,
                                            const Number& bound);

  Number s_;
  Number t_;
  Budget& budget_;
};

}  // namespace boyi
