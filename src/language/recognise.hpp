// Rules that amount to a subtraction or an octal game.
#pragma once

#include "heaps/heap_rules.hpp"
#include "language/syntax.hpp"

namespace boyi {

/// Decided from the form of the rules, for every heap at once.
std::optional<HeapRules> recognise_heap_game(const RuleFile& file);

}  // namespace boyi
