// A position that fails a `require` does not exist, for any question.
#include "plot/scene.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

const char* const chomp_file = "tests/samples/rules/chomp.game";

/// Welter's game: two coins move down a strip, and may not share a square.
Game two_coins() {
  return Game::from_rules(
      "position a, b unordered\nrequire a < b\ntake (k, 0) for k in 1..\ntake (0, k) for k in 1..");
}

TEST(Require, GivesNoLineOfRulesThatTheUserCannotSee) {
  EXPECT_EQ(error_of([] { solve(Game("count:3,21"), {22}); }),
            "count: there is no position 22\n  No number is past the target.");
}

TEST(Require, RefusesAStartAndQuotesItsLine) {
  const std::string refusal = error_of([] { solve(Game(chomp_file), {2, 3}); });
  EXPECT_TRUE(contains(refusal, "chomp.game:3: there is no position 2 3"));
  EXPECT_TRUE(contains(refusal, "require a >= b"));
  EXPECT_THROW(Solver().winner(Game(chomp_file), {0, 0}), InputError);
  EXPECT_THROW(Match({{Game(chomp_file), {2, 3}}}), InputError);
  const Outputs got = run_batch(chomp_file, "2 1\n2 2\n2 3\n3 2\n");
  EXPECT_EQ(got.text, "0\n1\n");
  EXPECT_TRUE(contains(got.error, "line 3"));
}

TEST(Require, SeesAnUnorderedPositionSorted) {
  EXPECT_EQ(two_coins().parts({5, 2})[0].position, (Position{2, 5}));
  EXPECT_FALSE(has_position(two_coins(), {2, 2}));
}

TEST(Require, RemovesTheMovesThatWouldBreakIt) {
  const Game game = two_coins();
  EXPECT_EQ(Oracle::moves(game.parts({1, 3})),
            (std::vector<Move>{{0, {{0, 1}}}, {0, {{0, 3}}}, {0, {{1, 2}}}}));
  Match match(game.parts({1, 3}));
  EXPECT_THROW(match.play({0, {{1, 1}}}), InputError);
  EXPECT_THROW(match.play(match.read_move("1 1")), InputError);
  match.play(match.best_move());
  EXPECT_TRUE(match.over());

  const Number even = parse_number("10^30");
  EXPECT_EQ(Solver(patient).solve(game, {even, 2 * even}).moves,
            (std::vector<Move>{{0, {{even, even + 1}}}}));
}

// Without its `require`, each of these would be answered by a table, a period or the sieve.
TEST(Require, IsNotLostOnAShortcut) {
  for (const char* text :
       {"position n\nrequire n != 4\ntake (k) for k in 1..3",
        "position n\nrequire n % 5 != 2\ntake (k) for k in {1, 3, 4}",
        "position n\nrequire n != 2\ntake (1)\nmove (i) and (n - 1 - i) for i in 1..n - 2",
        "position a, b\nrequire a != b + 1\ntake (k, 0) for k in 1..\ntake (k, k) for k in "
        "1..\ntake (0, 1)"}) {
    for (const bool misere : {false, true}) {
      const Game game = Game::from_rules(text, {.misere = misere});
      Solver solver(patient);
      Oracle oracle;
      Number losing = 0;
      for (const Position& position : box(8, 2)) {
        if (!has_position(game, position)) continue;
        const std::vector<Part> parts = game.parts(position);
        expect_agreement(solver, oracle, parts);
        if (parts.size() == 1 || position[0] <= position[1]) losing += oracle.wins(parts) ? 0 : 1;
      }
      EXPECT_EQ(count_losing(game, {.upto = 8, .heaps = 2}, patient), losing) << text;
    }
  }
}

TEST(Require, LimitsTheLosingPositions) {
  const Game game(chomp_file);
  EXPECT_EQ(losing_list(game, {.upto = 3}), (std::vector<Position>{{1, 0}, {2, 1}, {3, 2}}));
  EXPECT_EQ(count_losing(game, {.upto = parse_number("10^30")}, patient), parse_number("10^30"));
  EXPECT_EQ(losing_list(two_coins(), {.first = 3}),
            (std::vector<Position>{{0, 1}, {2, 3}, {4, 5}}));
}

TEST(Require, LeavesGapsInATable) {
  const auto table = [](TableFormat format) {
    std::string text;
    write_table(Game(chomp_file), 2, format, [&](std::string_view more) { text += more; });
    return text;
  };
  EXPECT_EQ(table(TableFormat::lines), "1 0 0\n1 1 1\n2 0 1\n2 1 0\n2 2 2\n");
  EXPECT_EQ(table(TableFormat::csv), "a,b,grundy\n1,0,0\n1,1,1\n2,0,1\n2,1,0\n2,2,2\n");
  // A value's place in a grid is all that tells its position.
  const std::string grid = table(TableFormat::grid);
  EXPECT_EQ(std::count(grid.begin(), grid.end(), '\n'), 3) << grid;
  EXPECT_TRUE(grid.ends_with("\n1 0 2\n")) << grid;
}

TEST(Require, LeavesGapsInAPicture) {
  Scene losing = make_scene(Game(chomp_file), {.upto = 6});
  Scene heat = make_scene(Game(chomp_file), {.upto = 6, .grundy = true});
  for (const Position& position : box(6, 2)) {
    const Point at = {to_word(position[0]), to_word(position[1])};
    EXPECT_EQ(losing.cells.at(at) != Cells::empty, at.x == at.y + 1) << to_string(position);
    EXPECT_EQ(heat.cells.at(at) != Cells::empty, at.x >= at.y && at.x >= 1) << to_string(position);
  }
}

TEST(Require, ChecksParameters) {
  const char* text =
      "param p = 2\nparam q = 5\nrequire 1 <= p <= q\nposition n\ntake (k) for k in p..q";
  EXPECT_EQ(find_period(Game::from_rules(text, {.settings = {{"p", "5"}}})).period, Number(10));
  EXPECT_TRUE(contains(error_of([&] {
                         Game::from_rules(text, {.settings = {{"p", "6"}}});
                       }),
                       "require 1 <= p <= q"));
}

TEST(Require, KeepsAwayAFaultInAPositionThatCannotOccur) {
  const std::string rules = "position n\ntake (1)\nmove (n - 2) if n > 2 or 2 / n == 0\n";
  EXPECT_TRUE(contains(error_of([&] { solve(Game::from_rules(rules), {0}); }), "division by zero"));
  const Game game = Game::from_rules(rules + "require n >= 1");
  EXPECT_EQ(losing_list(game, {.upto = 10}), (std::vector<Position>{{1}, {4}, {7}, {10}}));
}

}  // namespace
}  // namespace boyi
