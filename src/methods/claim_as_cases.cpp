// A claim about a family may itself say how to divide the family: its divisors are the moduli, and
// it is the guess.
#include "methods/cases.hpp"

namespace boyi {
namespace {

/// The divisors of position numbers that vary with the parameters.
void note_moduli(const Expr& expr, const RuleFile& rules, std::map<std::size_t, Linear>& found) {
  for (const Expr& arg : expr.args) note_moduli(arg, rules, found);
  if ((expr.op != Op::divide && expr.op != Op::remainder) || !is_fixed(rules, expr.args[1])) return;
  const std::optional<Linear> modulus = linear_form(expr.args[1]);
  for (std::size_t slot = 0; modulus && !modulus->factors.empty() && slot < rules.given(); ++slot) {
    if (expr.args[0].uses(slot, slot + 1) && !is_fixed(rules, Expr::variable(slot)))
      found.emplace(slot, *modulus);
  }
}

class ClaimAsCases final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return is_claim_on_family(goal); }

  // The cases that small members suggest are likelier to be provable.
  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(stages[0].due);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    if (!is_linear_family(planner(), goal)) return std::nullopt;
    std::map<std::size_t, Linear> moduli;
    note_moduli(*goal.in<Claimed>()->pattern->condition, *rules(), moduli);
    const CaseGames own = {{case_game(game(), Expr::constant(1), moduli, true, budget())}};
    return judge_in_cases(planner(), goal, own);
  }
};

}  // namespace

extern const MethodMaker by_claim_as_cases = make_method<ClaimAsCases>;

}  // namespace boyi
