// The classical games beyond the conformance test's boxes.
#include "search/search.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

std::shared_ptr<Values> theorem_values(const Game& game, Budget& budget) {
  const std::vector<Fact> facts = game.ruleset().theorem.facts(false, budget);
  return std::ranges::find_if(facts, &Fact::is<Values>)->share<Values>();
}

TEST(ClosedForms, ListedMovesAreLegalAndWinAtAnySize) {
  gmp_randclass random(gmp_randinit_default);
  const std::vector<std::pair<const char*, std::size_t>> games = {
      {"nim", 3},         {"lasker", 2},      {"moore:2", 4},    {"moore:4", 9},
      {"staircase", 5},   {"euclid", 2},      {"fibonacci", 1},  {"fibonacci:1", 1},
      {"fibonacci:5", 2}, {"wythoff:1,3", 2}, {"wythoff:3,2", 2}};
  for (const auto& [spec, width] : games) {
    int moves = 0;
    for (int trial = 0; trial < 6; ++trial) {
      Position position(width);
      for (Number& n : position) n = random.get_z_bits(trial % 2 == 0 ? 70 : 140);
      const Answer answer = solve(Game(spec), position, {.max_moves = 10});
      EXPECT_EQ(answer.basis, Basis::theorem);
      EXPECT_EQ(answer.moves.empty(), answer.winner == Player::second) << spec;
      for (const Move& move : answer.moves) {
        Match match(answer.parts);
        match.play(move);
        EXPECT_FALSE(match.mover_wins()) << spec << " " << move;
        ++moves;
      }
    }
    EXPECT_GT(moves, 0) << spec;
  }
}

TEST(ClosedForms, EqualSearchOnLargerPositions) {
  std::mt19937 random(1);
  const std::vector<std::tuple<const char*, std::size_t, unsigned>> games = {
      {"moore:2", 4, 10},
      {"moore:3", 4, 9},
      {"fibonacci:4", 2, 150},
      {"wythoff:2,2", 2, 90},
      {"wythoff:4,1", 2, 60}};
  for (const auto& [spec, width, top] : games) {
    const Game game(spec);
    Budget budget;
    const auto search = search_outcomes(game.ruleset(), false, budget);
    for (int trial = 0; trial < 100; ++trial) {
      Position position(width);
      for (Number& n : position) n = random() % top;
      MoveList expected(3, true, budget);
      search->winning_moves(position, expected);
      const Answer answer = solve(game, position, {.max_moves = 3, .count_moves = true});
      ASSERT_EQ(answer.move_count, expected.count()) << spec << " " << to_string(position);
      ASSERT_EQ(answer.moves, expected.take_moves());
    }
  }
}

TEST(ClosedForms, GrundyValuesEqualSearch) {
  for (const auto& [spec, width, top] :
       {std::tuple("lasker", 1, 130), {"euclid", 2, 45}, {"wythoff", 2, 30}}) {
    const Game game(spec);
    Budget budget;
    const auto search = search_values(game.ruleset(), budget);
    const auto theory = theorem_values(game, budget);
    for (const Position& position : box(top, width)) {
      ASSERT_EQ(theory->grundy(position), search->grundy(position))
          << spec << " " << to_string(position);
      for (int value = 0; value < (width == 1 ? top : 6); ++value) {
        MoveList expected(2, true, budget);
        MoveList got(2, true, budget);
        search->moves_to(position, value, expected);
        theory->moves_to(position, value, got);
        ASSERT_EQ(got.count(), expected.count())
            << spec << " " << to_string(position) << " " << value;
        ASSERT_EQ(got.take_moves(), expected.take_moves());
      }
    }
  }
}

TEST(Wythoff, GrundyValuesOfWideAndLopsidedTables) {
  const Game game("wythoff");
  Budget budget;
  const auto search = search_values(game.ruleset(), budget);
  for (const auto& [x, y] : {std::pair(150, 140), {1400, 5}, {70, 700}}) {
    const auto table = theorem_values(game, budget);
    for (int back = 0; back < 130; ++back) {
      const Position position = {std::max(x - back, 0), std::max(y - back % 3, 0)};
      ASSERT_EQ(table->grundy(position), search->grundy(position)) << to_string(position);
    }
  }
}

TEST(Moore, CountsAstronomicallyManyMoves) {
  // Both large heaps drop, and each of the 100 lower columns needs a 1 from either.
  const Number big = Number(1) << 100;
  const Answer answer = solve(Game("moore:2"), {big, big, big - 1, big - 1}, {.count_moves = true});
  EXPECT_TRUE(answer.truncated);
  EXPECT_EQ(answer.move_count, big);
}

TEST(Sums, MixedConventionsAreRefused) {
  EXPECT_THROW(Solver().solve({{Game("nim"), {1}}, {Game("nim", {.misere = true}), {1}}}),
               InputError);
}

// The samples of HDU 1848, 1850, 1907, 2486, 1525 and 3032, and CSES 1099 and 2207.
TEST(ContestSamples, GiveTheirAnswers) {
  const auto wins = [](const char* spec, const Position& position, bool misere = false) {
    return Solver().winner(Game(spec, {.misere = misere}), position) == Player::first;
  };
  EXPECT_TRUE(wins("subtract:fibonacci", {1, 1, 1}) && !wins("subtract:fibonacci", {1, 4, 1}));
  EXPECT_EQ(solve(Game("nim"), {5, 7, 9}).moves.size(), 1);
  EXPECT_TRUE(wins("nim", {3, 5, 1}, true) && !wins("nim", {1}, true));
  EXPECT_EQ(solve(Game("fibonacci:3"), {19}).moves.back().to[0][0], 15);
  EXPECT_TRUE(wins("euclid", {34, 12}) && !wins("euclid", {15, 24}));
  EXPECT_TRUE(wins("lasker", {2, 2, 3}) && !wins("lasker", {3, 3}));
  EXPECT_TRUE(wins("staircase", {0, 2, 1}) && !wins("staircase", {1, 1, 1, 1}));
  EXPECT_TRUE(wins("grundy", {6}) && !wins("grundy", {7}));
}

}  // namespace
}  // namespace boyi
