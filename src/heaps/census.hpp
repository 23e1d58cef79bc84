// What `period` reports of the values of the first heaps, without the values.
#pragma once

#include <span>

#include "heaps/window_rule.hpp"

namespace boyi {

struct Census {
  /// Of the table's first `count` heaps.
  static Census of(const ValueTable& table, std::size_t count);

  /// Adds the next heaps, which are common.
  void add(const WindowRule& rule, std::span<const std::uint8_t> indexes);

  /// The least power of two that is above every value, and above 1.
  unsigned bound() const { return static_cast<unsigned>(counts[0].size()); }
  std::uint64_t with_value(unsigned value) const { return counts[0][value] + counts[1][value]; }
  unsigned largest() const;
  std::uint64_t rare(const ValueClasses& classes) const;

  std::uint64_t heaps = 0;
  std::uint64_t largest_at = 0;  ///< The first heap that has the largest value.
  ValueClasses::Counts counts{std::vector<std::int64_t>(2), std::vector<std::int64_t>(2)};
};

}  // namespace boyi
