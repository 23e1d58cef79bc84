// The theorems or conjectures of a family's cases make a conjecture, if that fits a box of the
// family itself.
#include "guess/describe.hpp"
#include "methods/cases.hpp"

namespace boyi {
namespace {

constexpr double cells_of_family = 300'000;
constexpr Work work_on_family = 500 * millisecond;

class ConjectureCases final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Pattern>() && goal.in<AllParameters>() != nullptr;
  }

  std::vector<Goal> sources(const Goal& goal) override { return {cases_for(goal)}; }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return Cost::attempt(goal.is_quick() ? quick_effort : 2 * one_second);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    std::optional<Pattern> formula = joined_formula(planner(), goal, source.as<CaseGames>());
    if (!formula) return std::nullopt;
    const auto box = sample_of(planner(), game(), goal.quantity,
                               {goal.width(), cells_of_family, work_on_family});
    if (!box || !agrees(*formula, *box, *rules(), budget())) return std::nullopt;
    if (const std::optional<Fact> earlier = planner().in_hand(goal); earlier && earlier->conjecture)
      planner().withdraw(*earlier->conjecture);
    return conjectured(goal, {.pattern = std::make_shared<Pattern>(std::move(*formula)),
                              .checked_upto = box->side - 1,
                              .is_fully_tested = !goal.is_quick()});
  }
};

}  // namespace

extern const MethodMaker by_conjecture_cases = make_method<ConjectureCases>;

}  // namespace boyi
