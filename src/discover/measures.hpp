// The search for measures that show that play ends. `play_ends` has the last word on them.
#pragma once

#include "check/check.hpp"

namespace boyi {

std::optional<std::vector<Linear>> find_measures(const RuleFile& file, const Automata& automata);

}  // namespace boyi
