// The machine, the sieve and the recogniser against the evaluator, on random rules.
#include "language/evaluator.hpp"
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

std::vector<Move> evaluated_moves(const Game& game, const Position& position) {
  const RuleFile& file = *game.ruleset().rule_file();
  Budget budget;
  std::set<Option> options;
  for (const Rule& rule : file.rules) {
    Evaluator(budget, position).for_each_move(rule, [&](Option to) {
      for (Position& part : to) complete_position(file, part);
      std::sort(to.begin(), to.end());
      options.insert(to);
      return true;
    });
  }
  std::vector<Move> moves;
  moves.reserve(options.size());
  for (const Option& option : options) moves.push_back({0, option});
  return moves;
}

TEST(Machine, ListsTheEvaluatorsMoves) {
  RandomRules random(1);
  const std::vector<std::string> forms = {
      "$ + $",  "$ - $", "$ - $",  "@ * $",   "$ * $",     "$ / @",  "$ % -@",         "$ xor $",
      "$ >> @", "$ < $", "$ or $", "$ and $", "min($, $)", "abs($)", "$ * 2^61 / 2^61"};
  for (int trial = 0; trial < 600; ++trial) {
    const std::string text =
        random.pick({"position a, b\n", "position a, b unordered\n"}) +
        random.expand(random.pick({"move ($, $)", "take ($, $)", "move ($, k) and (b, $)"}), forms,
                      {"a", "b", "k", "k", "@"}) +
        random.expand(random.pick({" for k in $..$", " for k in -@..80", " for k in {$, @}",
                                   " for k in divisors($)", " for k in digits(abs($))",
                                   " for k in squares upto $"}),
                      forms, {"a", "b", "@"}) +
        random.expand(random.pick({"", " if $"}), forms, {"a", "k", "@"});
    const Game game = Game::from_rules(text);
    for (int i = 0; i < 6; ++i) {
      const std::vector<Part> parts = game.parts({random.below(14), random.below(14)});
      ASSERT_EQ(Oracle::moves(parts), evaluated_moves(game, parts[0].position))
          << text << "\n"
          << to_string(parts[0].position);
    }
  }
}

TEST(Sieve, AgreesWithTheOracle) {
  RandomRules random(2);
  for (int trial = 0; trial < 60; ++trial) {
    std::string text = random.pick({"position a, b\n", "position a, b unordered\n"});
    for (int rule = 0; rule < 3; ++rule) {
      text += random.expand(
          random.pick({"take (@, @ - 1)\n", "take (k, 0) for k in @..\n",
                       "take (0, k) for k in 1..\ntake (k, 0) for k in 1..\n",
                       "take (k, @ * k) for k in squares\n",
                       "take (k, k) for k in 1.. if k % @ == 0\n", "take (1, 2)\ntake (2, 1)\n"}));
    }
    const Game game = Game::from_rules(text);
    Solver solver;
    Oracle oracle;
    Number losing = 0;
    for (const Position& position : box(11, 2)) {
      const std::vector<Part> parts = game.parts(position);
      ASSERT_EQ(solver.solve(parts).moves, oracle.winning_moves(parts)) << text;
      losing += parts[0].position == position && !oracle.wins(parts) ? 1 : 0;
    }
    ASSERT_EQ(count_losing(game, {.upto = 11}), losing) << text;
  }
}

TEST(Recogniser, WhatItAcceptsAgreesWithTheOracle) {
  RandomRules random(3);
  int recognised = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::string text = "position n\n";
    for (unsigned rule = random.below(2); rule < 2; ++rule) {
      text +=
          random.expand(random.pick(
              {"take (@)" + random.pick({"", " if n > @", " if n == @", " if n >= @", " if n != @",
                                         " if n <= @ or n > @", " if n % 2 == 0"}),
               "take (k + @ - 1) for k in @.." + random.pick({"@", "min(n, @)"}),
               "take (k) for k in " + random.pick({"squares", "powers(3)"}),
               "move (i) and (n - k - i) for k in {@} for i in " + random.pick({"0", "1"}) + ".." +
                   random.pick({"n - k", "n - k - 1", "(n - k) / 2", "(n - k - 1) / 2"}),
               "move (n - i) and (i) for i in 1.." +
                   random.pick({"n - 1", "n / 2", "(n - 1) / 2"}) +
                   random.pick({"", " if 2 * i != n", " if i < n - i", " if i > n - i"})})) +
          "\n";
    }
    const Game game = Game::from_rules(text);
    if (game.ruleset().heap_rules() == nullptr) continue;
    ++recognised;
    Solver solver;
    Oracle oracle;
    for (int heap = 0; heap < 10; ++heap) {
      const std::vector<Part> parts = game.parts({heap, trial % 3});
      ASSERT_EQ(solver.solve(parts).moves, oracle.winning_moves(parts)) << text << heap;
    }
  }
  EXPECT_GT(recognised, 100);
}

TEST(Recogniser, GoesByStructureAndNotBySample) {
  EXPECT_EQ(solve(Game("examples/kayles.game"), {parse_number("10^100")}).moves,
            solve(Game("kayles"), {parse_number("10^100")}).moves);
  EXPECT_EQ(Game::from_rules("position n\ntake (1)\ntake (2) if n != 10^12").ruleset().heap_rules(),
            nullptr);
}

}  // namespace
}  // namespace boyi
