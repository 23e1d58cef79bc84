// What a table, and its period once proved, say about heaps of any size.
#pragma once

#include "heaps/heap_table.hpp"

namespace boyi {

std::unique_ptr<GrundyTheory> heap_values(const HeapRules& rules, Budget& budget);

/// Null under misère play, unless the game is a subtraction game.
std::unique_ptr<LosingSequence> heap_losing(const HeapRules& rules, bool misere, Budget& budget);

/// Extends the table until it or its period covers `heap`. Throws LimitError, early if it is clear
/// that the limits do not allow it.
void cover(HeapTable& table, const Number& heap, Budget& budget);

}  // namespace boyi
