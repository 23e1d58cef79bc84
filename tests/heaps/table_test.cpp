#include "heaps/heap_table.hpp"
#include "language/recognise.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

using GrundyRow = std::vector<std::uint32_t>;

/// The mex of the listed moves, heap by heap.
GrundyRow naive_values(const Game& game, Word count) {
  struct Marker : MoveSink {
    bool take(const MoveRun& run) override {
      for (Word move = 0; move < run.count; ++move) {
        seen[values[run.at(move, 0)] ^ (run.first.part_count() > 1 ? values[run.at(move, 1)] : 0)] =
            values.size();
      }
      return true;
    }
    GrundyRow values;
    std::vector<std::size_t> seen = std::vector<std::size_t>(1 << 16, 1 << 30);
  } marker;
  Budget budget({.max_seconds = std::nullopt});
  for (Word heap = 0; heap < count; ++heap) {
    game.ruleset().rules().moves({&heap, 1}, marker, budget);
    std::uint32_t mex = 0;
    while (marker.seen[mex] == marker.values.size()) ++mex;
    marker.values.push_back(mex);
  }
  return marker.values;
}

GrundyRow tabulated(const Game& game, Word count, const TableOptions& options = {}) {
  GrundyRow values;
  for_each_grundy(
      game, count - 1,
      [&](const Position&, const Number& value) {
        values.push_back(static_cast<std::uint32_t>(value.get_ui()));
      },
      options);
  return values;
}

std::string random_amounts(std::mt19937& random, unsigned top) {
  std::string spec = "subtract:" + std::to_string(1 + random() % top);
  for (auto i = 1 + random() % 6; i > 0; --i) {
    const auto low = 1 + random() % top;
    spec += fmt::format(",{}..{}", low, low + (random() % 3 == 0 ? random() % top : 0));
  }
  return spec;
}

TEST(HeapTable, SparseSpaceEqualsTheDefinition) {
  std::vector<std::string> specs = {
      "grundy",      "officers",   "treblecross",  "octal:0.127",
      "octal:0.376", "octal:0.06", "octal:4.0045", "octal:0.4" + std::string(61, '0') + "47"};
  std::mt19937 random(1);
  for (int i = 0; i < 12; ++i)
    specs.push_back(fmt::format("octal:{}.{:04o}", i % 4 == 0 ? 4 : 0, random() % 4096));
  unsigned threads = 1;
  for (const std::string& spec : specs) {
    threads = 3 - threads;
    EXPECT_EQ(tabulated(Game(spec), 6000, {.threads = threads}), naive_values(Game(spec), 6000))
        << spec;
  }
}

// Long enough for several tiles, for new masks, and for values that outgrow their codes.
TEST(HeapTable, SparseSpaceEqualsThePlainMethodOnLongTables) {
  constexpr std::size_t count = 20'000;
  for (const char* spec : {"grundy", "officers", "treblecross", "octal:0.165", "octal:0.3746"}) {
    const Game game(spec);
    Budget budget({.max_seconds = std::nullopt});
    const HeapRules rules = recognise_heap_game(*game.ruleset().file(), budget).value();
    ValueTable plain(false, budget);
    plain_octal({rules, plain, budget})->extend(count);
    for (const unsigned threads : {1, 3}) {
      HeapTable table(rules, budget, false, threads);
      table.reach(count);
      for (std::size_t heap = 0; heap < count; ++heap)
        ASSERT_EQ(table[heap], plain[heap]) << spec << " " << heap;
    }
  }
}

TEST(HeapTable, SubtractionMethodsEqualTheDefinition) {
  std::vector<std::string> specs = {"subtract:squares", "subtract:primes", "subtract:cubes",
                                    "subtract:1..700,2000..2100"};
  std::mt19937 random(2);
  for (int i = 0; i < 60; ++i) specs.push_back(random_amounts(random, 10U << i % 6));
  for (const std::string& spec : specs) {
    const Game game(spec);
    const GrundyRow expected = naive_values(game, 3000);
    ASSERT_EQ(tabulated(game, 3000), expected) << spec;
    Budget budget;
    const HeapRules rules = recognise_heap_game(*game.ruleset().file(), budget).value();
    HeapTable outcomes(rules, budget, true);
    outcomes.reach(expected.size());
    for (std::size_t heap = 0; heap < expected.size(); ++heap) {
      ASSERT_EQ(outcomes[heap], expected[heap] > 0 ? 1 : 0) << spec << " " << heap;
    }
  }
}

TEST(HeapTable, ValuesAreWidenedNotWrapped) {
  const GrundyRow wide = tabulated(Game("bash:70000"), 70'010);
  for (std::size_t heap = 0; heap < wide.size(); ++heap) ASSERT_EQ(wide[heap], heap % 70'001);

  // Short ranges, so the vector method starts, and values beyond its 12 bits.
  std::string spec = "subtract:1..4200";
  for (int i = 0; i < 300; ++i) spec += fmt::format(",{}", 10'000 + 2 * i);
  const GrundyRow outgrown = tabulated(Game(spec), 4300);
  for (std::size_t heap = 0; heap < outgrown.size(); ++heap) ASSERT_EQ(outgrown[heap], heap % 4201);
}

// From the tables of Tomek Czajka's octal-games.
TEST(HeapTable, APublishedLargestValue) {
  const Period period = find_period(Game("grundy"), {.upto = 65'535});
  EXPECT_EQ(period.max_grundy, Number(230));
  EXPECT_EQ(period.max_at, Number(45'668));
  EXPECT_FALSE(period.period);
}

/// The least period and preperiod that the values show.
std::pair<Number, Number> observed_period(const GrundyRow& values) {
  for (std::size_t period = 1; period < values.size() / 4; ++period) {
    std::size_t from = values.size() - period;
    while (from > 0 && values[from - 1] == values[from - 1 + period]) --from;
    if (from < values.size() / 2) return {from, period};
  }
  return {};
}

TEST(Period, IsLeastAndHoldsFarBeyondItsProof) {
  std::vector<std::string> specs = {"subtract:2", "subtract:1,2,5"};
  for (int code = 0; code < 1024; code += 7)
    specs.push_back(fmt::format("octal:{}.{:03o}", code / 512 * 4, code % 512));
  std::mt19937 random(3);
  for (int i = 0; i < 100; ++i) specs.push_back(random_amounts(random, 30));
  int proved = 0;
  for (const std::string& spec : specs) {
    const Game game(spec);
    GrundyRow values = naive_values(game, 1200);
    for (const bool outcomes : {false, spec[0] == 's'}) {
      for (std::uint32_t& value : values) value = outcomes ? std::min(value, 1U) : value;
      const Period period = find_period(game, {.upto = 290, .outcomes = outcomes});
      if (!period.period) continue;
      ++proved;
      ASSERT_EQ(std::pair(*period.preperiod, *period.period), observed_period(values)) << spec;
    }
  }
  EXPECT_GT(proved, 250);
}

TEST(Period, TheWindowDoesNotStartAtHeapZero) {
  int proved = 0;
  for (const char* code : {"octal:0.4", "octal:0.04", "octal:0.004", "octal:4.0"}) {
    // (0, 0) for a game that shows no period, of which none may be proved either.
    const auto truth = observed_period(naive_values(Game(code), 1200));
    for (int upto = 0; upto < 200; ++upto) {
      const Period found = find_period(Game(code), {.upto = upto});
      if (!found.period) continue;
      ++proved;
      ASSERT_EQ(std::pair(*found.preperiod, *found.period), truth) << code << " up to " << upto;
    }
  }
  EXPECT_GT(proved, 200);
}

TEST(Period, NeedsExactlyTheWindow) {
  EXPECT_FALSE(find_period(Game("kayles"), {.upto = 166}).period);
  EXPECT_EQ(
      to_json(find_period(Game("kayles"))),
      R"({"game":"kayles","basis":"proved","preperiod":"71","period":"12","computed":168,"max_grundy":8,"max_at":27,"stopped":false})");
}

// Gangolli and Plambeck (1989) for 0.127; Althöfer and Bültermann (1995) for the outcomes.
TEST(Period, PublishedValues) {
  const Period octal = find_period(Game("octal:0.127"));
  EXPECT_EQ(std::pair(*octal.preperiod, *octal.period), std::pair(Number(46'578), Number(4)));
  EXPECT_LT(octal.computed, 93'167 * 1.04);
  EXPECT_EQ(find_period(Game("subtract:10,40,121,161"), {.outcomes = true}).period, Number(61'291));
}

TEST(Period, OfARangeOfAnySize) {
  EXPECT_EQ(find_period(Game("subtract:7..10^30")).period, parse_number("10^30+7"));
}

TEST(HugeHeaps, MovesByThePeriodEqualMovesByTheRules) {
  for (const char* spec : {"kayles", "dawson", "octal:4.3", "octal:0.123", "subtract:2,5,7"}) {
    const Game game(spec);
    const GrundyRow values = naive_values(game, 1600);
    Solver solver;
    for (int heap = 1500; heap < 1600; heap += 3) {
      std::vector<Move> expected = Oracle::moves(game.parts({heap}));
      std::erase_if(expected, [&](const Move& move) {
        return values[move.to[0][0].get_ui()] !=
               (move.to.size() > 1 ? values[move.to[1][0].get_ui()] : 0);
      });
      const Answer answer = solver.solve(game, {heap}, {.max_moves = 60, .count_moves = true});
      EXPECT_EQ(answer.basis, Basis::proved);
      EXPECT_EQ(answer.move_count, Number(expected.size()));
      expected.resize(std::min<std::size_t>(expected.size(), 60));
      ASSERT_EQ(answer.moves, expected) << spec << " " << heap;
    }
  }
}

TEST(HugeHeaps, LosingHeapsByThePeriod) {
  const Game game("dawson");
  const GrundyRow values = naive_values(game, 2000);
  Number count = 0;
  Number sum = 0;
  for (std::size_t heap = 0; heap < values.size(); ++heap) {
    if (values[heap] != 0) continue;
    sum += heap;
    ASSERT_EQ(losing_list(game, {.nth = count++})[0][0], heap);
  }
  EXPECT_EQ(count_losing(game, {.upto = 1999}), count);
  EXPECT_EQ(sum_losing(game, {.upto = 1999}), sum);
  EXPECT_EQ(losing_list(Game("kayles"), {.first = 5}), std::vector<Position>(1, Position{0}));
}

TEST(HugeHeaps, WithoutAPeriodThereIsNoAnswer) {
  const auto refusal = [](const char* spec, const char* heap,
                          Limits limits = {.max_seconds = 250}) {
    return error_of<LimitError>([&] { Solver(limits).winner(Game(spec), {parse_number(heap)}); });
  };
  EXPECT_TRUE(contains(refusal("grundy", "10^30"), "far beyond search"));
  EXPECT_TRUE(contains(refusal("subtract:squares", "10^12"), "`max_memory`"));
  EXPECT_TRUE(contains(refusal("officers", "10^30", {.max_seconds = 250, .max_memory = 1 << 20}),
                       "no period has been proved"));
}

}  // namespace
}  // namespace boyi
