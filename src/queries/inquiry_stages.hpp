// How large a box and how much work each stage of an `Inquiry` gets.
#pragma once

#include <array>
#include <cmath>

#include "queries/inquiry.hpp"

namespace boyi {

struct Stage {
  Effort effort;
  double heaps;  // The box, for a game of one number,
  double cells;  // and for any other.
  Work work;     // For solving it, and as much for each kind of guessing.
};

// Each box is some twenty times the last, so a stage that fails wastes little of the next.
inline constexpr std::array<Stage, 4> stages = {{{Effort::quick, 1e3, 1.6e4, 40 * millisecond},
                                                 {Effort::quick, 2e4, 3.7e5, 150 * millisecond},
                                                 {Effort::thorough, 3e5, 4.2e6, 1500 * millisecond},
                                                 {Effort::thorough, 4e6, 5e7, 3 * one_second}}};
/// A conjecture is sought in the boxes of so many stages.
inline constexpr std::size_t conjecture_stages = 3;

/// The graph of the values has a dimension more than their box.
inline double cells_of(const Stage& stage, std::size_t width, bool grundy) {
  const auto sides = static_cast<double>(width);
  if (grundy) return (width == 1 ? 2 : 1) * std::pow(stage.cells, sides / (sides + 1));
  return width == 1 ? stage.heaps : stage.cells;
}

inline Work check_allowance(Effort effort) {
  return effort == Effort::quick ? 2 * one_second : 12 * one_second;
}

}  // namespace boyi
