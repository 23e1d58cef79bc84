// The planner's table: each row is one ability, and a fact that one command finds serves all.
#include "support/planning.hpp"
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

const char* const nim_from_rules = "position n\ntake (k) for k in 1..";
const char* const one_two_k =
    "param k = 3\nrequire k >= 3\nposition n\ntake (t) for t in {1, 2, k}";

std::vector<MethodRow> table_without(std::string_view name) {
  std::vector<MethodRow> rows(method_table().begin(), method_table().end());
  EXPECT_EQ(std::erase_if(rows, [&](const MethodRow& row) { return row.name == name; }), 1U);
  return rows;
}

/// Whether the position is answered within some work.
bool is_answered(std::span<const MethodRow> table, const Game& game, const Position& numbers) {
  Planner planner(patient, table);
  return planner.budget().within(300 * millisecond, [&] { winner_of(planner, game, numbers); });
}

TEST(MethodTable, ARowIsOneAbility) {
  const Number huge = parse_number("10^30");
  const std::map<std::string, std::pair<Game, Position>> needs = {
      {"theorem", {Game("fibonacci:7"), {huge}}},
      {"ferguson", {Game::from_rules(nim_from_rules, {.misere = true}), {huge, huge, 3}}},
      {"backward search", {Game::from_rules("position n\nmove (1 - n)", {.draws = true}), {1}}},
      {"member of family", {Game::from_rules(one_two_k, {.settings = {{"k", "3e12"}}}), {huge}}},
      {"heap table", {Game("octal:0.356"), {huge}}}};
  for (const auto& [missing, unused] : needs) {
    const std::vector<MethodRow> table = table_without(missing);
    for (const auto& [needed, question] : needs)
      EXPECT_EQ(is_answered(table, question.first, question.second), needed != missing)
          << missing << ", " << needed;
  }
}

TEST(MethodTable, SearchStandsInForAMissingTable) {
  const std::vector<MethodRow> table = table_without("heap table");
  Planner planner(patient, table);
  EXPECT_EQ(value_of(planner, {Game("kayles"), {27}}), 8);
}

TEST(Trace, NamesTheGoalTheMethodsAndTheFact) {
  std::string lines;
  Limits limits = patient;
  limits.trace = [&](std::string_view line) { lines.append(line).append("\n"); };
  Solver(limits).winner(Game("examples/wythoff.game"), {parse_number("10^30"), 5});
  EXPECT_TRUE(lines.starts_with("goal: the outcome at 1000000000000000000000000000000 5 in "));
  EXPECT_TRUE(contains(lines, "ms of work, found certificate, proved\n"));
  EXPECT_TRUE(lines.ends_with("used verdicts, proved\n"));

  // Work is counted, so a second run tries the very same.
  const std::string first = std::exchange(lines, "");
  Solver(limits).winner(Game("examples/wythoff.game"), {parse_number("10^30"), 5});
  EXPECT_EQ(lines, first);
}

TEST(Ferguson, AgreesWithSearchOfWholeSums) {
  for (const char* moves : {"take (k) for k in 1..", "take (k) for k in 3..n",
                            "take (k) for k in 1.. if k % 3 == 1", "move (j) for j in 0..n - 2",
                            "take (k) for k in primes if k > 2", "take (k * k) for k in 2..",
                            // These are no subtraction games.
                            "take (k) for k in 1..n / 2", "take (k) for k in 1..3 if n != 4",
                            "take (2)\nmove (0) if n == 5"}) {
    const Game game = Game::from_rules(std::string("position n\n") + moves, {.misere = true});
    Solver solver(patient);
    Oracle oracle;
    for (const Position& heaps : box(8, 3)) {
      const std::vector<Part> parts = game.parts(heaps);
      ASSERT_EQ(solver.winner(game, heaps) == Player::first, oracle.wins(parts))
          << moves << to_string(heaps);
      ASSERT_EQ(solver.solve(parts).moves, oracle.winning_moves(parts))
          << moves << to_string(heaps);
    }
  }
}

TEST(Ferguson, TakesOnlyAmountsThatAreTheSameForEveryHeap) {
  const auto has_values = [](const std::string& moves) {
    Planner planner(patient, method_table());
    return value_of(planner, {Game::from_rules("position n\n" + moves, {.misere = true}), {5}})
        .has_value();
  };
  EXPECT_TRUE(has_values("move (j) for j in 0..n - 1"));
  EXPECT_TRUE(has_values("take (k) for k in 1..min(n, 7) if k != 4"));
  EXPECT_FALSE(has_values("take (k) for k in 1..n if n != 10^30"));
  EXPECT_FALSE(has_values("take (k) for k in 1..n - 1"));
  EXPECT_FALSE(has_values("take (1)\nlose if n == 3"));
}

TEST(WalshHadamard, AgreesWithAListOfEveryKind) {
  for (const char* spec : {"nim", "subtract:2,5", "kayles"}) {
    for (const bool misere : {false, true}) {
      const Game game(spec, {.misere = misere});
      for (int kind = 0; kind < 8; ++kind) {
        LosingQuery query = {.upto = 5,
                             .heaps = 4,
                             .winning = (kind & 1) != 0,
                             .ordered = (kind & 2) != 0,
                             .from = kind / 4};
        const std::vector<Position> listed = losing_list(game, query);
        Number sum = 0;
        for (const Position& heaps : listed) sum = std::accumulate(heaps.begin(), heaps.end(), sum);
        EXPECT_EQ(count_losing(game, query, patient), listed.size()) << spec << misere << kind;
        query.mod = 24;
        EXPECT_EQ(sum_losing(game, query, patient), sum % 24) << spec << misere << kind;
      }
    }
  }
}

TEST(WalshHadamard, TakesAnyCountOfHeaps) {
  // With heaps of 0 to 3, a quarter of all rows lose. With 0 and 1, the even counts of 1s do.
  const Game nim("nim");
  EXPECT_EQ(count_losing(nim, {.upto = 3, .heaps = 100, .ordered = true}), Number(1) << 198);
  EXPECT_EQ(count_losing(nim, {.upto = 3, .heaps = 1'000'000'000, .ordered = true, .mod = 24}), 16);
  EXPECT_EQ(count_losing(nim, {.upto = 1, .heaps = 1000}), 501);
  EXPECT_THROW(count_losing(nim, {.upto = 3, .heaps = 1'000'000'000, .ordered = true}), LimitError);
  EXPECT_THROW(count_losing(nim, {.upto = 3, .heaps = 27, .where = "a < b"}), InputError);
  EXPECT_THROW(losing_list(nim, {.upto = 3, .heaps = 27}), InputError);
}

TEST(Families, GiveEachMemberItsCountAndItsSum) {
  // With k a multiple of 3, the heaps that lose are the multiples of 3 below k, in each turn of k
  // + 1.
  const Number k = parse_number("3e12");
  const Game game = Game::from_rules(one_two_k, {.settings = {{"k", k.get_str()}}});
  const Number each = k / 3;
  const LosingQuery two_turns = {.upto = 2 * (k + 1) - 1};
  EXPECT_EQ(count_losing(game, two_turns, patient), 2 * each);
  EXPECT_EQ(sum_losing(game, two_turns, patient), 3 * each * (each - 1) + each * (k + 1));
  EXPECT_EQ(losing_list(game, {.nth = each}), std::vector<Position>{{k + 1}});
}

}  // namespace
}  // namespace boyi
