// From the words after a command's name to a `Call`. CLI11 is slow to compile, so it stays here.
#pragma once

#include "command.hpp"

namespace boyi::app {

/// Returns nothing if the user asked for help. Throws InputError.
std::optional<Call> parse_arguments(const Command& command, std::vector<std::string> arguments);

}  // namespace boyi::app
