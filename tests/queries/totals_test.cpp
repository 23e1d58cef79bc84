// Selections and totals of `losing`, against the oracle. A small box is answered by search. The
// same box, cut by `where` from one of side 10^18, can be answered by an automaton only.
#include <algorithm>
#include <numeric>

#include "language/evaluator.hpp"
#include "model/space.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

const Number far_away("1000000000000000000");

struct TotalsCase {
  Game game;
  std::size_t heaps;
  int top;
};

/// The position with its defaults, then its least and its largest winning take.
struct TotalsRow {
  Position numbers;
  bool wins;
  Position slots;
};

std::vector<TotalsRow> rows_by_oracle(const TotalsCase& one) {
  const auto size = [&](const Position& part) {
    const auto defaults = static_cast<Word>(one.game.ruleset().shape.defaults);
    return std::accumulate(part.begin(), part.end() - defaults, Number(0));
  };
  Oracle oracle;
  std::vector<TotalsRow> rows;
  for (const Position& numbers : box(one.top, one.heaps)) {
    if (!has_position(one.game, numbers)) continue;
    const std::vector<Part> parts = one.game.parts(numbers);
    std::set<Number> takes;
    for (const Move& move : oracle.winning_moves(parts)) {
      Number fall = size(parts[move.part].position);
      for (const Position& part : move.to) fall -= size(part);
      takes.insert(abs(fall));
    }
    if (takes.empty()) takes.insert(0);
    Position slots = one.game.ruleset().shape.defaults > 0 ? parts[0].position : numbers;
    slots.insert(slots.end(), {*takes.begin(), *takes.rbegin()});
    rows.push_back({numbers, oracle.wins(parts), slots});
  }
  std::ranges::sort(rows, {}, [](const TotalsRow& row) {
    return std::pair(std::ranges::max(row.numbers), row.numbers);
  });
  return rows;
}

void expect_totals(const TotalsCase& one, bool by_automaton, int rounds) {
  const Space space(one.game, one.heaps);
  const std::vector<TotalsRow> rows = rows_by_oracle(one);
  const std::string& x = space.names().front();
  const std::string& y = space.all_names().back();
  const std::vector<std::string> totals = {"most",
                                           "3 * least - " + y + " + 7",
                                           fmt::format("({} - 5) / 2 + max(most, {})", x, y),
                                           fmt::format("{} * {} + least * most", x, y),
                                           "2 - " + x,
                                           "5 + least - 9 * most + 2 * " + x,
                                           "least"};
  std::mt19937 random(one.top);
  Budget budget;
  for (int round = 0; round < rounds; ++round) {
    LosingQuery query{.upto = one.top,
                      .heaps = one.heaps,
                      .winning = round % 3 != 2,
                      .ordered = random() % 2 == 0,
                      .from = random() % 3};
    std::string where = random() % 3 == 0 ? x + " % 3 != 1" : "0 < 1";
    if (by_automaton) query.upto = far_away;
    for (std::size_t i = 0; by_automaton && i < one.heaps; ++i)
      where += fmt::format(" and {} <= {}", space.names()[i], one.top);
    if (where != "0 < 1") query.where = where;
    if (!by_automaton && random() % 3 == 0) query.first = random() % 12;
    const std::string& total = totals[round % totals.size()];
    SCOPED_TRACE(fmt::format("{}, misere {}, round {}: {} where {}", one.game.name(),
                             one.game.misere(), round, total, where));

    const Expr condition = space.parse(budget, where, "where");
    const Expr value = space.parse(budget, total, "total", {"least", "most"});
    std::vector<Position> members;
    Position values;
    Number sum = 0;
    for (const auto& [numbers, wins, slots] : rows) {
      if (wins != query.winning || std::ranges::min(numbers) < *query.from ||
          !is_true(condition, slots) ||
          (space.interchangeable() && !query.ordered && !std::ranges::is_sorted(numbers)) ||
          (query.first && *query.first == members.size()))
        continue;
      members.push_back(numbers);
      values.push_back(Evaluator(budget, slots).value(value));
      sum = std::accumulate(numbers.begin(), numbers.end(), sum);
    }
    EXPECT_EQ(total_losing(one.game, query, total, patient),
              std::accumulate(values.begin(), values.end(), Number(0)));
    if (by_automaton && round > 0) continue;  // Each question proves the pattern anew.
    EXPECT_EQ(losing_list(one.game, query), members);
    EXPECT_EQ(count_losing(one.game, query, patient), members.size());
    EXPECT_EQ(sum_losing(one.game, query, patient), sum);
    if (members.empty()) continue;
    query.first.reset();
    query.nth = members.size() / 2;
    EXPECT_EQ(total_losing(one.game, query, total, patient), values[members.size() / 2]);
  }
}

Game totals_example(const std::string& name, bool misere = false) {
  return Game("examples/" + name + ".game", {.misere = misere});
}

TEST(Totals, SearchAndClosedFormsAgreeWithTheOracle) {
  for (const bool misere : {false, true}) {
    const auto named = [&](const char* name) { return Game(name, {.misere = misere}); };
    const auto example = [&](const char* name) { return totals_example(name, misere); };
    for (const TotalsCase& one : std::vector<TotalsCase>{{named("nim"), 1, 9},
                                                         {named("nim"), 3, 5},
                                                         {named("bash:3"), 1, 30},
                                                         {named("bash:3"), 2, 9},
                                                         {named("subtract:1,3,4"), 1, 40},
                                                         {named("kayles"), 2, 6},
                                                         {named("wythoff"), 2, 12},
                                                         {named("wythoff:2,3"), 2, 12},
                                                         {named("euclid"), 2, 14},
                                                         {named("fibonacci"), 1, 25},
                                                         {named("fibonacci:1"), 1, 35},
                                                         {named("fibonacci:3"), 1, 60},
                                                         {named("fibonacci:7"), 1, 90},
                                                         {named("fibonacci:3"), 2, 9},
                                                         {named("count:3,20"), 1, 24},
                                                         {named("moore:2"), 3, 3},
                                                         {named("staircase"), 3, 3},
                                                         {example("squares"), 1, 40},
                                                         {example("chomp"), 2, 7},
                                                         {example("stairs"), 3, 3},
                                                         {example("corner"), 2, 9}})
      expect_totals(one, false, 21);
  }
}

TEST(Totals, AutomataAgreeWithTheOracle) {
  const Game unordered = Game::from_rules(
      "position a, b unordered\nrequire a + b != 5\ntake (k, 0) for k in 1..2\ntake (0, 3)");
  const Game rising = Game::from_rules("position n\nrequire n <= 30\nmove (n + k) for k in 1..3");
  for (const TotalsCase& one : std::vector<TotalsCase>{{Game("nim"), 3, 6},
                                                       {Game("nim", {.misere = true}), 2, 6},
                                                       {Game("wythoff"), 2, 14},
                                                       {Game("euclid"), 2, 21},
                                                       {Game("fibonacci"), 1, 30},
                                                       {Game("subtract:1,3,4"), 2, 12},
                                                       {Game("kayles"), 1, 12},
                                                       {totals_example("lasker"), 2, 7},
                                                       {totals_example("half"), 1, 40},
                                                       {totals_example("stairs"), 3, 3},
                                                       {unordered, 2, 9},
                                                       {rising, 1, 33}})
    expect_totals(one, true, 5);
}

TEST(Totals, AFrontOfAnAutomatonEndsInsideAShell) {
  const Game game("wythoff");
  LosingQuery query{.first = 5000, .winning = true, .ordered = true, .from = far_away * far_away};
  Number expected = 0;
  for (const Position& position : losing_list(game, query))
    expected += position[0] - 2 * position[1];
  EXPECT_EQ(total_losing(game, query, "a - 2 * b", patient), expected);
}

TEST(Totals, AStartCanLeaveFewOfEndlesslyMany) {
  const LosingQuery query{
      .first = far_away, .where = "a <= 1 or b <= 3", .winning = true, .from = 2};
  EXPECT_EQ(count_losing(Game("wythoff"), query, patient), 3);
}

// The values are those of Project Euler's problems 325, 366 and 409.
TEST(Totals, PublishedValues) {
  const Game euclid("euclid");
  EXPECT_EQ(sum_losing(euclid, {.upto = 10'000, .where = "0 < a < b"}, patient),
            Number("230312207313"));
  EXPECT_EQ(sum_losing(euclid, {.upto = far_away / 100, .where = "0 < a < b", .mod = 282'475'249},
                       patient),
            54'672'965);
  for (const Game& fibonacci : {Game("fibonacci"), totals_example("fibonacci-nim")}) {
    EXPECT_EQ(total_losing(fibonacci, {.upto = 100, .winning = true}, "most", patient), 728);
    EXPECT_EQ(total_losing(fibonacci, {.upto = far_away, .winning = true, .mod = 100'000'000},
                           "most", patient),
              88'351'299);
  }
  const LosingQuery distinct{.upto = 7,
                             .heaps = 3,
                             .where = "a != b and b != c and a != c",
                             .winning = true,
                             .ordered = true,
                             .from = 1};
  EXPECT_EQ(count_losing(Game("nim"), distinct, patient), 168);
}

TEST(Totals, HeapsAreCountedByAProvedGraphOfValues) {
  const LosingQuery pairs{.upto = far_away, .heaps = 2, .ordered = true};
  EXPECT_EQ(count_losing(totals_example("lasker"), pairs, patient), far_away + 1);
  // The value of a heap is the parity of its count of trailing zeros.
  const Game ruler = Game::from_rules("position n\nrequire n >= 1\nmove (n / 2) if n % 2 == 0");
  const Number top = (Number(1) << 60) - 1;
  const Number odd_values = top / 3;
  const Number even_values = top - odd_values;
  EXPECT_EQ(
      count_losing(ruler, {.upto = top, .heaps = 2, .winning = true, .ordered = true}, patient),
      2 * odd_values * even_values);
}

TEST(Totals, ClosedFormsStartAnywhere) {
  const Number step = far_away * far_away;
  const Game bash("bash:" + Number(step - 1).get_str());
  EXPECT_EQ(losing_list(bash, {.first = 2, .winning = true, .from = step - 1}),
            (std::vector<Position>{{step - 1}, {step + 1}}));
  EXPECT_EQ(count_losing(bash, {.upto = 5 * step, .from = step + 1}), 4);
  EXPECT_EQ(count_losing(bash, {.upto = 3, .winning = true, .from = 9}), 0);
  const Game pairs("wythoff:1,1000");
  EXPECT_EQ(count_losing(pairs, {.upto = step, .from = 1}),
            count_losing(pairs, {.upto = step}) - 1);
  // Only the heap of one counter has a move.
  EXPECT_EQ(losing_list(Game("octal:0.1"), {.first = 5, .winning = true}),
            std::vector<Position>{{1}});
}

TEST(Totals, ADrawIsNeitherLostNorWon) {
  const Game game = Game::from_rules("position n\ndraw if n == 3\ntake (1)");
  EXPECT_EQ(losing_list(game, {.upto = 9}), (std::vector<Position>{{0}, {2}}));
  EXPECT_EQ(losing_list(game, {.upto = 9, .winning = true}), std::vector<Position>{{1}});
  EXPECT_EQ(count_losing(game, {.upto = 9, .winning = true}), 1);
  EXPECT_EQ(total_losing(game, {.upto = 9, .winning = true}, "10 * n + most"), 11);
}

TEST(Totals, AnUnorderedListIsSortedWhateverTheOrderOfItsHeaps) {
  const Game game = Game::from_rules(
      "position h[] unordered\ntake k from h[i] for i in 0..len(h) - 1 for k in 1..");
  const LosingQuery query{.upto = 1, .heaps = 2, .winning = true, .ordered = true};
  EXPECT_EQ(total_losing(game, query, "100 * h[1] + 10 * h[0] + a"), 201);
}

TEST(Totals, NamesOfTheGameHideTheTakes) {
  const Game game = Game::from_rules("param most = 3\nposition n\ntake (k) for k in 1..most");
  EXPECT_EQ(total_losing(game, {.upto = 4, .winning = true}, "100 * most + least"), 906);
}

TEST(Totals, AModulusGivesANaturalNumberAndMistakesAreNamed) {
  const Game game("bash:3");
  EXPECT_EQ(total_losing(game, {.upto = 8, .mod = 5}, "0 - n"), 3);
  EXPECT_TRUE(contains(error_of([&] { count_losing(game, {.upto = 8, .mod = 0}); }), "`mod`"));
  EXPECT_TRUE(contains(error_of([&] { losing_list(game, {.upto = 8, .mod = 5}); }), "`mod`"));
  EXPECT_TRUE(contains(error_of([&] { total_losing(game, {.upto = 8}, "1 / n"); }), "`total`"));
  EXPECT_TRUE(
      contains(error_of([&] { count_losing(Game("nim"), {.winning = true}); }), "how many"));
}

}  // namespace
}  // namespace boyi
