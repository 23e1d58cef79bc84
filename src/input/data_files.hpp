// Files of edges and of numbers, as people and spreadsheets save them. A mistake throws InputError,
// which names the file and the line.
#pragma once

#include "base/budget.hpp"
#include "base/numbers.hpp"

namespace boyi {

/// The two ends of each edge in turn, from a file with an edge on each line.
std::vector<Word> read_edges(const std::string& path, Budget& budget, std::size_t most = SIZE_MAX);

/// Numbers of either sign, any count of them on a line.
std::vector<Word> read_numbers(const std::string& path, Budget& budget, std::size_t most);

}  // namespace boyi
