#include "model/take_away.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/numbers.hpp"

namespace boyi {

std::optional<Option> take_one_from_largest(const Position& heaps) {
  Option to(1, heaps);
  Number& largest = *std::max_element(to[0].begin(), to[0].end());
  if (largest == 0) return std::nullopt;
  --largest;
  return to;
}

std::string describe_two_heaps(const Position& from, const Position& to) {
  const Number first = from[0] - to[0];
  const Number second = from[1] - to[1];
  if (first == second) return fmt::format("take {} from both heaps", first);
  if (second == 0) return fmt::format("take {} from the first heap", first);
  if (first == 0) return fmt::format("take {} from the second heap", second);
  return fmt::format("take {} from the first heap and {} from the second", first, second);
}

std::string one_heap_rules(const std::vector<std::string>& names, const std::string& range) {
  std::string text = fmt::format("position {}\n", fmt::join(names, ", "));
  for (std::size_t i = 0; i < names.size() && !range.empty(); ++i) {
    std::vector<std::string> amounts(names.size(), "0");
    amounts[i] = "k";
    text += fmt::format("take ({}) for k in {}\n", fmt::join(amounts, ", "), range);
  }
  return text;
}

std::string objection_to_taking(const Position& from, const Option& to) {
  if (to.size() > 1) return "a heap cannot be split in this game";
  if (!std::equal(to[0].begin(), to[0].end(), from.begin(), std::less_equal<>()))
    return "a heap cannot grow";
  return to[0] == from ? "a move takes at least 1" : "";
}

}  // namespace boyi
