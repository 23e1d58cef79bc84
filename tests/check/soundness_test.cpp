// A false "proved" is the worst fault that boyi can have.
#include "check/translate.hpp"
#include "input/text_input.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "queries/finder.hpp"
#include "search/search.hpp"
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

using Status = Discovery::Status;

TEST(Translation, AgreesWithTheEvaluator) {
  RandomRules random(1);
  const std::vector<std::string> forms = {"$ + $",   "$ - $",  "@ * $",     "$ / @",     "$ / -@",
                                          "$ % @",   "$ % -@", "$ >> 1",    "$ < $",     "$ == $",
                                          "$ or $",  "not $",  "min($, $)", "max($, $)", "abs($)",
                                          "$ xor $", "$ & $",  "$ | $"};
  int compared = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const std::string text =
        random.expand("$" + random.pick({" <= ", " == ", " != ", " + 10^9 > 10^9 + "}) + "$", forms,
                      {"a", "b", "@"}, 1 + trial % 5 / 4);
    const Expr condition = parse_condition(text, "test", {"a", "b"}, nullptr);
    Budget budget({.max_seconds = 60});
    try {
      const Automaton set =
          compile(Translator(2).condition(condition),
                  Automata({trial % 3 == 0 ? 1 : 2, trial % 3 == 0 ? 1 : 0}, budget), {0, 1});
      for (const Position& p : box(12, 2))
        ASSERT_EQ(set.contains(p), Evaluator(budget, p).value(condition) != 0)
            << text << " at " << to_string(p);
      ++compared;
    } catch (const Error&) {
      continue;  // Bitwise operators outside base 2.
    }
  }
  EXPECT_GT(compared, 100);
}

TEST(Soundness, WhatIsProvedHoldsFarBeyondItsBox) {
  RandomRules random(2);
  int proved = 0;
  for (int trial = 0; trial < 30; ++trial) {
    std::string text =
        random.pick({"position a, b\n", "position a, b\n", "position a, b unordered\n"}) +
        random.expand(
            random.pick({"", "", "last mover loses\n", "lose if a == @\n", "win if a + @ == b\n"}));
    for (int rule = 0; rule < 3; ++rule) {
      text += random.expand(
          random.pick({"take (@, @ - 1)\n", "take (0, @)\n", "take (k, 0) for k in 1..\n",
                       "take (0, k) for k in 1..@\n", "take (k, k) for k in 1..\n",
                       "move (a / 2, b) if a > 0\n", "move (a + 1, b - 2) if a % @ == 0\n"}));
    }
    const Game game = Game::from_rules(text);
    Budget budget({.max_seconds = 300});
    Finder finder(game, budget);
    if (!finder.prove_automaton(false)) continue;
    ++proved;
    EXPECT_EQ(find_flaw(text_reader(write_proof(*finder.proof()))), std::nullopt) << text;
    Budget ample({.max_seconds = std::nullopt});
    const auto search = search_outcomes(game.ruleset(), game.misere(), ample);
    const auto theory = proved_outcomes(*finder.proof(), ample);
    for (int i = 0; i < 12; ++i) {
      const Position p = game.parts({random.below(i % 2 == 0 ? 2500 : 30),
                                     random.below(i % 2 == 0 ? 30 : 1200)})[0]
                             .position;
      ASSERT_EQ(theory->wins(p), search->wins(p)) << text << to_string(p);
      MoveList expected(2, true);
      MoveList got(2, true);
      search->winning_moves(p, expected);
      theory->winning_moves(p, got);
      ASSERT_EQ(got.count(), expected.count()) << text << to_string(p);
      ASSERT_EQ(got.take_moves(), expected.take_moves());
    }
  }
  EXPECT_GT(proved, 10);
}

TEST(Soundness, RulesThatChangeFarBeyondTheBox) {
  for (const char* late :
       {"take (3) if n == 3 * 10^12", "lose if n == 10^30", "move (0) if n > 2^70"}) {
    const Game game = Game::from_rules(fmt::format("position n\ntake (k) for k in 1..2\n{}", late));
    EXPECT_EQ(discover(game, {.limits = {.max_seconds = 2}}).status, Status::none) << late;
  }
  // This one changes nothing.
  EXPECT_EQ(discover(Game::from_rules("position n\ntake (k) for k in 1..2\ntake (1) if n > 10^30"))
                .status,
            Status::proved);
}

TEST(Soundness, TheEquationMeansNothingWithACycle) {
  // The even numbers satisfy it, but far out play can go up and down for ever.
  const Game game = Game::from_rules("position n\ntake (1)\nmove (n + 1) if n > 10^9");
  EXPECT_NE(discover(game, {.limits = {.max_seconds = 2}}).status, Status::proved);
  const std::string forged =
      "boyi proof 1\n| position n\n| take (1)\n| move (n + 1) if n > 10^9\nnumeration 2 0\nmeasure "
      "0 1\nlosing 0 1\nwinning 0 1\nend\n";
  EXPECT_TRUE(contains(find_flaw(text_reader(forged)).value_or(""), "play ends"));
}

TEST(Soundness, GamesThatCountUpwardsEnd) {
  EXPECT_EQ(discover(Game("examples/write-numbers.game")).statement,
            "The player to move loses exactly when N % 4 == 1.");
}

TEST(Verify, RejectsEveryChangedStateOrTransition) {
  const std::string text = discover(Game("examples/wythoff.game")).proof;
  const Proof good = read_proof(text_reader(text));
  Budget budget({.max_seconds = std::nullopt});
  const Automata automata(good.losing->numeration, budget);
  EXPECT_EQ(flaw_in(good, budget), "");
  for (std::size_t i = 0; i < good.losing->next.size() + good.losing->size(); ++i) {
    Proof bad = good;
    Automaton& set = *bad.losing;
    if (i < set.next.size()) {
      set.next[i] = (set.next[i] + 1) % static_cast<int>(set.size());
    } else {
      set.accepts[i - set.next.size()] ^= 1;
    }
    const bool same_set = automata.both(set, automata.everything(set.tracks)) == *good.losing;
    EXPECT_EQ(flaw_in(bad, budget).empty(), same_set) << i;
  }
}

TEST(Claims, AreProvedRefutedOrTested) {
  const auto test = [](const char* game, const char* claim) {
    return discover(Game(game), {.claim = claim});
  };
  EXPECT_EQ(test("examples/nim3.game", "c == a xor b").status, Status::proved);
  EXPECT_EQ(test("examples/half.game", "n & (n + 1) == 0").status, Status::proved);
  EXPECT_EQ(test("bash:3", "n % 4 == 0 and n != 10^40").counterexample,
            Position{parse_number("10^40")});
  EXPECT_EQ(test("wythoff", "a == b").counterexample, (Position{1, 1}));
  EXPECT_EQ(test("examples/half.game", "popcount(n + 1) == 1").status, Status::conjectured);
  EXPECT_EQ(test("examples/divisors.game", "n % 2 == 1 or n == 0").counterexample, Position{2});
}

TEST(Patterns, AnswerAsTheClosedFormsDo) {
  const Game rules("examples/wythoff.game");
  const Position position = {parse_number("10^100"), parse_number("17*10^99")};
  const Answer answer = solve(rules, position);
  EXPECT_EQ(answer.basis, Basis::proved);
  EXPECT_EQ(answer.moves, solve(Game("wythoff"), position).moves);
  const Number bound = parse_number("10^50");
  EXPECT_EQ(sum_losing(rules, {.upto = bound}), 2 * sum_losing(Game("wythoff"), {.upto = bound}));
  EXPECT_EQ(losing_list(rules, {.nth = 2 * bound - 1}),
            losing_list(Game("wythoff"), {.nth = bound}));
  EXPECT_EQ(losing_list(Game("examples/fibonacci-nim.game"), {.first = 120}),
            losing_list(Game("fibonacci"), {.first = 120}));

  Match match(rules.parts(position));
  match.play(match.read_move("take 10^99 from both"));
  EXPECT_THROW(match.read_move("take 1 from 1 and 2 from 2"), InputError);
}

TEST(Patterns, AConjectureIsUsedOnlyOnRequestAndIsLabelled) {
  const Game game("examples/divisors.game");
  const Position position = {parse_number("2^101")};
  EXPECT_THROW(solve(game, position), LimitError);
  std::string told;
  const Answer answer =
      Solver({.guess = [&](std::string_view words) { told = words; }}).solve(game, position);
  EXPECT_EQ(std::pair(answer.winner, answer.basis), std::pair(Player::second, Basis::conjectured));
  EXPECT_TRUE(contains(told, "2, 8, 32"));
}

}  // namespace
}  // namespace boyi
