// An expression for the Grundy values. Nothing here proves anything.
#pragma once

#include "model/pattern.hpp"
#include "model/sample.hpp"

namespace boyi {

/// Agrees with the whole sample, which has values. The expression is `Pattern::condition`. Unless
/// `linear`, it may be beyond the prover.
std::optional<Pattern> fit_values(const Sample& sample, const RuleFile& rules, bool linear,
                                  Budget& budget);

/// The least p such that, in the second half of the line, the step from each number to the one p
/// further is the same. That must be seen three times over.
std::optional<Word> arithmetic_period(Words line);

}  // namespace boyi
