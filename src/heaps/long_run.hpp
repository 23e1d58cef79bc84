// Filling a one-heap table under `TableOptions`.
#pragma once

#include "boyi/table.hpp"
#include "heaps/period_search.hpp"

namespace boyi {

/// `table.reach(count)`, with the checkpoint if there is one.
void reach_with_checkpoint(HeapTable& table, std::optional<std::size_t> count,
                           const TableOptions& options, Budget& budget);

/// `search.run()` in the same way. The search must be one on this table.
void search_with_checkpoint(PeriodSearch& search, HeapTable& table, const TableOptions& options,
                            Budget& budget);

}  // namespace boyi
