// Moves of a game with a list, in the terms of its rules: by the heaps that they change, before any
// are sorted or disappear.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

/// "take 2 from heap 3 and add 2 to heap 2", or else "move to 1 4".
std::string describe_list_move(const RuleFile& rules, const Position& from, const Option& to);

/// As `meant_move`. The result is not complete.
Position meant_list_move(const RuleFile& rules, const Position& from, const Position& changed,
                         Budget& budget);

}  // namespace boyi
