#include "kernels/golden_pairs.hpp"

#include "games/golden.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

TEST(GoldenVerdicts, EveryTargetEqualsTheScalarTwin) {
  std::vector<std::uint64_t> numbers;
  for (const Position& p : box(40, 2))
    numbers.insert(numbers.end(), {p[0].get_ui(), p[1].get_ui()});
  std::mt19937_64 random(1);
  for (int bits = 1; bits < 63; ++bits) {
    for (int i = 0; i < 200; ++i) {
      const std::uint64_t d = random() >> (64 - bits);
      const std::uint64_t a = floor_golden(from_unsigned(d)).get_ui() + random() % 2;
      numbers.insert(numbers.end(), {a + d, a, d, random() >> (64 - bits)});
    }
  }
  std::vector<std::uint8_t> expected(numbers.size() / 2);
  golden_verdicts_scalar(numbers, expected.data());
  for_each_vector_target([&] {
    std::vector<std::uint8_t> got(expected.size(), 2);
    for (std::size_t i = 0; i < got.size(); i += 37) {
      golden_verdicts(
          std::span(numbers).subspan(2 * i, std::min<std::size_t>(74, numbers.size() - 2 * i)),
          &got[i]);
    }
    EXPECT_EQ(got, expected);
  });
}

}  // namespace
}  // namespace boyi
