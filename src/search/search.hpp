// Exhaustive search of one part, as knowledge of last resort. It does not recurse, so a game may
// last millions of moves. The ruleset must outlive what these return.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

Explanation explain_search(const Position& position, bool wins);

/// For rules without splits.
std::shared_ptr<Outcomes> search_outcomes(const Ruleset& game, bool misere, Budget& budget);

std::shared_ptr<Values> search_values(const Ruleset& game, Budget& budget);

/// Grundy values that come from looking at every move. Only `grundy_small` is left to say.
class SearchedValues : public Values {
 public:
  SearchedValues(const Rules& rules, Budget& budget) : rules_(rules), budget_(budget) {}

  Word grundy_small(Words position) override = 0;
  Number grundy(const Position& position) final {
    return to_number(grundy_small(to_words(position)));
  }
  void moves_to(const Position& position, const Number& wanted, MoveList& moves) final;
  Basis basis(const Position& /*position*/) final { return Basis::search; }
  Phrase reason(const Position& position) final;

 protected:
  Budget& budget() const { return budget_; }

 private:
  const Rules& rules_;
  Budget& budget_;
};

}  // namespace boyi
