// A claim about a family is judged in each of the family's cases. Before they are proved it can
// serve as their guess, and afterwards it is compared with their proofs.
#include "methods/cases.hpp"

namespace boyi {
namespace {

class ClaimOnCases final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return is_claim_on_family(goal); }

  std::vector<Goal> sources(const Goal& goal) override {
    return {cases_for(goal).as<Certificate>(), cases_for(goal)};
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& source) override {
    if (source.fact.certificate) return Cost::attempt();
    if (planner().in_hand(cases_for(goal).as<Certificate>())) return std::nullopt;
    return Cost::attempt(2 * next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const auto cases = planner().find_as<CaseGames>(cases_for(goal));
    std::optional<Fact> judgement = judge_in_cases(planner(), goal, *cases);
    if (!judgement && source.certificate) planner().note({Obstacle::Kind::not_comparable});
    return judgement;
  }
};

}  // namespace

extern const MethodMaker by_claim_on_cases = make_method<ClaimOnCases>;

}  // namespace boyi
