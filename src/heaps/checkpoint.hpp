// A table on disk. The format is in docs/periods.md.
#pragma once

#include <string>

#include "heaps/heap_table.hpp"

namespace boyi {

/// Replaces the file at one stroke. Throws Error, leaving it as it was, if the write fails.
void save_checkpoint(const std::string& path, HeapTable& table);

/// Fills an empty table. Returns false if there is no such file.
/// Throws InputError if it is damaged, or is not for this table.
bool load_checkpoint(const std::string& path, HeapTable& table);

}  // namespace boyi
