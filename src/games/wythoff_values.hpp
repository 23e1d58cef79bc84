// Wythoff's Grundy values. No closed form is known, so they come from a table.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

std::shared_ptr<Values> wythoff_values(const Ruleset& game, Budget& budget);

}  // namespace boyi
