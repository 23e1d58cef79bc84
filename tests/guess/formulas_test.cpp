// What `discover` says of games whose answer is known. Formulas are compared by meaning.
#include "input/text_input.hpp"
#include "model/space.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

using Standing = Discovery::Status;
using Obstacle = Discovery::Obstacle;

Game sample_game(const std::string& name) { return Game("tests/samples/rules/" + name + ".game"); }

Discovery discover_patiently(const Game& game, std::optional<std::string> claim = std::nullopt) {
  return discover(game, {.limits = patient, .claim = std::move(claim)});
}

/// Expects a proved formula, of so many characters at most, that says the same as `known`.
void expect_formula(const Game& game, const char* known, int top, std::size_t longest) {
  SCOPED_TRACE(known);
  const Discovery found = discover_patiently(game);
  ASSERT_EQ(found.status, Standing::proved);
  ASSERT_TRUE(found.formula) << found.statement;
  EXPECT_EQ(found.obstacle, std::nullopt);
  EXPECT_LE(found.formula->size(), longest) << *found.formula;

  const Space space(game, std::nullopt);
  Budget budget;
  const Expr formula = space.parse(budget, *found.formula, "found");
  const Expr expected = space.parse(budget, known, "known");
  for (const Position& typed : box(top, space.width())) {
    if (!has_position(game, typed)) continue;
    const Position position = game.parts(typed)[0].position;
    ASSERT_EQ(is_true(formula, position), is_true(expected, position))
        << *found.formula << " at " << to_string(position);
  }
  const Verification checked = verify(text_reader(found.proof), patient, game);
  EXPECT_TRUE(checked.holds) << checked.flaw;
  EXPECT_EQ(checked.formula, found.formula);
  EXPECT_EQ(discover_patiently(game, found.formula).status, Standing::proved);
}

TEST(Formulas, OfLinearSets) {
  expect_formula(sample_game("chomp"), "a == b + 1", 40, 12);
  expect_formula(sample_game("moore-3-2"), "a == b == c", 12, 25);
  expect_formula(sample_game("cn-4-2"), "a == c and b == d", 6, 25);
}

TEST(Formulas, WithRemainders) {
  expect_formula(sample_game("sub2d-knight"), "a % 4 < 2 and b % 4 < 2", 40, 30);
  expect_formula(sample_game("mouse"), "b == 0 or b % 3 == 2 and a == (b + 1) / 2", 60, 70);
  expect_formula(Game("subtract:1,3,4"), "n % 7 == 0 or n % 7 == 2", 200, 25);
}

TEST(Formulas, ReadOffTheDigits) {
  expect_formula(sample_game("mark-3"), "n == 0 or valuation(n, 3) % 2 == 1", 3000, 50);
  expect_formula(Game("examples/nim3.game"), "a xor b == c", 17, 25);
  expect_formula(Game("examples/half.game"), "popcount(n + 1) == 1", 3000, 30);
}

TEST(Formulas, OfBeattySequences) {
  expect_formula(Game("examples/wythoff.game"),
                 "min(a, b) == (abs(a - b) + isqrt(5 * (a - b)^2)) / 2", 80, 120);
}

// No sum falls in this game, as counters are only passed on.
TEST(Formulas, WherePlayEndsByTheSpreadOfTheHeaps) {
  const Game game = sample_game("sharing-nim");
  expect_formula(game, "a == c or (a == b or b == c) and valuation(c - a, 2) % 2 == 0", 18, 110);
  const Game passing = Game::from_rules(
      "position a, b\nmove (a - 1, b + 1) if a > b + 1\nmove (a + 1, b - 1) if b > a + 1");
  expect_formula(passing, "abs(a - b) / 2 % 2 == 0", 40, 80);
}

TEST(Formulas, AnEndingDoesNotHideAPeriod) {
  const Game game = Game::from_rules("position n\nlose if n < 2\ntake (k) for k in {2, 5, 7, 8}");
  expect_formula(game, "n % 23 in {0, 1, 4, 10, 13, 14}", 200, 50);
}

TEST(Discovering, TakesItsBaseFromTheRules) {
  // Dividing by 2 to 6, the heaps from 6 · 12^i to 12^(i + 1) - 1 lose.
  const Game game = Game::from_rules("position n\nmove (n / d) for d in 2..6 if n > 0");
  Solver solver(patient);
  for (const auto& [heap, loses] :
       {std::pair("6*12^40-1", false), {"6*12^40", true}, {"12^41-1", true}, {"12^41", false}}) {
    const Answer answer = solver.solve(game, {parse_number(heap)});
    EXPECT_EQ(answer.winner == Player::second, loses) << heap;
    EXPECT_EQ(answer.basis, Basis::proved);
  }
}

TEST(Discovering, KnowsTheCataloguesTheorems) {
  for (const char* spec : {"euclid", "wythoff:1,5", "fibonacci:3", "lasker"}) {
    const Discovery found = discover(Game(spec), {.limits = patient, .proof = false});
    EXPECT_EQ(found.status, Standing::proved) << spec;
    EXPECT_TRUE(contains(found.method, "theorem of the catalogue")) << spec;
  }
}

TEST(Discovering, NamesForManyHeapsDoNotCollideWithTheRules) {
  for (const char* spec : {"nim", "bash:2", "staircase"}) {
    const Game game(spec);
    const Space space(game, 11);
    Budget budget;
    const Game written = Game::from_rules(space.as_rules(budget).value().source->text);
    const Position position = {0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 2};
    EXPECT_EQ(Oracle().wins(written.parts(position)), Oracle().wins(game.parts(position))) << spec;
    EXPECT_EQ(discover(game, {.limits = patient, .heaps = 11, .proof = false}).status,
              Standing::proved)
        << spec;
  }
}

TEST(Discovering, JudgesOnlyPositionsThatExist) {
  const Game game("count:3,20");
  EXPECT_EQ(discover_patiently(game).first_losing,
            (std::vector<Position>{{0}, {4}, {8}, {12}, {16}, {20}}));
  for (const char* claim : {"n % 4 == 0", "n % 4 == 0 and n <= 20", "n % 4 == 0 or n > 20"})
    EXPECT_EQ(discover_patiently(game, claim).status, Standing::proved) << claim;
  EXPECT_EQ(discover_patiently(game, "n % 4 == 0 and n < 20").counterexample, Position{20});
}

TEST(Discovering, RefutesAClaimWithoutAProvedPattern) {
  // Equal heaps lose until the one pair that is missing, which no box reaches.
  const Game late = Game::from_rules(
      "position a, b\nrequire a != b or a != 10^6\ntake (k, 0) for k in 1..\ntake (0, k) for k in "
      "1..");
  const Discovery found = discover_patiently(late, "a == b");
  ASSERT_EQ(found.status, Standing::refuted);
  EXPECT_GE(std::ranges::min(found.counterexample.value()), 1'000'000);

  // Here the prover has nothing to offer, and the catalogue's theorem does.
  const Game game("wythoff:1,7");
  const std::string formula = discover(game, {.limits = patient, .proof = false}).formula.value();
  const Discovery cut = discover_patiently(game, "(" + formula + ") and a + b < 10^12");
  ASSERT_EQ(cut.status, Standing::refuted);
  const Position& pair = cut.counterexample.value();
  EXPECT_EQ(Solver().winner(game, pair), Player::second);
  EXPECT_GE(pair[0] + pair[1], parse_number("10^12"));
}

TEST(Discovering, AClaimSeesAnUnorderedPositionSorted) {
  const Game game = sample_game("mouse");
  EXPECT_EQ(discover_patiently(game, "b == 0 or b % 3 == 2 and a == (b + 1) / 2").status,
            Standing::proved);
  EXPECT_EQ(discover_patiently(game, "a == 0 or a % 3 == 2 and b == (a + 1) / 2").counterexample,
            (Position{0, 1}));
}

TEST(Discovering, NamesRulesThatTheProverDoesNotCover) {
  const Discovery found = discover_patiently(Game("examples/divisors.game"));
  EXPECT_EQ(found.status, Standing::conjectured);
  EXPECT_EQ(found.obstacle, Obstacle::rules);
  EXPECT_TRUE(contains(found.method, "divisors.game:3"));
  EXPECT_EQ(found.proof, "");
}

// So little time ends the work at the first look at the clock, on any machine.
TEST(Discovering, ALimitIsNotReportedAsAFactAboutTheGame) {
  for (const Limits& limits :
       {Limits{.max_seconds = 1e-9}, Limits{.max_seconds = std::nullopt, .max_memory = 2000}}) {
    const Game game("tests/samples/rules/cn-4-2.game");
    const Discovery found = discover(game, {.limits = limits});
    EXPECT_NE(found.status, Standing::proved);
    EXPECT_EQ(found.obstacle, Obstacle::limit) << found.method;
    EXPECT_TRUE(contains(found.method, "`max_seconds`"));
    EXPECT_FALSE(contains(to_text(found), "fits"));
    EXPECT_TRUE(found.first_losing.size() == 10 || found.listed_below);

    const Discovery claimed = discover(game, {.limits = limits, .claim = "a == c and b == d"});
    EXPECT_NE(claimed.status, Standing::refuted);
    EXPECT_EQ(claimed.obstacle, Obstacle::limit) << claimed.method;
  }
  const std::string proof = file_text("tests/samples/automaton-1.proof");
  EXPECT_THROW(find_flaw(text_reader(proof), {.max_seconds = 1e-9}), LimitError);
  EXPECT_THROW(find_flaw(text_reader(proof), {.max_memory = 2000}), LimitError);
}

TEST(Discovering, AListThatWasCutSaysSo) {
  const Game game = Game::from_rules("position n\ntake (k) for k in 1..n if gcd(k, n) <= n");
  const Discovery found = discover(game, {.limits = {.max_seconds = 1e-9}});
  ASSERT_TRUE(found.listed_below);
  EXPECT_FALSE(contains(to_text(found), "The first losing positions"));
}

}  // namespace
}  // namespace boyi
