// A strategy in words, and the argument that it completes.
#pragma once

#include "boyi/discover.hpp"
#include "model/strategy.hpp"

namespace boyi {

/// The last `free` numbers without a default are parameters, which no case gives as its result.
std::vector<StrategyCase> strategy_cases(const RuleFile& rules, const Plays& plays,
                                         std::size_t free);

/// An indented line for each case.
std::string case_lines(const std::vector<StrategyCase>& cases);

/// "How to win:", or how to play a sum.
std::string strategy_heading(const Strategy& strategy);

/// Why the theorem holds. The statement before it speaks of so many of the position's numbers.
std::vector<std::string> argument_for(const Strategy& strategy, std::size_t stated_width);

}  // namespace boyi
