#include "heaps/census.hpp"

namespace boyi {
namespace {

void make_room_for(unsigned value, ValueClasses::Counts& counts) {
  if (value < counts[0].size()) return;
  for (auto& row : counts) row.resize(std::bit_ceil(value + 1));
}

}  // namespace

Census Census::of(const ValueTable& table, std::size_t count) {
  assert(count <= table.size());
  Census census{.heaps = count};
  unsigned largest = 0;
  for (std::size_t heap = 0; heap < count; ++heap) {
    const unsigned value = table[heap];
    if (value > largest) {
      largest = value;
      census.largest_at = heap;
      make_room_for(value, census.counts);
    }
    ++census.counts[heap % 2][value];
  }
  return census;
}

void Census::add(const WindowRule& rule, std::span<const std::uint8_t> indexes) {
  // Neighbours often have one index, and would wait for each other at one counter.
  constexpr std::size_t ways = 4;
  std::array<std::array<std::uint32_t, index_count>, ways> seen{};
  std::size_t i = 0;
  for (; i + ways <= indexes.size(); i += ways) {
    for (std::size_t way = 0; way < ways; ++way) ++seen[way][indexes[i + way]];
  }
  for (; i < indexes.size(); ++i) ++seen[i % ways][indexes[i]];

  const unsigned old_largest = largest();
  for (std::size_t way = 0; way < ways; ++way) {
    for (unsigned index = 0; index < index_count; ++index) {
      if (seen[way][index] == 0) continue;
      const unsigned value = rule.value(index, heaps + way);
      make_room_for(value, counts);
      counts[(heaps + way) % 2][value] += seen[way][index];
    }
  }
  if (const unsigned value = largest(); value > old_largest) {
    for (largest_at = heaps; rule.value(indexes[largest_at - heaps], largest_at) != value;)
      ++largest_at;
  }
  heaps += indexes.size();
}

unsigned Census::largest() const {
  unsigned value = bound() - 1;
  while (value > 0 && with_value(value) == 0) --value;
  return value;
}

std::uint64_t Census::rare(const ValueClasses& classes) const {
  std::uint64_t count = 0;
  for (const std::size_t parity : {0, 1}) {
    for (unsigned value = 0; value < bound(); ++value) {
      if (!classes.is_common(value, parity)) count += counts[parity][value];
    }
  }
  return count;
}

}  // namespace boyi
