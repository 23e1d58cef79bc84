// Nothing that a planner keeps is left half made: broken off anywhere and asked again, it answers
// as a fresh one does.
#include "support/planning.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

/// Gives its answer as text.
using Query = std::function<std::string(Planner&)>;

/// The basis is left out, as a second attempt may well find another way.
Query solving(const std::vector<Part>& parts) {
  return [=](Planner& planner) {
    const Answer answer = solve(planner, parts, {.max_moves = 20, .count_moves = true});
    return testing::PrintToString(answer.winner == Player::first) + " " +
           answer.move_count->get_str() + " " + testing::PrintToString(answer.moves);
  };
}

Query solving(const Game& game, const Position& numbers) { return solving(game.parts(numbers)); }

Query summing_losing(const Game& game, std::optional<std::size_t> heaps, const Number& upto) {
  return [=](Planner& planner) {
    const Space space(game, heaps);
    Number sum;
    const Selection selection = {space, std::nullopt, {upto}, Selection::Purpose::sum};
    planner.answer(Goal::of<SelectedSet>(game, Quantity::outcome, Selected{&selection}),
                   [&](const Fact& fact) { sum = fact.as<SelectedSet>().make()->sum({upto}); });
    return sum.get_str();
  };
}

/// Breaks the query off at about `cuts` points, or at every poll if it has fewer.
void expect_recovery(const Query& query, Work cuts) {
  Planner fresh(patient, method_table());
  const std::string expected = query(fresh);
  const Work total = fresh.budget().spent();

  int interrupted = 0;
  Planner battered(patient,
                   method_table());  // It is broken off every time, and keeps all the debris.
  for (Work allowance = 1; allowance < total;) {
    Planner planner(patient, method_table());
    if (planner.budget().within(allowance, [&] { query(planner); })) break;
    ++interrupted;
    const Work reached = planner.budget().spent();
    ASSERT_EQ(query(planner), expected) << "after " << allowance << " of " << total;
    battered.budget().within(allowance, [&] { EXPECT_EQ(query(battered), expected) << allowance; });
    // The tables are set up in the first polls, so the steps start small.
    allowance = std::max(reached, allowance) + 1 + std::min(total / cuts, 3 * allowance);
  }
  EXPECT_EQ(query(battered), expected);
  EXPECT_GE(interrupted, 3) << expected;
}

/// The same with an allocation that fails, as more and more of the memory is left free.
void expect_recovery_from_memory(const Query& query) {
  Planner fresh(patient, method_table());
  const std::string expected = query(fresh);
  int interrupted = 0;
  for (std::size_t room = 64; room < patient.max_memory; room *= 2) {
    Planner planner(patient, method_table());
    const std::size_t ballast = patient.max_memory - room;
    if (!planner.budget().has_memory(static_cast<double>(ballast))) continue;
    planner.budget().charge(ballast);
    const bool finished = planner.budget().within(
        20 * millisecond, [&] { EXPECT_EQ(query(planner), expected) << room; });
    if (finished) break;
    ++interrupted;
    planner.budget().refund(ballast);
    ASSERT_EQ(query(planner), expected) << "after " << room << " bytes";
  }
  EXPECT_GT(interrupted, 0);
}

std::vector<Part> misere_parts(const std::vector<std::pair<const char*, Position>>& items) {
  std::vector<Part> parts;
  for (const auto& [spec, numbers] : items) {
    for (Part& part : Game(spec, {.misere = true}).parts(numbers)) parts.push_back(std::move(part));
  }
  return parts;
}

TEST(Interrupted, MisereSums) {
  expect_recovery(solving(misere_parts({{"kayles", {3, 4}}})), 100'000);
  expect_recovery(solving(misere_parts({{"wythoff", {1, 2}}, {"nim", {2}}})), 100'000);
  expect_recovery(
      solving(misere_parts({{"grundy", {9}}, {"examples/half.game", {6}}, {"dawson", {5}}})), 100);
  expect_recovery_from_memory(solving(misere_parts({{"kayles", {9, 7}}})));
}

TEST(Interrupted, Search) {
  expect_recovery(solving(Game("examples/divisors.game"), {24}), 100'000);
  expect_recovery(solving(Game("examples/maharaja.game", {.misere = true}), {20, 30}), 100);
  expect_recovery(solving(Game("examples/divisors.game"), {300, 77}), 100);
  expect_recovery(solving(Game("examples/no-repeats.game"), {14, 15}), 100);
  expect_recovery_from_memory(solving(Game("examples/divisors.game"), {300, 77}));
  expect_recovery_from_memory(solving(Game("examples/maharaja.game", {.misere = true}), {20, 30}));
}

TEST(Interrupted, TablesOfTheorems) {
  std::vector<Part> sum = Game("wythoff").parts({40, 50});
  sum.push_back({Game("nim"), {7}});
  expect_recovery(solving(sum), 100);
  expect_recovery(solving(Game("fibonacci:3"), {parse_number("10^20")}), 100);
  expect_recovery(solving(Game("wythoff:2,3"), {parse_number("10^20"), parse_number("10^30")}),
                  100);
  expect_recovery_from_memory(solving(sum));
}

TEST(Interrupted, HeapTables) {
  expect_recovery(solving(Game("kayles"), {parse_number("10^30")}), 100);
  expect_recovery(solving(Game("grundy"), {5000, 1234}), 30);
  expect_recovery(solving(Game("officers"), {5000}), 30);
  expect_recovery(solving(Game("subtract:squares"), {20'000, 99}), 30);
  expect_recovery(solving(Game("subtract:2..70,150"), {parse_number("10^30")}), 30);
  expect_recovery(summing_losing(Game("subtract:primes"), 1, 20'000), 30);
  expect_recovery(summing_losing(Game("dawson"), 2, parse_number("10^20")), 30);
  expect_recovery_from_memory(solving(Game("grundy"), {2000, 1234}));
  expect_recovery_from_memory(solving(Game("subtract:2..70,150"), {parse_number("10^30")}));
}

TEST(Interrupted, TheSieve) {
  const Game game("examples/maharaja.game");
  expect_recovery(
      [&](Planner& planner) {
        // The second box is larger, so the sieve is also broken off while it has an older one.
        const auto solved = [&](int side) {
          const Box box = {{side - 1, side - 1}, 1.0 * side * side};
          return *planner.find_as<Sample>(
              Goal::of<Sample>(game, Quantity::outcome, box, Basis::search));
        };
        const Sample small = solved(100);
        const Sample large = solved(200);
        return std::string(small.members.begin(), small.members.end()) +
               std::string(large.members.begin(), large.members.end());
      },
      300);
  expect_recovery(summing_losing(game, std::nullopt, 1500), 8);
  expect_recovery(solving(game, {900, 1000}), 5);
}

TEST(Interrupted, Proofs) {
  const Number huge = parse_number("10^30");
  expect_recovery(solving(Game("examples/half.game"), {huge}), 12);
  expect_recovery(solving(Game("tests/samples/rules/chomp.game"), {2 * huge, huge}), 12);
  expect_recovery(summing_losing(Game("examples/wythoff.game"), std::nullopt, huge), 8);
}

TEST(Interrupted, TheSearchForAFormula) {
  const Game game("tests/samples/rules/mark-3.game");
  expect_recovery(
      [&](Planner& planner) -> std::string {
        const auto theorem = find_quickly<Pattern>(planner, game);
        EXPECT_NE(theorem, nullptr);
        return theorem != nullptr ? theorem->wording().spelled() : "";
      },
      25);
}

}  // namespace
}  // namespace boyi
