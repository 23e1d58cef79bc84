// A conjecture answers for any position, by working its formula out.
#include "methods/lists.hpp"
#include "methods/pattern_lookups.hpp"

namespace boyi {
namespace {

class ApplyConjecture final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (goal.wants<PositionSet>()) return goal.width() == 1 && is_about_own_rules(goal);
    if (!goal.wants<Outcomes>() && !goal.wants<Values>()) return false;
    if (shape().has_list()) return goal.wants<Outcomes>() && is_list_game(game());
    return is_about_own_rules(goal);
  }

  std::vector<Goal> sources(const Goal& goal) override {
    if (shape().has_list()) return {goal.as<Pattern>().over(AllLengths{})};
    const std::size_t width = goal.is_about_values() ? rules()->width() : goal.width();
    std::vector<Goal> goals = {goal.as<Pattern>().over(AllPositions{width})};
    if (goal.is_about_values() && is_at_defaults(goal))
      goals.push_back(goal.as<Pattern>().over(AllPositions{rules()->given()}));
    return goals;
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& source) override {
    if (!source.fact.conjecture) return std::nullopt;
    // What serves only starts is not kept for other positions.
    return source.fact.as<Pattern>().is_of_starts ? Cost::sure() : Cost::attempt();
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const RuleFile& written = *game().ruleset().written();
    const auto pattern = source.share<const Pattern>();
    if (pattern->is_of_starts)
      return fact_for(goal, conjectured_values(written, pattern, budget()));
    if (goal.wants<Values>())
      return fact_everywhere(goal, conjectured_values(written, pattern, budget()));
    if (goal.wants<PositionSet>()) {
      if (!pattern->sequence || !pattern->condition->is_constant(0)) return std::nullopt;
      return fact_everywhere(goal, terms_of(*pattern->sequence, budget()));
    }
    if (shape().has_list() && !holds_at_length(planner(), game(), *pattern, goal.width())) {
      planner().withdraw(*source.conjecture);
      return std::nullopt;
    }
    return fact_everywhere(goal, conjectured_outcomes(written, pattern, budget()));
  }

 private:
  bool is_at_defaults(const Goal& goal) const {
    const auto* one = goal.in<OnePosition>();
    if (one == nullptr || rules()->defaults.empty() || rules()->unordered) return false;
    Position start(one->numbers.begin(),
                   one->numbers.begin() + static_cast<Word>(rules()->given()));
    return !game().ruleset().rules().complete(start, budget()) &&
           std::ranges::equal(start, one->numbers);
  }
};

}  // namespace

extern const MethodMaker by_apply_conjecture = make_method<ApplyConjecture>;

}  // namespace boyi
