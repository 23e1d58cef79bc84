// Taking p to q counters, the values have the period p + q. That needs no table, so q may be huge.
#include "methods/prover.hpp"

namespace boyi {
namespace {

/// A shorter range is left to a table, which also has the statistics of its values.
constexpr int longest_tabulated_range = 1'000'000;

class RangePeriod final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const UntilPeriod* report = goal.in<UntilPeriod>();
    const bool wants_proof = is_about_period(goal) && goal.weakest >= Basis::proved;
    if (report == nullptr && !wants_proof) return false;
    const HeapRules* heap = game().ruleset().heap_rules(budget());
    if (!closed_ && heap != nullptr) closed_ = Periodic::closed_form(*heap);
    if (!closed_) return false;
    return report == nullptr ||
           (*heap->reach() > longest_tabulated_range && !report->options->upto);
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return goal.in<UntilPeriod>() != nullptr ? Cost::sure() : Cost::attempt();
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    if (const UntilPeriod* report = goal.in<UntilPeriod>())
      return fact_for(goal, report_for(*report->options));
    return certified_period(goal, *closed_, budget());
  }

 private:
  std::shared_ptr<Period> report_for(const PeriodOptions& options) const {
    auto report = std::make_shared<Period>(Period{game().name(), options.outcomes});
    if (options.stats) report->stats.emplace();
    report->preperiod = 0;
    report->period = closed_->period;
    if (options.outcomes) return report;
    report->max_grundy = (*closed_)[closed_->period - 1];
    report->max_at = *report->max_grundy * closed_->stair;
    return report;
  }

  std::optional<Periodic> closed_;
};

}  // namespace

extern const MethodMaker by_range_period = make_method<RangePeriod>;

}  // namespace boyi
