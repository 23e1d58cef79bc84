// A claim about a family is judged in each case. The cases of the family's own proof come first.
// Failing those, the claim's divisors are the moduli, and the claim is the guess.
#include "methods/cases.hpp"

namespace boyi {
namespace {

constexpr Work longest_case_of_claim = 20 * one_second;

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

class ClaimOnCases final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return is_about_formula(goal) && !game().ruleset().free.empty() &&
           goal.in<Claimed>()->evidence == Claimed::Evidence::counterexample;
  }

  std::vector<Goal> sources(const Goal& goal) override { return {cases_for(goal)}; }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const Goal proof = cases_for(goal).as<Certificate>();
    const bool is_proved = planner().find(proof.with_effort(quick_effort)).has_value();
    if (planner().obstacle().kind == Obstacle::Kind::not_linear) return std::nullopt;
    if (std::optional<Fact> fact = judge_in(goal, source.as<CaseGames>())) return fact;

    std::map<std::size_t, Linear> moduli;
    note_moduli(*goal.in<Claimed>()->pattern->condition, *rules(), moduli);
    const CaseGames own = {{case_game(game(), Expr::constant(1), moduli, true, budget())}};
    if (std::optional<Fact> fact = judge_in(goal, own)) return fact;

    if (!is_proved && !planner().find(proof)) return std::nullopt;
    planner().note({Obstacle::Kind::not_comparable});
    return is_proved ? std::nullopt : judge_in(goal, source.as<CaseGames>());
  }

 private:
  std::optional<Fact> judge_in(const Goal& goal, const CaseGames& cases) {
    std::vector<std::shared_ptr<const Certificate>> certificates;
    for (const CaseGame& one : cases.all) {
      const std::optional<Fact> found = one.sound ? judge_case(goal, one) : std::nullopt;
      if (found && found->as<Judgement>().counterexample) {
        const Position& wrong = *found->as<Judgement>().counterexample;
        return refuted_by(goal, undivided_position(wrong, one, budget()), false);
      }
      if (found) certificates.push_back(found->certificate);
    }
    if (certificates.size() < cases.all.size()) return std::nullopt;
    const auto whole = joined_proof(goal, cases, certificates, budget());
    if (!whole) return std::nullopt;
    Fact fact = judged(goal, Judgement::Ruling::proved);
    fact.certificate = whole;
    return fact;
  }

  std::optional<Fact> judge_case(const Goal& goal, const CaseGame& one) {
    const RuleFile& own = one.sound->steps().back();
    const auto judge = [&] {
      const Expr formula = in_case(*goal.in<Claimed>()->pattern->condition, goal.is_about_values(),
                                   one.sound->steps(), one.divisions, budget());
      const bool is_whole = goal.is_about_values() || formula.uses(own.given());
      const Claimed claim = {std::make_shared<Pattern>(Pattern::of_formula(formula, own.names)),
                             is_whole ? own.width() : own.given(), std::make_shared<Judgement>(),
                             Claimed::Evidence::by_checker};
      return planner().find(goal.on(one.game).over(claim).with_effort(2 * next_step));
    };
    return try_proving(budget(), longest_case_of_claim, judge).value_or(std::nullopt);
  }
};

}  // namespace

extern const MethodMaker by_claim_on_cases = make_method<ClaimOnCases>;

}  // namespace boyi
