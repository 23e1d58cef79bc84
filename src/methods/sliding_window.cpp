// Where a heap may go to any size in a span, the next heap's span is nearly the same. So the values
// in it are kept as a window that slides along the table, and each heap costs a few steps.
#include <algorithm>

#include "language/rule_plan.hpp"
#include "methods/solved_boxes.hpp"
#include "search/sweep.hpp"

namespace boyi {
namespace {

bool has_span_of_moves(const RulePlan& plan) {
  return plan.is_stepped && !plan.condition_varies && plan.steps()[0].is_constant();
}

class SlideWindow final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const bool has_values = !game().misere() && game().ruleset().can_be_added(false);
    const bool has_form = goal.wants<Outcomes>() || (goal.wants<Values>() && has_values) ||
                          (goal.wants<PositionSet>() && goal.in<Box>() != nullptr);
    if (!has_form || goal.width() != 1 || shape().splits || !has_small_corner(goal)) return false;
    if (!std::exchange(is_read_, true) &&
        std::ranges::any_of(plans_of(*rules()), has_span_of_moves)) {
      sweep_ = sweep_of_values(game().ruleset(), game().misere(), budget());
      values_ = swept_values(sweep_, game().ruleset(), budget());
    }
    // A table of heaps slides too, and finds the period.
    return sweep_ && (game().misere() || game().ruleset().heap_rules(budget()) == nullptr);
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return cost_to_cover(*sweep_, goal);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    return fact_of_box(sweep_, goal, values_);
  }

 private:
  bool is_read_ = false;
  std::shared_ptr<Sweep> sweep_;
  std::shared_ptr<Values> values_;
};

}  // namespace

extern const MethodMaker by_sliding_window = make_method<SlideWindow>;

}  // namespace boyi
