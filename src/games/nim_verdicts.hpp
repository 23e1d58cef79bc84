// Bouton's rule on rows of machine words.
#pragma once

#include <cstdint>
#include <span>

namespace boyi {

/// `Ruleset::quick_verdicts` for a game that plays like Nim on `value(heap)`.
template <class Value>
void nim_verdicts(bool misere, std::span<const std::uint64_t> numbers, std::size_t width,
                  std::uint8_t* wins, Value value) {
  if (width == 1) {
    for (const std::uint64_t n : numbers) *wins++ = value(n) != (misere ? 1 : 0) ? 1 : 0;
    return;
  }
  for (std::size_t row = 0; row < numbers.size(); row += width) {
    std::uint64_t sum = 0;
    std::uint64_t any = 0;
    for (const std::uint64_t n : numbers.subspan(row, width)) {
      sum ^= value(n);
      any |= value(n);
    }
    *wins++ = sum != (misere && any < 2 ? 1 : 0) ? 1 : 0;
  }
}

}  // namespace boyi
