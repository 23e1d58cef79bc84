#include "kernels/heap_groups.hpp"

#include "heaps/filler.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

TEST(HeapGroups, EveryTargetEqualsTheScalarTwins) {
  constexpr std::size_t lead = GroupRow::span + 100;
  constexpr std::size_t first = lead + 7;
  for_each_vector_target([] {
    std::mt19937 random(1);
    for (int trial = 0; trial < 36; ++trial) {
      const unsigned limit = 16U << trial % 9;
      const auto pick = [&] { return static_cast<unsigned>(random() % limit); };
      Budget budget;
      CodeRows code_rows(budget);
      code_rows.reserve(first + block_size);
      for (std::size_t heap = 0; heap < first + block_size; ++heap)
        code_rows.set(static_cast<std::ptrdiff_t>(heap), pick());
      const Codes codes = code_rows.codes();

      std::vector<unsigned> groups(limit / group_size);
      std::iota(groups.begin(), groups.end(), 0);
      std::vector<GroupRow> rows(groups.size());
      std::vector<GroupRow> expected_rows(groups.size());
      sort_into_rows(codes, first - lead, groups, rows.data());
      sort_into_rows_scalar(codes, first - lead, groups, expected_rows.data());
      ASSERT_TRUE(rows == expected_rows);

      std::array<BlockMarks, groups_in_band> band;
      for (BlockMarks& expected : band) {
        std::vector<Probe> probes = {{lead, pick()}, {lead - GroupRow::span, pick()}};
        for (auto i = random() % 20; i > 0; --i)
          probes.emplace_back(lead - random() % GroupRow::span, pick());
        const unsigned group = pick() / group_size;
        expected.upper[random() % block_size] = 4;
        std::array<BlockMarks, 3> got = {expected, expected, expected};
        mark_group_scalar(codes, first, probes, group, expected);
        mark_group(codes, first, probes, group, got[0]);
        mark_group_from_rows(rows.data(), lead, probes, group, got[1]);
        mark_group_from_rows_scalar(rows.data(), lead, probes, group, got[2]);
        for (const BlockMarks& marks : got) ASSERT_TRUE(marks == expected);
      }

      std::vector<std::uint64_t> expected(block_size, 4);
      std::vector<std::uint64_t> got = expected;
      join_groups_scalar(band, expected.data());
      join_groups(band, got.data());
      ASSERT_EQ(got, expected);
    }
  });
}

}  // namespace
}  // namespace boyi
