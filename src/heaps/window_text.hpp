// A run in windows as a part of a checkpoint. The format is in docs/periods.md.
#pragma once

#include <string>

#include "heaps/window_run.hpp"

namespace boyi {

std::string write_windows(const WindowRun& run);

/// Nothing if the text is not of the right form.
std::optional<WindowState> read_windows(std::string_view text, Budget& budget);

}  // namespace boyi
