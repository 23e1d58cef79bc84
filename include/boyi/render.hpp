// An answer as text for people, or as JSON for programs.
#pragma once

#include <string>
#include <vector>

#include "boyi/solve.hpp"

namespace boyi {

/// Lines for people. The wording may change between releases.
std::string to_text(const Answer& answer);

/// One line of JSON, without its newline. The fields are stable: see docs/commands.md.
std::string to_json(const Answer& answer);

/// A move in words: "take 1 from both heaps".
std::string describe(const std::vector<Part>& parts, const Move& move);

}  // namespace boyi
