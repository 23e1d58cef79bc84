// The lines of `Limits::trace`. Goals that a method asks for are indented below its own.
#pragma once

#include "plan/pursuit.hpp"

namespace boyi {

enum class Ending { used, found, failed, broken_off, refused };

void trace_goal(const Budget& budget, int depth, const Goal& goal);

/// `fact` is the one that was used or found.
void trace_step(const Budget& budget, int depth, const Path& path, Work work, Ending ending,
                const Fact* fact = nullptr);

}  // namespace boyi
