// Moves as people type them. The numbers of all parts are counted in one row, from 1.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

/// What the text asks for, which may still be against the rules. Throws InputError if it is
/// unclear.
Move parse_move(const std::vector<Part>& parts, std::string_view text, Budget& budget);

}  // namespace boyi
