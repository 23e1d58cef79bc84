// Where parts are not played side by side, search gives each part a number in the place of a Grundy
// value.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

class PartNumbers {
 public:
  virtual ~PartNumbers() = default;
  virtual std::uint32_t of(Words position) = 0;
};

/// Under `one part ends the game`, what a part or several together are. Those that are neither over
/// nor hot are cold, and have `cold` plus their Grundy value, with no move to what is hot counted.
struct Heat {
  static constexpr std::uint32_t over = 0;  ///< A part has no move.
  static constexpr std::uint32_t hot = 1;   ///< None is over, but one has a move that wins at once.
  static constexpr std::uint32_t cold = 2;
  /// What a split leaves that has no parts. It is over, unless parts are added to it.
  static constexpr std::uint32_t of_no_parts = ~std::uint32_t{0};

  static std::uint32_t with_part(std::uint32_t sum, std::uint32_t part, Word copies = 1) {
    if (copies == 0) return sum;
    if (sum == of_no_parts) sum = cold;
    if (std::min(sum, part) < cold) return std::min(sum, part);
    return copies % 2 == 0 ? sum : cold + ((sum - cold) ^ (part - cold));
  }
  static bool loses(std::uint32_t heat) { return heat == over || heat == cold; }
};

/// A part's suspense or its `Heat`, as its rules ask. The ruleset must outlive the search.
std::unique_ptr<PartNumbers> search_part_numbers(const Ruleset& game, Budget& budget);

}  // namespace boyi
