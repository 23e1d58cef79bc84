// Rules that amount to a subtraction or an octal game.
#pragma once

#include "language/heap_rules.hpp"
#include "language/rule_file.hpp"

namespace boyi {

/// Decided from the form of the rules, for every heap at once.
std::optional<HeapRules> recognise_heap_game(const RuleFile& file, Budget& budget);

}  // namespace boyi
