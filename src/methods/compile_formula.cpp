// A formula gives an automaton, which can count.
#include "methods/prover.hpp"

namespace boyi {
namespace {

class CompileFormula final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<AutomatonClaim>() && goal.in<AllPositions>() != nullptr &&
           is_about_own_rules(goal);
  }

  std::vector<Goal> sources(const Goal& goal) override { return {goal.as<Pattern>()}; }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    if (source.as<Pattern>().is_of_starts) return std::nullopt;
    std::optional<AutomatonClaim> found;
    budget().within(budget().scaled(quick_check), [&] {
      found = compiled(source.as<Pattern>(), *rules(), goal.width(), goal.quantity, budget());
    });
    if (!found || found->divisor) return std::nullopt;
    return fact_for(goal, std::make_shared<AutomatonClaim>(std::move(*found)));
  }
};

}  // namespace

extern const MethodMaker by_compile_formula = make_method<CompileFormula>;

}  // namespace boyi
