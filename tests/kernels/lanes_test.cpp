#include "kernels/lanes.hpp"

#include "support/support.hpp"

namespace boyi {
namespace {

TEST(Lanes, EveryTargetEqualsTheScalarTwin) {
  for_each_vector_target([] {
    constexpr std::int64_t big = std::int64_t{1} << 62;
    const std::array<std::int64_t, 12> edges = {
        0, 1, -1, 3, -7, 30, 62, INT32_MAX, INT32_MIN, big / 2, big - 70, 1 - big};
    std::mt19937_64 random(1);
    int finished = 0;
    for (int trial = 0; trial < 6000; ++trial) {
      std::array<std::int64_t, 3> inputs;
      for (std::int64_t& input : inputs) input = edges[random() % edges.size()];
      std::vector<LaneStep> steps = {
          {LaneOp::given, 0}, {LaneOp::fill, 1, 1}, {LaneOp::count_up, 2, 2}};
      for (std::uint8_t to = 3; to < 6; ++to) {
        const auto earlier = [&] { return static_cast<std::uint8_t>(random() % to); };
        const auto op = static_cast<LaneOp>(3 + random() % (static_cast<int>(LaneOp::choose) - 2));
        steps.push_back({op, to, earlier(), earlier(), earlier()});
      }
      const std::size_t count = 1 + random() % most_lanes;
      std::array<Lanes, 6> got{};
      std::fill_n(got[0].begin(), count, inputs[0]);
      std::array<Lanes, 6> twin = got;
      const auto chosen = run_lanes_scalar(steps, inputs.data(), twin.data(), count, 5);
      ASSERT_EQ(run_lanes(steps, inputs.data(), got.data(), count, 5), chosen) << trial;
      for (std::size_t i = 0; chosen && i < got.size(); ++i)
        ASSERT_TRUE(std::equal(got[i].begin(), got[i].begin() + count, twin[i].begin())) << trial;
      finished += chosen ? 1 : 0;
    }
    EXPECT_GT(finished, 2000);
    EXPECT_LT(finished, 5000);
  });
}

TEST(Lanes, LookUpGivesTheItemsAndRefusesAnIndexOutside) {
  for_each_vector_target([] {
    const std::vector<std::int64_t> items = {7, -2, 9, 4, 0, 5, -8, 1, 3, 6};
    const std::array<std::span<const std::int64_t>, 1> tables = {items};
    const std::array<LaneStep, 2> steps = {
        {{LaneOp::count_up, 0, 0}, {LaneOp::look_up, 1, 0, 0, 0}}};
    std::array<Lanes, 2> got{};
    for (const std::int64_t first : {-1, 0, 1, 2}) {
      const bool is_within = first == 0 || first == 1;
      for (const auto run : {run_lanes, run_lanes_scalar}) {
        ASSERT_EQ(run(steps, &first, got.data(), 9, 1, tables).has_value(), is_within) << first;
        EXPECT_TRUE(!is_within ||
                    std::equal(got[1].begin(), got[1].begin() + 9, items.begin() + first));
      }
    }
  });
}

}  // namespace
}  // namespace boyi
