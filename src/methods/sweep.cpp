// Where all of a box is wanted, and moves lead to earlier positions in it, one pass through its
// array solves it. Several threads can share that.
#include "search/sweep.hpp"

#include "methods/solved_boxes.hpp"

namespace boyi {
namespace {

/// Search is done with so few positions before the rules are compiled for a box.
constexpr double fewest_swept = 1000;

class Sweeping final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const Box* box = goal.in<Box>();
    if (box == nullptr || box->is_open || box->count < fewest_swept) return false;
    const bool has_values = !game().misere() && game().ruleset().can_be_added(false);
    const bool wants_verdicts = goal.wants<Outcomes>() || goal.wants<PositionSet>();
    if (!(wants_verdicts ? !shape().splits : goal.wants<Values>() && has_values)) return false;
    return has_small_corner(goal) && game().ruleset().heap_rules(budget()) == nullptr;
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    std::optional<Cost> found = cost_to_cover(*sweep_for(goal), goal);
    // The moves of a position are a guess, and only the positions themselves are certain.
    if (found) found->least = std::min(found->least, goal.in<Box>()->count);
    return found;
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const std::shared_ptr<Sweep>& sweep = sweep_for(goal);
    sweep->threads = goal.in<Box>()->threads;
    return fact_of_box(sweep, goal, swept_values(sweep, game().ruleset(), budget()));
  }

 private:
  const std::shared_ptr<Sweep>& sweep_for(const Goal& goal) {
    const Ruleset& ruleset = game().ruleset();
    if (goal.wants<Values>()) {
      if (!of_values_) of_values_ = sweep_of_values(ruleset, false, budget());
      return of_values_;
    }
    if (!of_verdicts_) of_verdicts_ = sweep_of_verdicts(ruleset, game().misere(), budget());
    return of_verdicts_;
  }

  std::shared_ptr<Sweep> of_verdicts_;
  std::shared_ptr<Sweep> of_values_;
};

}  // namespace

extern const MethodMaker by_sweep = make_method<Sweeping>;

}  // namespace boyi
