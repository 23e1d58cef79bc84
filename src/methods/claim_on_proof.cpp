// A claim is compared with what is proved. Where the two differ first is the least counterexample.
#include "methods/prover.hpp"

namespace boyi {
namespace {

class ClaimOnProof final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return is_about_formula(goal) && is_about_own_rules(goal);
  }

  std::vector<Goal> sources(const Goal& goal) override {
    return {goal.as<Certificate>().over(AllPositions{rules()->width()})};
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const Expr& formula = *goal.in<Claimed>()->pattern->condition;
    const std::optional<Compared> found = try_proving(budget(), thorough_check, [&] {
      return compared(source.certificate, formula, goal.width(), budget());
    });
    if (!found) {
      planner().note({Obstacle::Kind::not_comparable});
      return std::nullopt;
    }
    if (!found->certificate) {
      const bool sorted = rules()->unordered && found->mistakes.tracks.size() == rules()->width();
      return refuted_by(goal, members_of(found->mistakes, sorted, budget())->nth(0), true);
    }
    Fact fact = judged(goal, Judgement::Ruling::proved);
    fact.certificate = found->certificate;
    return fact;
  }
};

}  // namespace

extern const MethodMaker by_claim_on_proof = make_method<ClaimOnProof>;

}  // namespace boyi
