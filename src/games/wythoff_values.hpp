// Wythoff's Grundy values. No closed form is known, so they come from a table.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

std::unique_ptr<GrundyTheory> wythoff_values(const Ruleset& rules, Budget& budget);

}  // namespace boyi
