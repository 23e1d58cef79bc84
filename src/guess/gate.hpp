// A pattern is offered as a conjecture only once it has earned that. It is fitted to the near part
// of what is known, and must predict the rest, which reaches twice as far. And it must be much
// shorter than the data that it explains.
#pragma once

#include "guess/list_formula.hpp"
#include "model/sample.hpp"

namespace boyi {

/// A pattern of the losing positions or, if the box has values, of those. Unless `linear`, it may
/// be beyond the prover.
std::optional<Pattern> earn_conjecture(const Sample& known, const RuleFile& rules, bool linear,
                                       Budget& budget);

/// A formula that is fitted to the shorter half of the lengths of `fitted`, and is right about all
/// of `known`.
std::optional<Pattern> earn_conjecture(const ListSample& fitted, const ListSample& known,
                                       const RuleFile& rules, Budget& budget);

}  // namespace boyi
