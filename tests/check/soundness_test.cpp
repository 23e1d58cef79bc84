// A false "proved" is the worst fault that boyi can have.
#include "check/translate.hpp"
#include "export/proof_text.hpp"
#include "input/text_input.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "search/search.hpp"
#include "support/planning.hpp"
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
    Budget budget(patient);
    const Expr condition = parse_expression(budget, text, "test", {"a", "b"});
    try {
      const Automaton set =
          compile(Translator(2, budget).condition(condition, {0, 1}),
                  Automata({trial % 3 == 0 ? 1 : 2, trial % 3 == 0 ? 1 : 0}, budget), {0, 1});
      for (const Position& p : box(12, 2))
        ASSERT_EQ(set.contains(p, budget), Evaluator(budget, p).value(condition) != 0)
            << text << " at " << to_string(p);
      ++compared;
    } catch (const Error&) {
      continue;  // Bitwise operators outside base 2.
    }
  }
  EXPECT_GT(compared, 100);
}

TEST(Translation, OfDigitsTablesAndQuadraticFormsAgreesWithTheEvaluator) {
  RandomRules random(7);
  const std::vector<std::pair<std::string, Numeration>> forms = {
      {"popcount($) % @ # @ - 1", {2}},          {"valuation($, 2) + @ # valuation($, 2) + @", {2}},
      {"valuation($, 3) # @ - 1", {3}},          {"2^valuation($, 2) # $", {2}},
      {"a / 2^valuation(a, 2) # @", {2}},        {"[@, -@, 0, @][$ % @] # $", {2}},
      {"(a < 3 and [@, 0, @][a] # b)", {2}},     {"a * a + a * b # b * b", {1, 1}},
      {"@ * (b * b - a * b - a^2) # 0", {1, 1}}, {"2 * a * a # b^2", {2, 1}},
      {"@ * max($, $, $) - @ # $", {2}},         {"(b + @) * (b + @) # 5 * a * a", {1, 1}}};
  int compared = 0;
  for (int trial = 0; trial < 240; ++trial) {
    const auto& [form, numeration] = forms[trial % forms.size()];
    std::string text = random.expand(form, {"$ + $", "$ - $"}, {"a", "b", "@"}, 1);
    text.replace(text.find('#'), 1, random.pick({"<", "<=", ">", ">=", "==", "!="}));
    Budget budget(patient);
    const Expr condition = parse_expression(budget, text, "test", {"a", "b"});
    try {
      const Automaton set = compile(Translator(2, budget).condition(condition, {0, 1}),
                                    Automata(numeration, budget), {0, 1});
      for (const Position& p : box(24, 2))
        ASSERT_EQ(set.contains(p, budget), is_true(condition, p)) << text << " at " << to_string(p);
      ++compared;
    } catch (const Error&) {
      continue;  // Such as an equation of squares.
    }
  }
  EXPECT_GT(compared, 160);
}

// These take the way that drops all of a move's numbers at once.
TEST(Translation, OfMovesOnThreeHeapsInTribonacciNumeralsAgreesWithTheRules) {
  constexpr int side = 9;
  RandomRules random(3);
  Budget budget(patient);
  const Automata automata({1, 1, 1}, budget);
  const Automaton target = automata.both(automata.linear({0, 1}, {1, -1}, 1, true),
                                         automata.linear({1, 2}, {1, -1}, 0, true));
  for (int trial = 0; trial < 8; ++trial) {
    const std::string text =
        "position a, b, c\n" +
        random.expand(random.pick(
            {"take (i, j, 0) for i in @..a for j in 0..b if i + j > @\n",
             "take (i, i + @, k) for i in 1..a for k in @..c\n",
             "take (i, j, k) for i in 1..a for j in 0..@ + 3 for k in 0..c if max(i, j) <= k\n",
             "take (i, j, j) for i in 0..a for j in 1..b if not (a - i < @ < b - j)\n"}));
    const Game game = Game::from_rules(text);
    const RuleFile& rules = *game.ruleset().file();
    const auto into_target = [&](const Formula::Variables& to) {
      return Formula::member(target, to);
    };
    const Automaton found =
        compile(Translator(3, budget).some_move(rules, into_target), automata, {0, 1, 2});
    for (const Position& from : box(side, 3)) {
      const auto hits = [&](const Move& move) { return target.contains(move.to[0], budget); };
      ASSERT_EQ(found.contains(from, budget),
                std::ranges::any_of(Oracle::moves({{game, from}}), hits))
          << text << " at " << to_string(from);
    }
  }
}

std::string random_linear_rules(RandomRules& random) {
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
  return text;
}

/// Proves what a quick effort can, and compares each proof with search on a long, thin sample.
class RandomProofs : public testing::Test {
 protected:
  void compare(const std::string& text, RandomRules& random) {
    SCOPED_TRACE(text);
    const Game game = Game::from_rules(text);
    Planner planner(patient, method_table());
    Budget& budget = planner.budget();
    const std::shared_ptr<const Proof> proof = quick_proof(planner, game);
    if (!proof) return;
    ++proved;
    const std::optional<Expr>& formula = proof->formula;
    formulas += formula ? 1 : 0;
    EXPECT_EQ(find_flaw(text_reader(write_proof(*proof)), patient), std::nullopt);

    const auto search = search_outcomes(game.ruleset(), game.misere(), budget);
    Outcomes& theory = *find_quickly<Outcomes>(planner, game);
    const Word side = sample_of(planner, game, Quantity::outcome, {2})->side;
    ASSERT_LT(side, 1200);
    for (int i = 0; i < 12; ++i) {
      const Position typed = {random.below(i % 2 == 0 ? 2500 : 30),
                              random.below(i % 2 == 0 ? 30 : 1200)};
      if (!has_position(game, typed)) continue;
      const Position p = game.parts(typed)[0].position;
      ASSERT_EQ(theory.wins(p), search->wins(p)) << to_string(p);
      MoveList expected(2, true, budget);
      MoveList got(2, true, budget);
      search->winning_moves(p, expected);
      theory.winning_moves(p, got);
      ASSERT_EQ(got.count(), expected.count()) << to_string(p);
      ASSERT_EQ(got.take_moves(), expected.take_moves());
    }
    if (!formula) return;

    // Exceptions lie near the origin, and losing positions may be rare, so whole patches are tried.
    for (const auto& [a, b] : {std::pair<Word, Word>(0, 0), {side, 0}, {0, side}, {side, side}}) {
      for (const Position& step : box(12, 2)) {
        const Position typed = {step[0] + a, step[1] + b};
        if (!has_position(game, typed)) continue;
        const Position p = game.parts(typed)[0].position;
        ASSERT_NE(is_true(*formula, p), search->wins(p)) << to_string(p);
      }
    }
  }

  int proved = 0;
  int formulas = 0;
};

TEST_F(RandomProofs, HoldFarBeyondTheirBox) {
  RandomRules random(2);
  for (int trial = 0; trial < 30; ++trial) compare(random_linear_rules(random), random);
  EXPECT_GT(proved, 10);
  EXPECT_GT(formulas, 8);
}

TEST_F(RandomProofs, HoldWhereSomePositionsDoNotExist) {
  RandomRules random(3);
  for (int trial = 0; trial < 20; ++trial) {
    std::string text = random_linear_rules(random);
    text += random.expand(
        random.pick({"require a + b >= @", "require a != b", "require a + @ >= b",
                     "require a % 4 != @ - 1", "require (a, b) not in {(@, @), (0, @)}"}));
    compare(text, random);
  }
  EXPECT_GT(proved, 7);
  EXPECT_GT(formulas, 5);
}

// Every box suggests that the multiples of 3 lose. With no limit on time, only the checker can say
// no. What is proved instead must differ from that at the first exception.
TEST(Soundness, RulesThatChangeFarBeyondTheBox) {
  const std::map<std::string, std::string> first_exceptions = {
      {"take (3) if n == 3 * 10^12", "3*10^12"},
      {"lose if n == 10^30", "10^30"},
      {"move (0) if n > 2^70", "2^70+2"}};
  for (const auto& [late, text] : first_exceptions) {
    SCOPED_TRACE(late);
    const Game game = Game::from_rules("position n\ntake (k) for k in 1..2\n" + late);
    const Number exception = parse_number(text);
    Planner planner(patient, method_table());
    const std::shared_ptr<Outcomes> theory = find_quickly<Outcomes>(planner, game);
    ASSERT_NE(theory, nullptr);
    for (Number n = exception - 6; n <= exception; ++n)
      EXPECT_EQ(theory->wins({n}), (n % 3 == 0) == (n == exception)) << n;
    EXPECT_EQ(discover(game, {.limits = patient, .claim = "n % 3 == 0"}).counterexample,
              Position{exception});
  }

  // This one changes nothing.
  EXPECT_EQ(discover(Game::from_rules("position n\ntake (k) for k in 1..2\ntake (1) if n > 10^30"),
                     {.limits = patient})
                .status,
            Status::proved);
}

TEST(Soundness, TheEquationMeansNothingWithACycle) {
  // The even numbers satisfy it, but far out play can go up and down for ever.
  const Game game = Game::from_rules("position n\ntake (1)\nmove (n + 1) if n > 10^9");
  const Discovery found = discover(game, {.limits = patient});
  EXPECT_NE(found.status, Status::proved);
  EXPECT_EQ(found.obstacle, Discovery::Obstacle::endless);
  const std::string forged =
      "boyi proof 1\n| position n\n| take (1)\n| move (n + 1) if n > 10^9\nnumeration 2 0\nmeasure "
      "0 1\nlosing 0 1\nwinning 0 1\nend\n";
  EXPECT_TRUE(contains(find_flaw(text_reader(forged)).value_or(""), "play ends"));
}

TEST(Soundness, GamesThatCountUpwardsEnd) {
  EXPECT_EQ(discover(Game("examples/write-numbers.game")).statement,
            "For k = 3, the player to move loses exactly when N % 4 == 1.");
}

TEST(Claims, AreProvedRefutedOrTested) {
  const auto test = [](const char* game, const char* claim) {
    return discover(Game(game), {.limits = patient, .claim = claim});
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
      Solver({.max_seconds = std::nullopt, .guess = [&](std::string_view words) { told = words; }})
          .solve(game, position);
  EXPECT_EQ(std::pair(answer.winner, answer.basis), std::pair(Player::second, Basis::conjectured));
  const std::string statement = discover(game, {.limits = patient}).statement;
  EXPECT_EQ("T" + told.substr(1) + ".", statement);
}

}  // namespace
}  // namespace boyi
