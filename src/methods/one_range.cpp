// Taking p to q counters, heap n has the Grundy value ⌊(n mod (p + q)) / p⌋.
#include "heaps/heap_values.hpp"
#include "model/periodic_set.hpp"
#include "plan/method.hpp"

namespace boyi {
namespace {

class OneRange final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.is_about_values() || game().misere()) return false;
    if (!goal.wants<Values>() && !goal.wants<HeapsByValue>()) return false;
    const HeapRules* heap = game().ruleset().heap_rules(budget());
    if (!closed_ && heap != nullptr) closed_ = Periodic::closed_form(*heap);
    return closed_.has_value();
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    constexpr double work_each = 100;
    const Box* box = goal.in<Box>();
    return Cost::sure(box != nullptr && goal.wants<Values>() ? work_each * box->count : 0);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    if (goal.wants<Values>()) return fact_everywhere(goal, stair_values(*closed_, budget()));
    const auto heaps = [this](std::uint32_t value) {
      return std::make_shared<PeriodicSet>(*closed_, value, budget());
    };
    return fact_everywhere(goal, std::make_shared<HeapsByValue>(HeapsByValue{heaps}));
  }

 private:
  std::optional<Periodic> closed_;
};

}  // namespace

extern const MethodMaker by_one_range = make_method<OneRange>;

}  // namespace boyi
