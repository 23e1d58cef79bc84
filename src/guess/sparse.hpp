// Where few positions lose among many, the list of them is fitted instead of the box.
#pragma once

#include "check/description.hpp"
#include "model/pattern.hpp"
#include "model/sample.hpp"

namespace boyi {

/// Losing positions in the order of `LosingQuery`, with none left out before the last.
using Members = std::vector<std::vector<Word>>;

/// The first so many of the box. With `sorted`, only the ascending ones.
Members first_members(const Sample& sample, bool sorted, std::size_t most, Budget& budget);

/// A vector that all rows take to 0, if its multiples are the only ones. Its numbers have no common
/// factor.
std::optional<Position> sole_kernel(std::vector<Position> rows);

/// The pairs are ascending.
std::optional<LeastUnused> fit_least_unused(Members pairs);

/// The factors of 1, x, y, x², x·y and y² in the one conic through the last of the points.
std::optional<std::array<Word, 6>> fit_conic(const Members& points);

/// Losing position i, but for a few of the first, is a linear form in the numeral of i with 0, 1
/// and 2 zeros appended, in some recurrence. Such are the Beatty sequences, and the places of each
/// letter in the Tribonacci word. The pattern is an automaton with words, and agrees with the
/// sample.
std::optional<Pattern> fit_shifts(const Sample& sample, const RuleFile& rules, Budget& budget);
/// The same in one recurrence, from the first members of a set. With `sorted` they are ascending,
/// and the pattern holds them in every order.
std::optional<Pattern> fit_shifts(const Members& members, bool sorted,
                                  const std::vector<std::string>& names, const Automata& automata);

}  // namespace boyi
