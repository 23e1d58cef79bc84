// The long search for a period, which may take days. It reports how far it has come.
#include "base/phrase.hpp"
#include "base/system.hpp"
#include "heaps/long_run.hpp"
#include "plan/method.hpp"

namespace boyi {
namespace {

class LongPeriodSearch final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.in<UntilPeriod>() != nullptr && game().ruleset().heap_rules(budget()) != nullptr;
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::sure();
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const PeriodOptions& options = *goal.in<UntilPeriod>()->options;
    auto report = std::make_shared<Period>(Period{game().name(), options.outcomes});
    if (options.stats) report->stats.emplace();
    Fact fact = fact_for(goal, report);
    fact.prepare = [this, &options, report] { search(options, *report); };
    return fact;
  }

 private:
  void search(const PeriodOptions& options, Period& report) {
    const HeapRules& heap = *game().ruleset().heap_rules(budget());
    HeapTable table(heap, budget(), options.outcomes, usable_threads(options.table.threads));
    std::optional<std::uint64_t> count;
    if (options.upto && is_small(*options.upto)) count = to_word(*options.upto) + 1;
    const bool has_end = count || table.may_prove_period() || options.table.limits.max_seconds;
    if (!has_end && options.table.checkpoint.empty()) {
      report.limit =
          phrase(
              "boyi has no theorem that could prove one here; `upto` works out the values all the "
              "same")
              .spelled();
      return;
    }

    PeriodSearch search(table, count, budget(), usable_threads(options.table.threads));
    try {
      search_with_checkpoint(search, table, options.table, budget());
      Period finished = report;
      search.report(finished, budget());
      report = std::move(finished);
    } catch (const LimitError& error) {
      report.limit = error.what();
      report.stopped = true;
      // The caller's limits have been reached, and the work so far is still to be reported.
      Budget afterwards({.max_seconds = std::nullopt});
      search.report(report, afterwards);
    }
  }
};

}  // namespace

extern const MethodMaker by_period_search = make_method<LongPeriodSearch>;

}  // namespace boyi
