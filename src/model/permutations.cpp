#include "model/permutations.hpp"

#include <algorithm>

namespace boyi {

Permutation rotation(std::size_t width, std::size_t by) {
  Permutation order = variables(width);
  std::ranges::rotate(order, order.begin() + static_cast<Word>(by % width));
  return order;
}

Permutation reversal(std::size_t width) {
  Permutation order = variables(width);
  std::ranges::reverse(order);
  return order;
}

Group group_of(const std::vector<Permutation>& generators, std::size_t width) {
  Group found = {variables(width)};
  for (std::vector<Permutation> waiting = {variables(width)};
       !waiting.empty() && found.size() <= most_in_group;) {
    const Permutation last = std::move(waiting.back());
    waiting.pop_back();
    for (const Permutation& generator : generators) {
      const auto [made, is_new] = found.insert(rearranged<std::size_t>(last, generator));
      if (is_new) waiting.push_back(*made);
    }
  }
  return found;
}

std::vector<Permutation> symmetries(std::size_t width,
                                    FunctionRef<bool(const Permutation&)> keeps) {
  std::vector<Permutation> candidates;
  for (std::size_t by = 1; by < width; ++by) candidates.push_back(rotation(width, by));
  for (std::size_t by = 0; by < width; ++by)
    candidates.push_back(rearranged<std::size_t>(reversal(width), rotation(width, by)));
  for (std::size_t i = 0; i < width; ++i) {
    for (std::size_t j = i + 1; j < width; ++j) {
      Permutation& exchange = candidates.emplace_back(variables(width));
      std::swap(exchange[i], exchange[j]);
    }
  }
  std::vector<Permutation> found;
  Group so_far = group_of(found, width);
  for (const Permutation& order : candidates) {
    if (so_far.size() > most_in_group || so_far.contains(order) || !keeps(order)) continue;
    found.push_back(order);
    so_far = group_of(found, width);
  }
  return found;
}

}  // namespace boyi
