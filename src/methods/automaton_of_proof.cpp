// A proof, by a period or by an automaton, as the automaton of the losing positions or of the
// values.
#include <algorithm>

#include "methods/prover.hpp"

namespace boyi {
namespace {

class AutomatonOfProof final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<AutomatonClaim>() && goal.in<AllPositions>() != nullptr;
  }

  std::vector<Goal> sources(const Goal& goal) override {
    const std::size_t width = std::max(goal.width(), shape().names.size());
    return {goal.as<Certificate>().over(AllPositions{width})};
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const Proof& proof = source.as<Certificate>().proof();
    const std::optional<AutomatonClaim> found = try_proving(budget(), thorough_check, [&] {
      if (proof.period() != nullptr) return of_period(proof);
      if (proof.grundy) return *proof.automaton();
      const Automaton losing = losing_set(*proof.automaton(), budget());
      Checker checker(proof.rules, Automata(losing.numeration, budget()));
      return AutomatonClaim{checker.starts(losing, goal.width())};
    });
    if (!found) return std::nullopt;
    Fact fact = fact_for(goal, std::make_shared<AutomatonClaim>(*found));
    fact.game = source.game;
    return fact;
  }

 private:
  AutomatonClaim of_period(const Proof& proof) {
    const std::optional<AutomatonClaim> found = try_proving(budget(), one_second, [&] {
      return as_automaton(*proof.period(), proof.grundy, proof.misere, budget());
    });
    if (!found) throw TooLarge();
    return *found;
  }
};

}  // namespace

extern const MethodMaker by_automaton_of_proof = make_method<AutomatonOfProof>;

}  // namespace boyi
