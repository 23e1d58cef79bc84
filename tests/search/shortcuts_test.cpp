// Plans, the machine, the sieve and the recogniser against the evaluator, on random rules.
#include "language/recognise.hpp"
#include "model/exact_moves.hpp"
#include "search/sieve.hpp"
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

/// Tries every value of every loop, with no plan.
void add_options(const RuleFile& file, const Rule& rule, const Position& values,
                 std::set<Option>& options) {
  Budget budget;
  Evaluator evaluator(budget, values);
  if (const std::size_t loop = values.size() - file.width(); loop < rule.loops.size()) {
    evaluator.for_each(rule.loops[loop], [&](const Number& n) {
      Position more = values;
      more.push_back(n);
      add_options(file, rule, more, options);
      return true;
    });
    return;
  }
  if (evaluator.value(rule.condition) == 0) return;
  Option option;
  for (const std::vector<Expr>& target : rule.targets) {
    Position& part = option.emplace_back();
    for (const Expr& number : target) part.push_back(evaluator.value(number));
    if (std::ranges::min(part) < 0 || complete_position(file, part, budget)) return;
  }
  std::ranges::sort(option);
  options.insert(option);
}

/// The moves as they are written. The exact walk must find the same.
std::vector<Move> evaluated_moves(const Game& game, const Position& position) {
  const RuleFile& file = *game.ruleset().file();
  std::set<Option> options;
  for (const Rule& rule : file.rules) add_options(file, rule, position, options);
  Budget budget;
  std::set<Option> walked;
  game.ruleset().rules().some_moves(position, nullptr, budget, [&](const Option& to) {
    walked.insert(to);
    return true;
  });
  EXPECT_EQ(walked, options);
  std::vector<Move> moves;
  moves.reserve(options.size());
  for (const Option& option : options) moves.push_back({0, option});
  return moves;
}

bool is_heap_game(const Game& game) {
  Budget budget;
  return recognise_heap_game(*game.ruleset().file(), budget).has_value();
}

TEST(Machine, ListsTheEvaluatorsMoves) {
  RandomRules random(1);
  const std::vector<std::string> forms = {"$ + $",     "$ - $",  "$ - $",          "@ * $",
                                          "$ * $",     "$ / @",  "$ % -@",         "$ xor $",
                                          "$ >> @",    "$ < $",  "$ != 0 or $",    "$ and $ != 0",
                                          "min($, $)", "abs($)", "$ * 2^61 / 2^61"};
  for (int trial = 0; trial < 800; ++trial) {
    const std::string text =
        random.pick({"position a, b\n", "position a, b unordered\n"}) +
        random.expand(random.pick({"move ($, $)", "take ($, $)", "move ($, k) and (b, $)"}), forms,
                      {"a", "b", "k", "k", "@"}) +
        random.expand(random.pick({" for k in $..$", " for k in -@..80", " for k in {$, @}",
                                   " for k in divisors($)", " for k in digits(abs($))",
                                   " for k in squares upto $"}),
                      forms, {"a", "b", "@"}) +
        random.expand(random.pick({"", " if $"}), forms, {"a", "k", "@"}) +
        (trial < 600 ? "" : random.expand("\nrequire a + $ != b", forms, {"a", "b", "@"}));
    const Game game = Game::from_rules(text);
    for (int i = 0; i < 6; ++i) {
      const Position position = {random.below(14), random.below(14)};
      if (!has_position(game, position)) continue;
      const std::vector<Part> parts = game.parts(position);
      ASSERT_EQ(Oracle::moves(parts), evaluated_moves(game, parts[0].position))
          << text << "\n"
          << to_string(parts[0].position);
    }
  }
}

TEST(Plan, KeepsTheMovesWhenConditionsBecomeBounds) {
  RandomRules random(3);
  const std::vector<std::string> forms = {"$ + $", "$ - $", "@ * $", "-@ * $"};
  const std::vector<std::string> leaves = {"a", "b", "j", "k", "@"};
  const auto test = [&] {
    return random.expand(random.pick({"$ < $", "$ >= $", "$ == $", "not $ <= $", "$ % 2 == 0"}),
                         forms, leaves, 1);
  };
  for (int trial = 0; trial < 300; ++trial) {
    std::string text = random.expand(
        "position a, b\n" + random.pick({"take ($, $)", "move (a - j * k, $)", "take (k * k, $)",
                                         "move (k if a < j else b - k, $)"}),
        forms, leaves, 1);
    text += random.pick({" for j in 0..3", " for j in {1, 4}"});
    text += random.pick({" for k in -2..a", " for k in j..70"});
    text += " if " + test();
    text += " and " + test();
    const Game game = Game::from_rules(text);
    for (int i = 0; i < 4; ++i) {
      const Position position = {random.below(14), random.below(14)};
      ASSERT_EQ(Oracle::moves(game.parts(position)), evaluated_moves(game, position))
          << text << "\n"
          << to_string(position);
    }
  }
}

TEST(Sieve, AgreesWithTheOracle) {
  int sieved = 0;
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

    // The planner leaves so small a box to search, so the sieve is also asked directly.
    if (!Sieve::suits(*game.ruleset().file())) continue;
    Budget budget(patient);
    Sieve sieve(game.ruleset(), budget);
    if (!sieve.cover(std::vector<Word>{11, 11})) continue;
    ++sieved;
    for (const Position& position : box(11, 2)) {
      const std::vector<Part> parts = game.parts(position);
      MoveList moves(100, false, budget);
      sieve.winning_moves(parts[0].position, moves);
      ASSERT_EQ(sieve.wins(parts[0].position), oracle.wins(parts)) << text << to_string(position);
      ASSERT_EQ(moves.take_moves(), oracle.winning_moves(parts)) << text << to_string(position);
    }
  }
  EXPECT_GT(sieved, 20);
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
    if (!is_heap_game(game)) continue;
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
  EXPECT_FALSE(is_heap_game(Game::from_rules("position n\ntake (1)\ntake (2) if n != 10^12")));
}

}  // namespace
}  // namespace boyi
