// Taking p to q counters, one play always serves. That needs no automaton, so q may be huge.
#include "check/strategy.hpp"
#include "methods/strategies.hpp"

namespace boyi {
namespace {

class RangeStrategy final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<Strategy>() || !is_about_period(goal.as<Certificate>())) return false;
    const HeapRules* heap = game().ruleset().heap_rules(budget());
    if (!closed_ && heap != nullptr) closed_ = Periodic::closed_form(*heap);
    return closed_ && takes_its_variable();
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const std::optional<Fact> period = certified_period(goal.as<Certificate>(), *closed_, budget());
    if (!period) return std::nullopt;
    const bool grundy = goal.is_about_values();
    const Play play = closed_play(*closed_, grundy, game().misere());
    const RuleMove move = {0, {amount_taken(0, play.parts[0][0])}};
    return certified_strategy(
        goal, *period->certificate, {{play}, {move}},
        grundy ? closed_->closed_value() : closed_->closed_condition(game().misere()), budget());
  }

 private:
  /// Whether there is just the one rule `take (k) for k in ...`.
  bool takes_its_variable() const {
    const std::vector<Rule>& all = rules()->rules;
    return all.size() == 1 && all[0].loops.size() == 1 && !all[0].splits() &&
           amount_taken(0, all[0].targets[0][0]) == Expr::variable(1);
  }

  std::optional<Periodic> closed_;
};

}  // namespace

extern const MethodMaker by_range_strategy = make_method<RangeStrategy>;

}  // namespace boyi
