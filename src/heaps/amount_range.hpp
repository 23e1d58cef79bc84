// Take p to q counters: a heap of n has Grundy value ⌊(n mod (p + q)) / p⌋, at any size.
#pragma once

#include "heaps/heap_rules.hpp"

namespace boyi {

std::unique_ptr<GrundyTheory> range_values(const AmountRange& range, Budget& budget);
std::unique_ptr<LosingSequence> range_losing(const AmountRange& range, bool misere);

}  // namespace boyi
