// The flags that describe a judge's input and output, which four commands share.
#pragma once

#include "command.hpp"

namespace boyi::app {

std::vector<Flag> layout_flags();
/// With the game's options and the limits.
BatchOptions batch_options(const Call& call);

/// What `generate` and `stress` share, the layout included.
std::vector<Flag> generate_flags(std::size_t usual_count);
GenerateOptions generate_options(const Call& call);

}  // namespace boyi::app
