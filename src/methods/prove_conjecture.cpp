// A conjecture on a family is a claim like any other, and the checker may prove it although no
// automaton could be learnt for it.
#include "methods/prover.hpp"

namespace boyi {
namespace {

class ProveConjecture final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Pattern>() && goal.in<AllParameters>() != nullptr &&
           goal.weakest == Basis::proved && conjecture_for(goal);
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const Fact guess = *conjecture_for(goal);
    const Claimed claim = {guess.conjecture->pattern, goal.width(), std::make_shared<Judgement>()};
    const std::optional<Fact> verdict = planner().find(goal.as<Judgement>().over(claim));
    if (claim.so_far->ruling == Judgement::Ruling::refuted) planner().withdraw(*guess.conjecture);
    if (claim.so_far->ruling != Judgement::Ruling::proved) return std::nullopt;
    const auto stated = try_proving(budget(), 2 * quick_check, [&] {
      return verdict->certificate->stating(*claim.pattern->condition, budget());
    });
    if (!stated || !*stated) return std::nullopt;
    Fact fact = fact_for(goal, std::make_shared<Pattern>(*claim.pattern));
    fact.certificate = std::make_shared<Certificate>(**stated);
    return fact;
  }

 private:
  std::optional<Fact> conjecture_for(const Goal& goal) {
    std::optional<Fact> found = planner().in_hand(goal.by(Basis::conjectured));
    return found && found->conjecture ? found : std::nullopt;
  }
};

}  // namespace

extern const MethodMaker by_prove_conjecture = make_method<ProveConjecture>;

}  // namespace boyi
