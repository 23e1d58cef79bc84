// Guessing a formula for lists of every length. Nothing here proves anything.
#pragma once

#include "model/pattern.hpp"

namespace boyi {

/// Solved positions of a game with a list, of many lengths.
struct ListSample {
  struct Entry {
    std::vector<Word> position;  ///< Complete.
    bool loses = false;
  };

  std::vector<Entry> entries;  ///< Within one length, in the order of `LosingQuery`.
  std::size_t longest = 0;
};

/// A condition on the rules' names that holds at exactly the losing entries.
std::optional<Pattern> fit_list_formula(const ListSample& sample, const RuleFile& rules,
                                        Budget& budget);

bool agrees(const Pattern& pattern, const ListSample& sample, Budget& budget);

}  // namespace boyi
