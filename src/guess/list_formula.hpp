// Guessing a formula for lists of every length. Nothing here proves anything.
#pragma once

#include "model/pattern.hpp"
#include "model/sample.hpp"

namespace boyi {

/// A condition on the rules' names that holds at exactly the losing entries.
std::optional<Pattern> fit_list_formula(const ListSample& sample, const RuleFile& rules,
                                        Budget& budget);

bool agrees(const Pattern& pattern, const ListSample& sample, Budget& budget);

}  // namespace boyi
