// The theorems of a family's cases, as one formula in the user's own names.
#include "methods/cases.hpp"

namespace boyi {
namespace {

class DescribeCases final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Pattern>() && goal.in<AllParameters>() != nullptr;
  }

  std::vector<Goal> sources(const Goal& goal) override {
    return {goal.as<Certificate>().over(AllParameters{rules()->width()})};
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return Cost::attempt(goal.is_quick() ? 0 : next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const auto cases = planner().find_as<CaseGames>(cases_for(goal));
    std::optional<Pattern> formula = joined_formula(planner(), goal.by(Basis::proved), *cases);
    if (!formula) return std::nullopt;
    const auto stated = try_proving(budget(), 2 * quick_check, [&] {
      return source.as<Certificate>().stating(*formula->condition, budget());
    });
    if (!stated || !*stated) return std::nullopt;
    Fact fact = fact_for(goal, std::make_shared<Pattern>(std::move(*formula)));
    fact.certificate = std::make_shared<Certificate>(**stated);
    return fact;
  }
};

}  // namespace

extern const MethodMaker by_describe_cases = make_method<DescribeCases>;

}  // namespace boyi
