// Losing positions without a closed form.
#pragma once

#include "search/solved_box.hpp"

namespace boyi {

/// The positions of so many numbers that pass the test; with `sorted`, only the ascending ones.
std::shared_ptr<PositionSet> tested_positions(std::size_t width, bool sorted,
                                              std::function<bool(Words)> test);

/// Those that lose, of so many numbers. The box grows as far as they are asked for.
std::shared_ptr<PositionSet> losing_in(std::shared_ptr<SolvedBox> box, std::size_t width);

}  // namespace boyi
