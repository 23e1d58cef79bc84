// The golden ratio φ in exact arithmetic, and Wythoff's pairs (⌊iφ⌋, ⌊iφ⌋ + i).
#pragma once

#include "base/budget.hpp"
#include "kernels/golden_pairs.hpp"

namespace boyi {

/// ⌊iφ⌋ = (i + ⌊√(5i²)⌋) / 2.
Number floor_golden(const Number& i);

/// The other heap of the one pair that holds `heap`.
Number golden_partner(const Number& heap);

/// ⌊φ⌋ + ⌊2φ⌋ + ... + ⌊nφ⌋, in about 4.8 steps for each digit of n.
Number sum_floor_golden(Number n, Budget& budget);

/// The test of kernels/golden_pairs.hpp, at any size.
bool is_golden_pair(const Number& x, const Number& y);

}  // namespace boyi
