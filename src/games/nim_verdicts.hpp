// Bouton's rule on rows of machine words.
#pragma once

#include <type_traits>

#include "model/knowledge.hpp"

namespace boyi {

/// For a game that plays like Nim on `value(heap)`.
template <class Value>
QuickVerdicts nim_verdicts(bool misere_play, Value heap_value) {
  return {[=](std::span<const std::uint64_t> numbers, std::size_t width, std::uint8_t* wins) {
    // Copies, as a store to `wins` could otherwise change them.
    const bool misere = misere_play;
    const Value value = heap_value;
    const auto run = [&](auto heaps) {
      for (std::size_t row = 0; row < numbers.size(); row += heaps) {
        std::uint64_t sum = 0;
        std::uint64_t any = 0;
        for (std::size_t i = 0; i < heaps; ++i) {
          const std::uint64_t one = value(numbers[row + i]);
          sum ^= one;
          any |= one;
        }
        *wins++ = sum != (misere && any < 2 ? 1 : 0) ? 1 : 0;
      }
    };
    // The usual widths are constants, so that their inner loop goes away.
    if (width == 1) return run(std::integral_constant<std::size_t, 1>());
    if (width == 2) return run(std::integral_constant<std::size_t, 2>());
    run(width);
  }};
}

}  // namespace boyi
