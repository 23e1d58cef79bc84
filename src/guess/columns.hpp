// An automaton of interchangeable numbers, as a rule about their columns of digits.
#pragma once

#include "check/description.hpp"

namespace boyi {

/// Nothing if it would need more stages, or more than one kind of mark. It is not compared with the
/// set.
std::optional<ColumnRule> as_column_rule(const Automaton& set, Budget& budget);

}  // namespace boyi
