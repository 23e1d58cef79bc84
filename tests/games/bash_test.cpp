#include "support/support.hpp"

namespace boyi {
namespace {

TEST(Bash, MovesAtAnySize) {
  const Number heap = parse_number("10^60");
  EXPECT_EQ(solve(Game("bash:10^30"), {heap}).moves, (std::vector<Move>{{0, {{heap - 1}}}}));
}

TEST(Bash, WordRemaindersEqualGmps) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Number most = from_unsigned((random() >> (2 + trial % 62)) + 1);
    std::string input;
    std::string expected;
    for (int i = 0; i < 50; ++i) {
      Number n = from_unsigned(random() % 9'999'999'999'999'999'999U);
      if (i % 2 == 0) n -= n % (most + 1);
      input += n.get_str() + "\n";
      expected += n % (most + 1) == 0 ? "0\n" : "1\n";
    }
    ASSERT_EQ(run_batch("bash:" + most.get_str(), input), Outputs{expected}) << most;
  }
}

TEST(Bash, ExplanationsTeachTheStrategy) {
  const std::string bash = to_text(solve(Game("bash:3"), {10}, {.explain = true}));
  EXPECT_TRUE(contains(bash, "10 = 4·2 + 2"));
  EXPECT_TRUE(contains(bash, "takes 2, leaving 8"));
  EXPECT_TRUE(contains(bash, "4 − k"));
  EXPECT_TRUE(
      contains(to_text(solve(Game("count:3,20"), {0}, {.explain = true})),
               "second player answers each step of k with 4 − k, and says 4, 8, 12, 16, 20"));
}

TEST(Bash, ALongLineStopsAtAHundredMoves) {
  const Answer answer = solve(Game("bash:3"), {parse_number("10^30")}, {.line = true});
  EXPECT_EQ(answer.line->moves.size(), 100);
  EXPECT_FALSE(answer.line->finished);
}

TEST(Counting, HasFinitelyManyLosingPositions) {
  const Game game("count:3,20");
  EXPECT_EQ(count_losing(game, {}), 6);
  EXPECT_EQ(count_losing(game, {.first = 100}), 6);
  EXPECT_TRUE(contains(error_of<Error>([&] { losing_list(game, {.nth = 6}); }), "there are 6"));
}

}  // namespace
}  // namespace boyi
