// The figures that published tables of octal games give.
#pragma once

#include "boyi/table.hpp"
#include "heaps/heap_table.hpp"

namespace boyi {

/// Of heaps 0..count-1, which must be in the table. Takes time in proportion to them.
PeriodStats table_stats(const HeapRules& rules, const ValueTable& values, std::size_t count);

}  // namespace boyi
