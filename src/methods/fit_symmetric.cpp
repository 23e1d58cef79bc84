// Where rearrangements keep the losing positions, a formula need only give one case of them. That
// is many times shorter, and so is found where the whole is not.
#include "guess/symmetry.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

class FitSymmetric final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Guesses>() && !goal.is_about_values() && goal.width() > 1 &&
           !rules()->unordered && next_stage_ < formula_stages;
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return cost_of_stage(stages.at(next_stage_).due, game(), budget());
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const Stage& stage = stages.at(next_stage_);
    const SmallPositions size = stage.box(goal.width(), goal.quantity, budget());
    const auto box = sample_of(planner(), game(), goal.quantity, size);
    std::optional<Pattern> found;
    if (box && box->side > 2)
      budget().within(2 * size.allowance, [&] { found = fit_symmetric(*box, *rules(), budget()); });
    ++next_stage_;
    if (!found) return std::nullopt;
    return fact_for(goal, std::make_shared<Guesses>(Guesses{{}, found, stage.is_quick()}));
  }

 private:
  std::size_t next_stage_ = 1;  // In the first box a plain formula is the quicker to find.
};

}  // namespace

extern const MethodMaker by_fit_symmetric = make_method<FitSymmetric>;

}  // namespace boyi
