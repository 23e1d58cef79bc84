// The losing heaps of a subtraction game need one bit for each heap, and often repeat far sooner
// than its Grundy values.
#include "heaps/heap_values.hpp"
#include "methods/estimates.hpp"

namespace boyi {
namespace {

class TableOfOutcomes final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<PositionSet>() || goal.in<Box>() == nullptr || goal.width() != 1) return false;
    const HeapRules* heap = game().misere() ? nullptr : game().ruleset().heap_rules(budget());
    if (!table_ && heap != nullptr && heap->is_subtraction()) {
      table_.emplace(*heap, budget(), true);
      losing_ = table_heaps(*table_, 0, budget());
    }
    return table_.has_value();
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return cost_of_table(*table_, goal);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    return fact_everywhere(goal, losing_);
  }

 private:
  std::optional<HeapTable> table_;
  std::shared_ptr<PositionSet> losing_;
};

}  // namespace

extern const MethodMaker by_outcome_table = make_method<TableOfOutcomes>;

}  // namespace boyi
