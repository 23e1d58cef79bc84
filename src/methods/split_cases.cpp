// Splits the parameters of a family into cases, by the periods that its small members show.
#include "guess/moduli.hpp"
#include "methods/cases.hpp"

namespace boyi {
namespace {

/// A little before the first stage of the prover on one member.
constexpr Work due_of_survey = 15 * millisecond;
constexpr Work longest_survey = 2 * one_second;

class SplitCases final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<CaseGames>()) return false;
    return !goal.is_about_values() || (!game().misere() && game().ruleset().can_be_added(false));
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(due_of_survey);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const bool linear = is_linear_family(planner(), goal);
    Lookup lookup = small_positions(planner(), game(), goal.quantity, rules()->given());
    std::vector<PeriodCase> periods = {{}};
    try {
      budget().within(budget().scaled(longest_survey), [&] {
        periods = guess_moduli(*rules(), game().ruleset().free.size(), std::ref(lookup));
      });
    } catch (const InputError&) {
      // The prover meets the fault too, and reports it.
    }

    auto cases = std::make_shared<CaseGames>();
    for (const PeriodCase& one : periods)
      cases->all.push_back(case_game(game(), one.guard, one.moduli, linear, budget()));
    return fact_for(goal, cases);
  }
};

}  // namespace

extern const MethodMaker by_split_cases = make_method<SplitCases>;

}  // namespace boyi
