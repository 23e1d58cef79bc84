// How much work a search or a table is likely to be.
#pragma once

#include "heaps/heap_table.hpp"
#include "plan/method.hpp"

namespace boyi {

/// The largest position that a goal about one position or a box is sure to need.
Position corner_of(const Goal& goal);

/// How many positions are nowhere larger than this one; with `sorted`, ascending ones.
double cells_below(const Position& position, bool sorted);

/// Of a search from the position that has no luck, at least. The position is complete.
double least_search(const Game& game, const Position& position, Budget& budget);

/// How many moves the position has, as far as they are soon counted.
double count_of_moves(const Game& game, const Position& position, Budget& budget);

/// Of extending the table until it or its period covers the goal.
Cost cost_of_table(HeapTable& table, const Goal& goal);

}  // namespace boyi
