#include "heaps/period_search.hpp"
#include "heaps/window_text.hpp"
#include "language/recognise.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

constexpr WindowOptions no_windows = {.least_table = std::size_t{1} << 40};
constexpr WindowOptions tiny_windows = {
    .least_table = 16, .table_per_window = 3, .least_gain = 1, .depth = 1};

/// One search, with what it needs.
struct OctalRun {
  OctalRun(const std::string& spec, std::optional<std::uint64_t> count,
           const WindowOptions& options, unsigned threads = 1, const Limits& limits = patient)
      : budget(limits),
        rules(recognise_heap_game(*Game(spec).ruleset().file(), budget).value()),
        table(rules, budget),
        search(table, count, budget, threads, options) {}

  std::string result() {
    search.run([&] { used_windows = used_windows || search.windows() != nullptr; });
    Period period;
    period.stats.emplace();
    search.report(period, budget);
    return to_json(period);
  }

  Budget budget;
  HeapRules rules;
  HeapTable table;
  PeriodSearch search;
  bool used_windows = false;
};

TEST(Windows, GiveWhatTheWholeTableGives) {
  // The first have their last rare heap late, so that windows start too soon and must give way.
  std::vector<std::string> specs = {"octal:0.376", "octal:0.56",  "octal:0.127", "octal:0.106",
                                    "octal:0.454", "octal:0.104", "octal:0.156", "octal:0.165",
                                    "octal:0.356", "octal:0.644", "octal:0.055", "grundy"};
  for (int code = 3; code < 1024; code += 11)
    specs.push_back(fmt::format("octal:{}.{:03o}", code / 512 * 4, code % 512));
  int in_windows = 0;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    const std::uint64_t count = i < 12 ? 100'001 : 8000;
    OctalRun windows(specs[i], count, tiny_windows, 1 + i % 2);
    ASSERT_EQ(windows.result(), OctalRun(specs[i], count, no_windows).result()) << specs[i];
    in_windows += windows.used_windows ? 1 : 0;
  }
  EXPECT_GE(in_windows, 30);
}

// Gangolli and Plambeck, 1989.
TEST(Windows, FindAPublishedPeriod) {
  OctalRun run("octal:0.16", std::nullopt, tiny_windows);
  const std::string result = run.result();
  EXPECT_TRUE(contains(result, R"("preperiod":"105351","period":"149459")"));
  EXPECT_TRUE(run.used_windows);
  EXPECT_EQ(result, OctalRun("octal:0.16", std::nullopt, no_windows).result());
}

TEST(Windows, StopAtTheFirstHeapThatTheyCannotDecide) {
  constexpr std::size_t count = 30'000;
  int stops = 0;
  for (const char* spec : {"octal:0.376", "octal:0.354", "octal:0.127", "octal:0.56", "octal:0.16",
                           "octal:0.356", "octal:0.644", "octal:0.156", "octal:0.055"}) {
    OctalRun whole(spec, count, no_windows);
    whole.result();
    const ValueTable& truth = whole.table.values();
    const Octal& octal = *whole.table.rules().octal();
    const ValueClasses classes =
        ValueClasses().improved(octal, Census::of(truth, truth.size()).counts);
    // A table that ends before the rare heaps do, or after.
    ValueTable start(false, whole.budget);
    start.reserve(truth.size());
    for (std::size_t heap = 0, last_rare = 0; heap < truth.size(); ++heap) {
      start.push(truth[heap]);
      if (!classes.is_common(truth[heap], heap)) last_rare = heap;
      if (heap != 2 * (last_rare + octal.digits.size()) + 1) continue;
      WindowRun run(octal, WindowRule(octal, classes, start, heap + 1), start, 1, whole.budget);
      if (!run.reach(truth.size(), 1, {})) {
        ++stops;
        EXPECT_FALSE(run.classes().is_common(truth[run.size()], run.size())) << spec;
      }
      EXPECT_EQ(run.history().census().counts, Census::of(truth, run.size()).counts) << spec;
    }
  }
  EXPECT_GT(stops, 0);
}

TEST(Windows, ResumeFromTheirText) {
  const std::string expected = OctalRun("octal:0.16", std::nullopt, no_windows).result();
  for (const std::uint64_t stop : {70'000, 200'001, 260'000, 400'000}) {
    OctalRun first("octal:0.16", stop, tiny_windows);
    first.result();
    ASSERT_NE(first.search.windows(), nullptr);
    const std::string text = write_windows(*first.search.windows());
    OctalRun second("octal:0.16", std::nullopt, tiny_windows);
    second.table.reach(first.table.values().size());
    EXPECT_FALSE(second.search.resume(std::string_view(text).substr(0, text.size() - 1)));
    ASSERT_TRUE(second.search.resume(text));
    EXPECT_EQ(second.result(), expected) << stop;
  }
}

TEST(Windows, NeedNoMemoryForTheHeapsTheyPass) {
  OctalRun run("octal:0.106", 6'000'000, {}, 1, {.max_seconds = {}, .max_memory = 3 << 20});
  EXPECT_TRUE(contains(run.result(), R"("computed":6000000)"));
}

}  // namespace
}  // namespace boyi
