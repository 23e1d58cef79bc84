// A rule file as `Rules`. Small positions run on machine words. At an overflow or any other trouble
// the rule goes to the `Evaluator` instead, so nothing is ever silently wrong.
#pragma once

#include "language/rule_file.hpp"
#include "model/rules.hpp"

namespace boyi {

std::shared_ptr<const Rules> compile_rules(std::shared_ptr<const RuleFile> file);

/// Passes a run on with each part's numbers in ascending order, cut where two of them cross.
bool take_sorted(const MoveRun& run, MoveSink& sink);

}  // namespace boyi
