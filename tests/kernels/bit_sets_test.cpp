#include "kernels/bit_sets.hpp"

#include "support/support.hpp"

namespace boyi {
namespace {

TEST(BitSets, EveryTargetEqualsTheScalarTwins) {
  for_each_vector_target([] {
    std::mt19937_64 random(1);
    for (int trial = 0; trial < 300; ++trial) {
      std::array<std::array<std::uint64_t, 48>, 3> sets{};
      const std::size_t full = random() % 2500;
      for (std::size_t bit = 0; bit < full; ++bit)
        sets[random() % 3][bit / 64] |= std::uint64_t{1} << (bit % 64);
      const std::size_t from = random() % 40;
      const std::size_t expected =
          first_missing_scalar(sets[0].data(), sets[1].data(), sets[2].data(), from);
      ASSERT_EQ(expected, std::max(full, 64 * from));
      ASSERT_EQ(first_missing(sets[0].data(), sets[1].data(), sets[2].data(), from), expected);

      const std::uint64_t shift = random() % 200;
      const std::array rows = {BitRow{sets[0].data(), shift}, BitRow{sets[1].data(), shift},
                               BitRow{sets[2].data(), shift}};
      const std::size_t open =
          std::min<std::size_t>((std::max<std::uint64_t>(full, shift) - shift) / 64, 32);
      ASSERT_EQ(first_open_word_scalar(rows, 32), open);
      ASSERT_EQ(first_open_word(rows, 32), open);

      const std::array<std::int64_t, 2> offsets = {static_cast<std::int64_t>(8 + random() % 30),
                                                   20};
      std::array<std::uint64_t, 8> got{};
      std::array<std::uint64_t, 8> twin{};
      unite_rows(&sets[0][40], offsets, got.data());
      unite_rows_scalar(&sets[0][40], offsets, twin.data());
      ASSERT_EQ(got, twin);
    }
  });
}

}  // namespace
}  // namespace boyi
