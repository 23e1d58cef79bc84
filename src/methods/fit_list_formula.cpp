// Guesses one formula for lists of every length.
#include "methods/lists.hpp"

namespace boyi {
namespace {

class FitListFormula final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return goal.wants<ListGuess>(); }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(stages[1].due);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const auto sample = list_sample(planner(), game(), true);
    std::optional<Pattern> found;
    budget().within(budget().scaled(one_second), [&] {
      found = fit_list_formula(*sample, *game().ruleset().written(), budget());
    });
    if (!found) return std::nullopt;
    Fact fact = fact_for(goal, std::make_shared<ListGuess>(ListGuess{*found->condition}));
    // So a refusal can say that small positions suggest a pattern.
    fact.conjecture = std::make_shared<Conjecture>(Conjecture{std::make_shared<Pattern>(*found)});
    return fact;
  }
};

}  // namespace

extern const MethodMaker by_fit_list_formula = make_method<FitListFormula>;

}  // namespace boyi
