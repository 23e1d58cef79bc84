// Maximum matchings, by LEMON. Its headers are not C++20, so this file is compiled by itself.
#pragma once

#include <utility>
#include <vector>

namespace boyi {

/// For each vertex below the count: whether some maximum matching of these edges leaves it out.
/// That is the set D of Gallai and Edmonds, which one run of Edmonds' algorithm gives.
std::vector<bool> may_be_unmatched(int vertex_count, const std::vector<std::pair<int, int>>& edges);

}  // namespace boyi
