// What a table, and its period once proved, say about heaps of any size.
#pragma once

#include "check/periodic.hpp"
#include "heaps/heap_table.hpp"
#include "model/knowledge.hpp"

namespace boyi {

/// Extends the table until it or its period covers `heap`. Throws LimitError, early if it is clear
/// that the limits do not allow it.
void cover(HeapTable& table, const Number& heap, Budget& budget);

/// The table must have a proved period.
Periodic periodic_values(const HeapTable& table, Budget& budget);

// The table must outlive what these return.

std::shared_ptr<Values> table_values(HeapTable& table, Budget& budget);

/// The heaps that have one value: from the table as far as that goes, then by its period.
std::shared_ptr<PositionSet> table_heaps(HeapTable& table, std::uint32_t value, Budget& budget);

/// The values of the game that `closed` is the closed form of.
std::shared_ptr<Values> stair_values(Periodic closed, Budget& budget);

}  // namespace boyi
