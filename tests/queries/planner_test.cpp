// What is known of a game serves every question, however the game was named.
#include "support/planning.hpp"

#include "games/golden.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

/// The work of a question, which unlike its time is the same on every machine.
Work work_of_verdict(const Game& game, const Position& numbers, bool wins) {
  Planner planner(patient, method_table());
  EXPECT_EQ(winner_of(planner, game, numbers) == Player::first, wins) << game.name();
  return planner.budget().spent();
}

TEST(Planning, ALinearConditionIsIntersectedAtAnySize) {
  const Number index = parse_number("10^30");
  const Number top = floor_golden(index) + index;
  for (const char* spec : {"wythoff", "examples/wythoff.game"}) {
    const Game game(spec);
    EXPECT_EQ(count_losing(game, {.upto = top, .where = "a < b"}, patient), index) << spec;
    // The pair number i has the difference i.
    EXPECT_EQ(count_losing(game, {.upto = top, .where = "a < b and (b - a) % 5 == 0"}, patient),
              index / 5)
        << spec;
    EXPECT_EQ(losing_list(game, {.first = 1, .where = "b - a == 10^30"}),
              (std::vector<Position>{{top - index, top}}))
        << spec;
  }
  // 4 + 12 + ... + (8m - 4) = 4m².
  for (const char* spec : {"bash:3", "examples/bash.game"}) {
    EXPECT_EQ(sum_losing(Game(spec), {.upto = 8 * index, .where = "n % 8 != 0"}, patient),
              4 * index * index)
        << spec;
  }
}

TEST(Planning, AnyOtherConditionIsTestedOnTheMembers) {
  const Game game("tests/samples/rules/chomp.game");
  EXPECT_EQ(losing_list(game, {.upto = 20'000, .where = "a * b == 10001 * 10000 or b * b == 49"}),
            (std::vector<Position>{{8, 7}, {10'001, 10'000}}));
}

TEST(Planning, ACatalogueNameGetsProofsAsARuleFileDoes) {
  for (const char* spec : {"subtract:powers2", "examples/powers-of-two.game"}) {
    Solver solver(patient);
    for (int more = 0; more < 4; ++more) {
      const Number heap = parse_number("10^250") + more;
      const Answer answer = solver.solve(Game(spec), {heap}, {.max_moves = 1});
      EXPECT_EQ(answer.winner == Player::second, heap % 3 == 0) << spec;
      EXPECT_EQ(answer.basis, Basis::proved);
    }
    EXPECT_EQ(count_losing(Game(spec), {.upto = parse_number("3*10^40")}, patient),
              parse_number("10^40+1"));
  }
}

TEST(Planning, HeapsCountedByValueEqualHeapsListed) {
  for (const char* spec : {"nim", "bash:3", "subtract:2,5", "subtract:squares", "kayles", "grundy",
                           "lasker", "examples/divisors.game", "examples/half.game"}) {
    for (const bool misere : {false, true}) {
      const Game game(spec, {.misere = misere});
      Oracle oracle;
      for (const auto& [top, heaps] : {std::pair<int, std::size_t>(7, 2), {5, 3}, {3, 4}}) {
        Number count = 0;
        Number sum = 0;
        for (const Position& p : box(top, heaps)) {
          if (!std::is_sorted(p.begin(), p.end()) || oracle.wins(game.parts(p))) continue;
          ++count;
          for (const Number& n : p) sum += n;
        }
        const LosingQuery query = {.upto = top, .heaps = heaps};
        EXPECT_EQ(count_losing(game, query, patient), count)
            << spec << " " << heaps << " " << misere;
        EXPECT_EQ(sum_losing(game, query, patient), sum) << spec << " " << heaps << " " << misere;
      }
    }
  }
}

TEST(Planning, HeapsAreCountedByValueWhereNoListCould) {
  // Each of the six values belongs to m heaps, and a losing pair has one value twice.
  const Number m = parse_number("10^20");
  const Game bash("bash:5");
  EXPECT_EQ(count_losing(bash, {.upto = 6 * m - 1, .heaps = 2}, patient), 3 * m * (m + 1));
  EXPECT_EQ(count_losing(bash, {.upto = 6 * m - 1, .heaps = 2, .where = "a < b"}, patient),
            3 * m * (m - 1));

  const Game squares("subtract:squares");
  std::map<Number, Number> heaps_by_value;
  Number pairs = 0;
  for_each_grundy(squares, 100'000,
                  [&](const Position&, const Number& value) { pairs += ++heaps_by_value[value]; });
  EXPECT_EQ(count_losing(squares, {.upto = 100'000, .heaps = 2}, patient), pairs);

  // Below a power of two, any two heaps of Nim have one third. Sorted, with the triples (0, x, x).
  const Number n = Number(1) << 60;
  EXPECT_EQ(count_losing(Game("nim"), {.upto = n - 1, .heaps = 3}, patient),
            (n - 1) * (n - 2) / 6 + n);
}

TEST(Planning, AQuickProofComesBeforeALongSearch) {
  EXPECT_LT(work_of_verdict(Game("examples/wythoff.game"), {3'000'000, 4'000'000}, true),
            one_second);
}

TEST(Planning, AVerdictStopsAtOneGoodMove) {
  const Game game =
      Game::from_rules("position n\ntake (k) for k in 1..n if gcd(k, n) == 1 or k == n");
  EXPECT_LT(work_of_verdict(game, {5'000'000}, true), one_second);
}

TEST(Planning, FewPositionsInReachAreSearchedThoughTheirBoxIsVast) {
  const Game game =
      Game::from_rules("position a, b, c, d, e\ntake (1, 1, 1, 1, 1)\ntake (1, 1, 1, 1, 3)");
  const std::vector<Part> parts = game.parts({90, 90, 90, 90, 100});
  const Answer answer = Solver({.max_seconds = std::nullopt, .max_memory = 1 << 24}).solve(parts);
  EXPECT_EQ(answer.basis, Basis::search);
  EXPECT_EQ(answer.moves, Oracle().winning_moves(parts));
}

TEST(Planning, AHopelessQuestionIsRefusedWithoutWaitingForTheClock) {
  const Game game = Game::from_rules(
      "position a, b\ntake (k, 0) for k in squares\ntake (k, k) for k in primes\ntake (0, k) for k "
      "in cubes");
  const std::string refusal = error_of<LimitError>(
      [&] { count_losing(game, {.upto = parse_number("10^16")}, {.max_seconds = 250}); });
  EXPECT_TRUE(contains(refusal, "far beyond search"));
  EXPECT_FALSE(contains(refusal, "`guess`"));
}

TEST(Planning, ARefusalSaysWhenAGuessWouldAnswer) {
  const Game game("examples/divisors.game");
  const Limits limits = {.max_seconds = 250};
  const Limits guessing = {.max_seconds = 250, .guess = [](std::string_view) {}};
  for (const char* heap : {"10^18", "2^101"}) {
    const Position position = {parse_number(heap)};
    EXPECT_TRUE(
        contains(error_of<LimitError>([&] { Solver(limits).winner(game, position); }), "`guess`"))
        << heap;
    EXPECT_EQ(Solver(guessing).winner(game, position),
              heap[0] == '2' ? Player::second : Player::first);
  }
}

TEST(Planning, AConjectureServesCountsToo) {
  // The losing heaps are 0, 1, 3, 7, ..., but the prover cannot follow `gcd`.
  const Game game = Game::from_rules("position n\ntake (k) for k in 1..n / 2 if gcd(k, n) > 0");
  const LosingQuery query = {.upto = parse_number("2^80")};
  EXPECT_TRUE(contains(
      error_of<LimitError>([&] { count_losing(game, query, {.max_seconds = 250}); }), "`guess`"));
  int told = 0;
  EXPECT_EQ(
      count_losing(game, query, {.max_seconds = 250, .guess = [&](std::string_view) { ++told; }}),
      81);
  EXPECT_EQ(told, 1);
}

TEST(Planning, AnExplanationPutsTheNumbersIntoTheTheorem) {
  const Game game("tests/samples/rules/chomp.game");
  const std::string formula = discover(game, {.limits = patient}).formula.value();
  for (const int b : {416, 300}) {
    const std::string text = to_text(Solver(patient).solve(game, {417, b}, {.explain = true}));
    std::string filled;
    for (const char c : formula)
      filled += c == 'a' ? "417" : c == 'b' ? std::to_string(b) : std::string(1, c);
    EXPECT_TRUE(contains(text, formula));
    EXPECT_TRUE(contains(text, filled));
    EXPECT_TRUE(contains(text, b == 416 ? "true" : "false"));
  }
}

}  // namespace
}  // namespace boyi
