// What games of taking from several heaps have in common.
#pragma once

#include "model/theory.hpp"

namespace boyi {

std::optional<Option> take_one_from_largest(const Position& heaps);

/// "take 1 from both heaps", "take 5 from the second heap".
std::string describe_two_heaps(const Position& from, const Position& to);

/// "position a, b, c", and with it a line for each heap: "take (k, 0, 0) for k in RANGE".
std::string one_heap_rules(const std::vector<std::string>& names, const std::string& range);

/// Empty if the move splits nothing, adds nothing and takes something.
std::string objection_to_taking(const Position& from, const Option& to);

}  // namespace boyi
