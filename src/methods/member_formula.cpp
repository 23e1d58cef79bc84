// A family's formula, with a member's parameters put in.
#include "methods/member.hpp"

namespace boyi {
namespace {

/// Without the cases that constants have decided.
Expr decided(const Expr& expr) {
  if (role(expr.op) != Role::connective) return expr;
  Expr left = decided(expr.args[0]);
  Expr right = decided(expr.args[1]);
  if (right.is_constant()) std::swap(left, right);
  const bool is_neutral = left.is_constant() && (left.value != 0) == (expr.op == Op::both);
  return is_neutral && is_condition(right.op) ? right : Expr::make(expr.op, left, right);
}

class MemberFormula final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<Pattern>() || goal.in<AllPositions>() == nullptr) return false;
    return goal.width() == (goal.is_about_values() ? shape().names.size() : shape().given()) &&
           !sources(goal).empty();
  }

  std::vector<Goal> sources(const Goal& goal) override {
    return goals_on_families(planner(), goal);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const std::vector<Expr> slots = slots_in_member(game(), *source.game);
    const Expr formula = decided(source.as<Pattern>().condition->with_variables(slots));
    return fact_for(goal, std::make_shared<Pattern>(Pattern::of_formula(formula, rules()->names)));
  }
};

}  // namespace

extern const MethodMaker by_member_formula = make_method<MemberFormula>;

}  // namespace boyi
