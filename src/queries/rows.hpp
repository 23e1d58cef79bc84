// Verdicts on an array of positions.
#pragma once

#include "queries/planner.hpp"

namespace boyi {

/// As `Solver::wins`.
void decide_rows(Planner& planner, const Game& game, std::span<const std::uint64_t> numbers,
                 std::size_t width, std::span<bool> verdicts);

}  // namespace boyi
