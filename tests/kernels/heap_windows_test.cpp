#include "kernels/heap_windows.hpp"

#include "support/support.hpp"

namespace boyi {
namespace {

constexpr std::size_t row_history = 400;

std::vector<std::uint8_t> random_indexes(std::mt19937& random, unsigned bound, std::size_t count) {
  std::vector<std::uint8_t> row(count);
  for (std::uint8_t& index : row) index = static_cast<std::uint8_t>(random() % bound);
  return row;
}

std::vector<IndexProbe> random_probes(std::mt19937& random, unsigned bound) {
  std::vector<IndexProbe> probes;
  for (auto i = 1 + random() % (4 * bound); i > 0; --i)
    probes.emplace_back(1 + random() % (i % 4 == 0 ? 20 : row_history), random() % bound);
  return probes;
}

TEST(HeapWindows, GuessesOfEveryTargetEqualTheScalarTwin) {
  for_each_vector_target([] {
    std::mt19937 random(1);
    for (unsigned trial = 0; trial < 120; ++trial) {
      const unsigned bound = 8U << trial % 6;
      const GuessPlan plan(random_probes(random, bound), 1 + random() % 16);
      auto row = random_indexes(random, bound, row_history + 2 * window_lanes);
      auto twin = row;
      guess_indexes(plan, &row[row_history], 2 * window_lanes);
      guess_indexes_scalar(plan, &twin[row_history], 2 * window_lanes);
      ASSERT_EQ(row, twin) << trial;
    }
  });
}

TEST(HeapWindows, GapsAndPairsOfEveryTargetEqualTheScalarTwins) {
  for_each_vector_target([] {
    std::mt19937 random(2);
    for (unsigned trial = 0; trial < 300; ++trial) {
      const unsigned bound = 8U << trial % 6;
      const auto row = random_indexes(random, bound, row_history + window_lanes);
      const auto needs = random_indexes(random, bound, window_lanes);
      const auto probes = random_probes(random, bound);
      const auto first = static_cast<unsigned>(random() % bound / index_group * index_group);
      Gaps gaps{};
      Gaps twin{};
      const std::uint64_t lanes = find_gaps(&row[row_history], needs.data(), first, probes, gaps);
      ASSERT_EQ(lanes, find_gaps_scalar(&row[row_history], needs.data(), first, probes, twin));
      for (std::size_t lane = 0; lane < window_lanes; ++lane)
        ASSERT_EQ((lanes >> lane) % 2 == 1 ? gaps[lane] : 0, twin[lane]);

      const auto index = static_cast<unsigned>(random() % bound);
      const std::size_t from = random() % 100;
      ASSERT_EQ(find_pair(&row[row_history], &row.back(), index, from, row_history),
                find_pair_scalar(&row[row_history], &row.back(), index, from, row_history));
    }
  });
}

}  // namespace
}  // namespace boyi
