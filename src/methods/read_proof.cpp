// A proved automaton answers for any position, by reading its digits.
#include "methods/pattern_lookups.hpp"
#include "methods/prover.hpp"
#include "model/spelled_out.hpp"

namespace boyi {
namespace {

class ReadProof final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<Outcomes>() && !goal.wants<Values>()) return false;
    // A list may come out shorter once it is complete.
    if (shape().has_list()) return goal.in<OnePosition>() != nullptr && goal.wants<Outcomes>();
    return is_about_own_rules(goal) && (goal.wants<Values>() || !shape().splits);
  }

  std::vector<Goal> sources(const Goal& goal) override {
    const std::size_t width = shape().has_list() ? goal.width() : rules()->width();
    return {goal.as<Certificate>().over(AllPositions{width})};
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& source) override {
    // The proof of a period has no automaton to read.
    if (source.fact.as<Certificate>().proof().automaton() == nullptr) return std::nullopt;
    return Cost::attempt();
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    constexpr double work_to_read = 500;
    constexpr double work_to_find_value = 10 * microsecond;
    const Proof& proof = source.as<Certificate>().proof();
    if (goal.wants<Outcomes>()) {
      auto outcomes = proved_outcomes(proof.rules, proof.automaton()->losing, budget());
      if (shape().has_list())
        outcomes =
            tidied_outcomes(*kept_.emplace_back(outcomes), *game().ruleset().written(), budget());
      Fact fact = fact_everywhere(goal, outcomes);
      fact.work_each = work_to_read;
      return fact;
    }

    const auto formula =
        planner().find_as<Pattern>(goal.over(source.scope).by(Basis::proved).with_effort(0));
    Fact fact =
        fact_everywhere(goal, proved_values(proof.rules, *proof.automaton(), formula, budget()));
    fact.work_each = formula ? work_per_look : work_to_find_value;
    return fact;
  }

 private:
  std::vector<std::shared_ptr<Outcomes>> kept_;
};

}  // namespace

extern const MethodMaker by_read_proof = make_method<ReadProof>;

}  // namespace boyi
