#include "kernels/heap_splits.hpp"

#include <set>

#include "heaps/filler.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

TEST(HeapSplits, EveryTargetEqualsTheScalarTwins) {
  for_each_vector_target([] {
    std::mt19937 random(1);
    for (int trial = 0; trial < 200; ++trial) {
      const unsigned limit = 16U << trial % 9;
      const auto pick = [&] { return static_cast<unsigned>(random() % limit); };
      Budget budget;
      CodeRows rows(budget);
      rows.reserve(1100);
      for (int heap = 0; heap < 1100; ++heap) rows.set(heap, pick());

      std::vector<Probe> probes;
      for (auto i = random() % 100; i > 0; --i) probes.emplace_back(random() % 1000, pick());
      const unsigned band = pick() / 64;
      std::vector<std::uint64_t> expected(probe_lanes, 4);
      std::vector<std::uint64_t> got = expected;
      mark_band_scalar(rows.codes(), 1000, probes, band, expected.data());
      mark_band(rows.codes(), 1000, probes, band, got.data());
      ASSERT_EQ(got, expected);

      const std::size_t total = 600 + random() % 500;
      const std::size_t from = random() % 300;
      WantedCodes wanted;
      std::set<unsigned> listed;
      for (auto i = 1 + random() % 8; i > 0; --i) {
        if (const unsigned code = pick(); listed.insert(code).second) wanted.add(code);
      }
      if (trial % 2 == 0) {
        listed.erase(wanted.front());
        wanted.remove(wanted.front());
      }
      for (unsigned code = 0; code < limit; ++code)
        ASSERT_EQ(wanted.contains(code), listed.contains(code));
      for (const std::size_t to : {from, from + 5, total / 2, total}) {
        ASSERT_EQ(find_split(rows.codes(), total, wanted, from, to),
                  find_split_scalar(rows.codes(), total, wanted, from, to));
      }
    }
  });
}

}  // namespace
}  // namespace boyi
