// Guesses a linear formula from a solved box. It needs a far smaller box than its automaton would.
#include <map>

#include "guess/describe.hpp"
#include "guess/value_formula.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

class FitFormula final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return goal.wants<Guesses>(); }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    const std::size_t next = fitted_[goal.quantity].stage;
    if (next == formula_stages) return std::nullopt;
    return cost_of_stage(stages.at(next).due, game(), budget());
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    constexpr Word least_side = 4;
    Fitted& fitted = fitted_[goal.quantity];
    const Stage& stage = stages.at(fitted.stage);
    const SmallPositions size = stage.box(goal.width(), goal.quantity, budget());
    const auto box = sample_of(planner(), game(), goal.quantity, size);
    const bool is_new = box && box->side > fitted.side && box->side >= least_side;

    if (is_new && !(fitted.pattern && agrees(*fitted.pattern, *box, *rules(), budget()))) {
      fitted.pattern.reset();
      budget().within(size.allowance, [&] {
        fitted.pattern = goal.is_about_values() ? fit_values(*box, *rules(), true, budget())
                                                : fit_pattern(*box, *rules(), true, budget());
      });
    }
    ++fitted.stage;
    if (is_new) fitted.side = box->side;
    if (!is_new || !fitted.pattern) return std::nullopt;
    return fact_for(goal, std::make_shared<Guesses>(Guesses{{}, fitted.pattern, stage.is_quick()}));
  }

 private:
  struct Fitted {
    std::size_t stage = 0;
    Word side = 0;  // Of the last box.
    std::optional<Pattern> pattern;
  };
  std::map<Quantity, Fitted> fitted_;
};

}  // namespace

extern const MethodMaker by_fit_formula = make_method<FitFormula>;

}  // namespace boyi
