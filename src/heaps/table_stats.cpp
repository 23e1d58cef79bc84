#include "heaps/table_stats.hpp"

#include <bit>
#include <cassert>

#include "heaps/value_classes.hpp"

namespace boyi {
namespace {

std::uint64_t count_zeros(const ValueTable& values, std::size_t count) {
  std::uint64_t zeros = 0;
  for (std::size_t heap = 0; heap < count; ++heap) zeros += values[heap] == 0 ? 1 : 0;
  return zeros;
}

RareHeaps rare_heaps(const HeapRules& rules, const ValueTable& values, std::size_t count) {
  const unsigned bound = std::bit_ceil(std::max(values[values.largest(count)] + 1, 2U));
  ValueClasses::Counts counts;
  counts.fill(std::vector<std::int64_t>(bound));
  for (std::size_t heap = 0; heap < count; ++heap) ++counts[heap % 2][values[heap]];
  const ValueClasses classes = ValueClasses().improved(*rules.octal(), counts);
  const auto common = [&](unsigned value, std::size_t heap) {
    return ValueClasses::is_common(classes.code(value, heap));
  };

  RareHeaps rare{.by_parity = common(0, 0) != common(0, 1)};
  for (unsigned bit = 1; bit < bound; bit *= 2) {
    if (common(bit, 0) != common(0, 0)) rare.mask |= bit;
  }
  for (std::size_t heap = 0; heap < count; ++heap) {
    if (common(values[heap], heap)) continue;
    ++rare.count;
    rare.last = heap;
  }
  return rare;
}

}  // namespace

PeriodStats table_stats(const HeapRules& rules, const ValueTable& values, std::size_t count) {
  assert(count <= values.size());
  PeriodStats stats{.losing = count_zeros(values, count)};
  if (rules.splits() && count > 0) stats.rare = rare_heaps(rules, values, count);
  return stats;
}

}  // namespace boyi
