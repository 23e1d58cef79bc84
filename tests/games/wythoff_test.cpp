#include "games/golden.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

bool wythoff_loses(const Number& a, const Number& b) {
  return Solver().winner(Game("wythoff"), {a, b}) == Player::second;
}

TEST(WythoffPairs, EachPositiveNumberIsInExactlyOne) {
  std::vector<int> times(10'000);
  for (const Position& pair : losing_list(Game("wythoff"), {.first = times.size()})) {
    for (const Number& n : pair) {
      if (n < times.size()) ++times[n.get_ui()];
    }
  }
  for (std::size_t n = 1; n < times.size(); ++n) ASSERT_EQ(times[n], 1) << n;
}

TEST(WythoffPairs, EveryMoveFromOneLeadsToAWinningPosition) {
  const Game game("wythoff");
  for (const Position& pair : losing_list(game, {.upto = 150})) {
    for (const Move& move : Oracle::moves(game.parts(pair))) {
      ASSERT_FALSE(wythoff_loses(move.to[0][0], move.to[0][1])) << move;
    }
  }
}

TEST(WythoffPairs, EveryOtherPositionHasAMoveToOne) {
  const Game game("wythoff");
  std::set<Position> pairs;
  for (const Position& p : losing_list(game, {.upto = 40})) pairs.insert({p, {p[1], p[0]}});
  for (const Position& position : box(40, 2)) {
    const std::vector<Move> moves = Oracle::moves(game.parts(position));
    const auto reaches = [&](const Move& move) { return pairs.contains(move.to[0]); };
    ASSERT_NE(std::any_of(moves.begin(), moves.end(), reaches), pairs.contains(position));
  }
}

TEST(WythoffPairs, TheFormulaEqualsTheLeastUnusedNumberRecurrence) {
  std::set<Word> used;
  Word least = 0;
  Number sum = 0;
  Budget budget;
  for (Word i = 0; i < 5000; ++i) {
    while (used.contains(least)) ++least;
    used.insert({least, least + i});
    sum += least;
    ASSERT_EQ(floor_golden(i), least);
    ASSERT_EQ(golden_partner(least), least + i);
    ASSERT_EQ(golden_partner(least + i), least);
    ASSERT_EQ(sum_floor_golden(i, budget), sum);
  }
}

TEST(Wythoff, WhereADoubleGoesWrong) {
  EXPECT_TRUE(wythoff_loses(165580140, 267914295));
  EXPECT_FALSE(wythoff_loses(165580141, 267914296));
  EXPECT_FALSE(wythoff_loses(433494437, 701408733));
}

TEST(Wythoff, TheTestWithoutRootsEqualsTheSquareRoot) {
  gmp_randclass random(gmp_randinit_default);
  std::vector<Number> differences;
  for (Number a = 1, b = 2; bit_length(a) < 140; a = std::exchange(b, Number(a + b))) {
    differences.insert(differences.end(), {a, b - 1, random.get_z_range(b) + 1, a + 2 * b});
  }
  for (const Number& d : differences) {
    for (int shift = -1; shift <= 2; ++shift) {
      const Number a = floor_golden(d) + shift;
      ASSERT_EQ(wythoff_loses(a + d, a), shift == 0) << d;
      if (bit_length(a + d + 1) <= 64) {
        ASSERT_EQ(is_golden_pair(a.get_ui(), Number(a + d).get_ui()), shift == 0) << d;
      }
    }
  }
  EXPECT_FALSE(is_golden_pair(~0UL - 1, ~0UL - 1));
  EXPECT_FALSE(is_golden_pair(0UL, ~0UL - 1));
}

TEST(Wythoff, SumsAndCountsAtAnySize) {
  const Game game("wythoff");
  const Number index = parse_number("7^400");
  const Position pair = losing_list(game, {.nth = index})[0];
  EXPECT_EQ(sum_losing(game, {.first = index + 1}) - sum_losing(game, {.first = index}),
            pair[0] + pair[1]);
  EXPECT_EQ(count_losing(game, {.upto = pair[1]}), index + 1);
  EXPECT_EQ(count_losing(game, {.upto = pair[1] - 1}), index);
}

TEST(Wythoff, TheExplanationUsesThePositionsNumbers) {
  const std::string text = to_text(solve(Game("wythoff"), {5, 8}, {.explain = true}));
  EXPECT_TRUE(contains(text, "i = 3, and its losing pair is (4, 7)"));
  EXPECT_TRUE(contains(text, "The partner of 5 is 3: take 5 from the second heap"));
}

}  // namespace
}  // namespace boyi
