// Sweeps and their sliding windows against search, on random rules.
#include "search/sweep.hpp"

#include "support/boxes.hpp"
#include "support/random_rules.hpp"

namespace boyi {
namespace {

std::string random_box_game(RandomRules& random) {
  std::string text = random.pick({"position a, b\n", "position a, b unordered\n"});
  text += random.expand(random.pick({"", "", "lose if a == @\n", "require a + b != 5 * @\n",
                                     "require b % 7 != @\nlose if b / (a + 1) == 9\n"}));
  for (unsigned rule = random.below(3); rule < 3; ++rule) {
    text += random.expand(random.pick({
        "take (@, @ - 1)\n",
        "take (0, k) for k in 1..b / @\n",
        "take (0, @ * k) for k in 1.. if a % 2 == 0\n",
        "take (0, k * a) for k in 1.. if a > 0\n",
        "take (0, k * a) for k in 1..b / a if a > 0\n",
        "take (k, k) for k in @..\n",
        "take (k * (b % 3) + 1, 0) for k in 0..@\n",
        "take (k, j) for k in 1..a / 3 for j in 0..@\n",
        "take (k, 0) for k in 1.. if gcd(k, b) == 1\n",
        "take (0, k) for k in 1.. if (k ^ a) & 3 == @ - 1\n",
        "move (a - 1, k) for k in b - 30..b\n",
        "move (a, k - 7) for k in 0..b\n",
        "move (a / 2, b / @) if a > 0\n",
        "move (min(a, b) - 1, abs(a - b))\n",
        "take (1, k) for k in [1, 5, 7]\n",
    }));
  }
  return text;
}

testing::AssertionResult has_values_of_search(Sweep& sweep, const Game& game, int top) {
  Budget budget(patient);
  const std::shared_ptr<Values> search = search_values(game.ruleset(), budget);
  for (Position position : box(top, game.ruleset().shape.names.size())) {
    if (!has_position(game, position)) continue;
    game.ruleset().complete(position, budget);
    if (sweep.value(to_words(position)) != search->grundy_small(to_words(position)))
      return testing::AssertionFailure() << "at " << to_string(position);
  }
  return testing::AssertionSuccess();
}

/// Search finds a fault or a cycle in some of the random games.
bool is_sound(const Game& game, int top) {
  Budget budget(patient);
  const std::shared_ptr<Values> search = search_values(game.ruleset(), budget);
  try {
    for (Position position : box(top, game.ruleset().shape.names.size())) {
      if (game.ruleset().rules().complete(position, budget)) continue;
      search->grundy(position);
    }
  } catch (const InputError&) {
    return false;
  }
  return true;
}

TEST(Sweep, AgreesWithSearchOrDeclines) {
  constexpr int top = 70;  // More than a block.
  RandomRules random(1);
  int swept = 0;
  for (int trial = 0; trial < 80; ++trial) {
    const std::string text = random_box_game(random);
    const Game game = Game::from_rules(text);
    const bool misere = random.below(2) == 0;
    Budget budget(patient);
    const std::shared_ptr<Sweep> values = sweep_of_values(game.ruleset(), false, budget);
    values->threads = 1 + random.below(3);
    if (!values->cover(std::vector<Word>{top, top})) continue;
    ASSERT_TRUE(is_sound(game, top)) << text;
    ASSERT_TRUE(has_values_of_search(*values, game, top)) << text;

    const std::shared_ptr<Sweep> verdicts = sweep_of_verdicts(game.ruleset(), misere, budget);
    verdicts->threads = 1 + random.below(3);
    ASSERT_TRUE(verdicts->cover(std::vector<Word>{top, top})) << text;
    ASSERT_TRUE(agrees_with_search(*verdicts, game, misere, trial % 4 == 0 ? top : 20)) << text;
    ++swept;
  }
  EXPECT_GT(swept, 55);
}

TEST(Sweep, DeclinesAMoveOutOfTheBoxOrToALaterPosition) {
  for (const char* rule : {"take (2, -1)", "move (a + 1, b - 2) if a == 3", "take (0, 0) if b == 9",
                           "take (1, 1 / (b - 5))"}) {
    const Game game = Game::from_rules("position a, b\n" + std::string(rule));
    for (const unsigned threads : {1, 3}) {
      Budget budget(patient);
      const std::shared_ptr<Sweep> sweep = sweep_of_values(game.ruleset(), false, budget);
      sweep->threads = threads;
      EXPECT_FALSE(sweep->cover(std::vector<Word>{80, 80})) << rule;
    }
  }
}

TEST(Sweep, TakesSplitsAndMoreNumbers) {
  for (const char* text :
       {"position a, b\nmove (k, b) and (a - k, b) for k in 1..a - 1\ntake (0, k) for k in 1..2",
        "position a, b, c unordered\ntake (k, k, 0) for k in 1..\ntake (0, 0, k) for k in 1..3",
        "position a, b, c, d unordered\ntake (0, 1, 0, 1)\ntake (k, 0, 0, 0) for k in 1.."}) {
    const Game game = Game::from_rules(text);
    Budget budget(patient);
    const std::shared_ptr<Sweep> sweep = sweep_of_values(game.ruleset(), false, budget);
    sweep->threads = 2;
    EXPECT_TRUE(has_values_of_search(*sweep, game, 9)) << text;
  }
}

TEST(SlidingWindow, AgreesWithSearch) {
  RandomRules random(2);
  for (int trial = 0; trial < 60; ++trial) {
    std::string text =
        "position n\n" +
        random.expand(random.pick({"", "", "require n % 50 != @\n", "lose if n == 40 * @\n"}));
    for (unsigned rule = random.below(3); rule < 3; ++rule) {
      text += random.expand(random.pick({
          "take (k) for k in 1..n / (@ + 1)\n",
          "take (k) for k in n / 5 + 1..n / 2 if n % @ == 0\n",
          "take (@ * k + @) for k in 0..n / 9\n",
          "take (k) for k in 1..isqrt(@ * n)\n",
          "move (k) for k in n * 7 % 31..n - 1 - n * 5 % 43\n",
          "take (@)\n",
      }));
    }
    const Game game = Game::from_rules(text);
    Budget budget(patient);
    ASSERT_TRUE(has_values_of_search(*sweep_of_values(game.ruleset(), false, budget), game, 600))
        << text;
    ASSERT_TRUE(agrees_with_search(*sweep_of_values(game.ruleset(), true, budget), game, true, 200))
        << text;
  }
}

TEST(SlidingWindow, TakesLinearWork) {
  const Game game("examples/half.game");
  const auto work_upto = [&](Word top) {
    Budget budget(patient);
    // An even heap has the value n/2.
    EXPECT_EQ(sweep_of_values(game.ruleset(), false, budget)->value({&top, 1}), top / 2);
    return budget.spent();
  };
  EXPECT_LT(work_upto(200'000), 11 * work_upto(20'000));
}

TEST(Interrupted, TheSweep) {
  EXPECT_TRUE(recovers(Game("examples/euclid.game"), 300, sweep_of_verdicts));
  EXPECT_TRUE(recovers(Game("examples/half.game"), 30'000, sweep_of_values));
}

TEST(Threads, ChangeNoResult) {
  const Game game("examples/euclid.game");
  EXPECT_EQ(sum_losing(game, {.upto = 300, .threads = 2}), sum_losing(game, {.upto = 300}));
  EXPECT_EQ(grundy_table(game, 200, {.threads = 2}).values, grundy_table(game, 200).values);
  EXPECT_TRUE(
      contains(error_of([&] { count_losing(game, {.upto = 9, .threads = 0}); }), "at least 1"));
}

}  // namespace
}  // namespace boyi
