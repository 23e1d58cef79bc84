// The last value of a loop's variable at which a condition can hold.
#pragma once

#include "language/bounds.hpp"

namespace boyi {

/// An expression such that the condition fails whenever the variable of loop number `loop` exceeds
/// it, whatever values the loops after that one have. It names only the variables before the loop,
/// and is never a fault. Nothing if none can be told.
std::optional<Expr> last_value(const Expr& condition, std::size_t loop, Bounds place);

}  // namespace boyi
