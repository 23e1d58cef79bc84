#include "kernels/scan_numbers.hpp"

#include "support/support.hpp"

namespace boyi {
namespace {

std::string random_numbers(std::mt19937& random, char separator) {
  const std::size_t longest = std::array{3, 9, 16, 17, 19, 19, 21}[random() % 7];
  const std::size_t size = random() % (random() % 8 == 0 ? NumberScan::max_text : 300);
  std::string text;
  while (text.size() < size) {
    text += static_cast<char>('1' + random() % 9);
    for (auto i = random() % longest; i > 0; --i) text += static_cast<char>('0' + random() % 10);
    const std::array<std::string, 4> gaps = {"\n", "\r\n", {separator}, {separator}};
    text += gaps[random() % 4];
  }
  text.resize(size);
  const std::string_view odd = "0000 \t,;\r\n/:x\xB5";
  for (auto i = random() % 3; i > 0 && size > 0; --i)
    text[random() % size] = odd[random() % odd.size()];
  return text;
}

TEST(ScanNumbers, ReadsTheCleanPrefix) {
  const std::string padding(NumberScan::padding, '\n');
  const std::string text = padding + "12,0\r\n9999999999999999999,7\n1,000\n" + padding;
  const auto scan = std::make_unique<NumberScan>();
  scan_numbers_scalar(std::string_view(text).substr(padding.size(), 34), ',', *scan);
  EXPECT_EQ(std::vector(scan->values.begin(), scan->values.begin() + scan->count),
            (std::vector<std::uint64_t>{12, 0, 9'999'999'999'999'999'999U, 7, 1}));
  EXPECT_EQ(scan->length, 31);
  EXPECT_EQ(scan->line_feeds, 2);
}

TEST(ScanNumbers, EveryTargetEqualsTheScalarTwin) {
  const auto expected = std::make_unique<NumberScan>();
  const auto got = std::make_unique<NumberScan>();
  for_each_vector_target([&] {
    std::mt19937 random(1);
    for (int trial = 0; trial < 4000; ++trial) {
      const char separator = std::array{' ', '\t', ',', ';', any_blanks}[trial % 5];
      const std::string body = random_numbers(random, separator == any_blanks ? ' ' : separator);
      std::string padded(2 * NumberScan::padding, '7');
      padded[NumberScan::padding - 1] = '\n';
      padded.insert(NumberScan::padding, body);
      const std::string_view text(&padded[NumberScan::padding], body.size());
      scan_numbers_scalar(text, separator, *expected);
      scan_numbers(text, separator, *got);
      ASSERT_EQ(
          std::tie(got->length, got->count, got->line_feeds, got->line_ends),
          std::tie(expected->length, expected->count, expected->line_feeds, expected->line_ends))
          << body;
      for (std::size_t i = 0; i < got->count; ++i) {
        ASSERT_EQ(std::tie(got->values[i], got->ends[i]),
                  std::tie(expected->values[i], expected->ends[i]));
      }
    }
  });
}

}  // namespace
}  // namespace boyi
