// Losing positions without a closed form.
#pragma once

#include "search/sieve.hpp"

namespace boyi {

/// The positions of so many numbers that pass the test; with `sorted`, only the ascending ones. A
/// sieve, if there is one, gives the same faster as far as it can.
std::shared_ptr<PositionSet> tested_positions(std::size_t width, bool sorted,
                                              std::function<bool(Words)> test, Sieve* sieve,
                                              Budget& budget);

}  // namespace boyi
