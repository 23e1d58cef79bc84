// Groups of rearrangements of a position's numbers.
#pragma once

#include <set>

#include "base/function_ref.hpp"
#include "check/description.hpp"

namespace boyi {

using Group = std::set<Permutation>;

/// Number i moves to the place of number i − by.
Permutation rotation(std::size_t width, std::size_t by);
Permutation reversal(std::size_t width);

template <class Item>
std::vector<Item> rearranged(std::span<const Item> items, const Permutation& order) {
  std::vector<Item> found;
  found.reserve(order.size());
  for (const std::size_t place : order) found.push_back(items[place]);
  return found;
}

/// All that the generators make, or more than `most_in_group` of them.
inline constexpr std::size_t most_in_group = 720;
Group group_of(const std::vector<Permutation>& generators, std::size_t width);

/// Generators for the rotations, reflections and exchanges that pass the test.
std::vector<Permutation> symmetries(std::size_t width, FunctionRef<bool(const Permutation&)> keeps);

}  // namespace boyi
