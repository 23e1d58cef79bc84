#include "base/interner.hpp"

#include <map>
#include <random>

#include "support/support.hpp"

namespace boyi {
namespace {

// Rows of every length have numbers on both sides of the largest that a key can hold.
TEST(Interner, NumbersRowsAsAMapDoes) {
  Budget budget;
  Interner interner(budget);
  std::map<std::vector<Word>, Word> expected;
  std::mt19937_64 random(1);
  for (int turn = 0; turn < 30'000; ++turn) {
    std::vector<Word> row(random() % (turn % 2 == 0 ? 5 : 70));
    const Word edge = Word{1} << (57 / std::max<std::size_t>(row.size(), 1));
    for (std::size_t i = 0; i < std::min<std::size_t>(row.size(), 2); ++i) {
      const std::array<Word, 6> choices = {0, 1, -1, edge - 1, edge, word_limit};
      row[random() % row.size()] = choices.at(random() % choices.size());
    }
    ASSERT_EQ(interner.find(row).has_value(), expected.contains(row));
    const Word number = expected.emplace(row, std::ssize(expected)).first->second;
    ASSERT_EQ(interner.number(row), number);
  }
  EXPECT_GT(interner.size(), 10'000);
  for (const auto& [row, number] : expected) {
    ASSERT_EQ(interner.find(row), number);
    ASSERT_TRUE(std::ranges::equal(interner[number], row));
  }
}

}  // namespace
}  // namespace boyi
