// A proof of each case is a proof for all values of the parameters.
#include <set>

#include "methods/cases.hpp"

namespace boyi {
namespace {

class ProveCases final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Certificate>() && goal.in<AllParameters>() != nullptr;
  }

  std::vector<Goal> sources(const Goal& goal) override { return {cases_for(goal)}; }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return Cost::attempt(tried_quickly_.contains(goal.quantity) ? stages[2].due : next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const Goal own =
        goal.with_effort(tried_quickly_.contains(goal.quantity) ? unlimited : quick_effort);
    const CaseGames& cases = source.as<CaseGames>();
    std::vector<std::shared_ptr<const Certificate>> certificates;
    for (const CaseGame& one : cases.all) {
      if (!one.sound) planner().note({Obstacle::Kind::indivisible});
      auto found = one.sound ? planner().find_as<Certificate>(goal_in_case(own, one)) : nullptr;
      if (!found) {
        tried_quickly_.insert(goal.quantity);
        return std::nullopt;
      }
      certificates.push_back(std::move(found));
    }
    const auto whole = joined_proof(goal, cases, certificates, budget());
    return whole ? std::optional(certified(goal, whole)) : std::nullopt;
  }

 private:
  std::set<Quantity> tried_quickly_;
};

}  // namespace

extern const MethodMaker by_prove_cases = make_method<ProveCases>;

}  // namespace boyi
