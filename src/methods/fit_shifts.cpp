// A sparse list of losing positions may be shifts of its own index, in some recurrence. A handful
// of them then shows the pattern, where an automaton would need a box of billions.
#include "guess/sparse.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

constexpr Work work_on_shifts = 500 * millisecond;

class FitShifts final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Guesses>() && !goal.is_about_values() && goal.width() <= 3 &&
           next_stage_ < stages.size();
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return cost_of_stage(stages.at(next_stage_).due, game(), budget());
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const Stage& stage = stages.at(next_stage_);
    const auto box = sample_of(planner(), game(), goal.quantity,
                               stage.box(goal.width(), goal.quantity, budget()));
    std::optional<Pattern> found;
    if (box) budget().within(work_on_shifts, [&] { found = fit_shifts(*box, *rules(), budget()); });
    ++next_stage_;
    if (!found) return std::nullopt;
    // A check in a recurrence of degree 3 may outlast the time, so a conjecture is made sure of
    // first.
    if (found->automaton->numeration.degree() == 3) planner().find(goal.as<Pattern>());
    return fact_for(goal, std::make_shared<Guesses>(Guesses{{}, found, false}));
  }

 private:
  std::size_t next_stage_ = 2;
};

}  // namespace

extern const MethodMaker by_fit_shifts = make_method<FitShifts>;

}  // namespace boyi
