// The positions that Moore's Nim can reach in which every binary column sums to a multiple of
// K + 1. There may be astronomically many, so they are made one at a time and counted apart.
#pragma once

#include <functional>

#include "base/budget.hpp"
#include "base/numbers.hpp"

namespace boyi {

/// For each bit, how many of the heaps have it.
std::vector<Word> column_sums(const Position& heaps);

/// Visits them in ascending order until `visit` returns false. `most` is K.
void for_each_balanced(const Position& heaps, Word most, Budget& budget,
                       const std::function<bool(const Position&)>& visit);

/// Their count. `heaps` itself is one if it is balanced.
Number count_balanced(const Position& heaps, Word most, Budget& budget);

Number binomial(Word n, Word k);

/// The winning move of Moore's proof, if there is one.
std::optional<Option> move_by_columns(const Position& heaps, const Number& most, bool misere);

}  // namespace boyi
