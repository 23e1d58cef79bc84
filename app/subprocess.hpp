// Runs a user's program on an input, with no shell.
#pragma once

#include <string>
#include <vector>

#include "boyi/boyi.hpp"

namespace boyi::app {

/// Neither the program nor what it has started is left running. Time during which this process is
/// suspended does not count towards `seconds`. Throws InputError if the program cannot be started.
ProgramRun run_process(const std::vector<std::string>& command, const std::string& input,
                       double seconds, std::size_t most_bytes);

}  // namespace boyi::app
