// A rule's condition is a list of conjuncts. One that uses no loop is tested before the loops, and
// a linear comparison becomes a bound of the last loop that it names. The rest stay as they are.
#include "language/rule_plan.hpp"

#include "language/bounds.hpp"

namespace boyi {
namespace {

/// Each conjunct that is moved takes some of a word program's registers.
constexpr std::size_t most_moved_conjuncts = 40;

/// The condition as forms that are all at most 0, if it is a linear comparison.
std::optional<std::vector<Linear>> as_inequalities(const Expr& condition) {
  if (role(condition.op) != Role::comparison || condition.op == Op::not_equal) return std::nullopt;
  const Expr& left = condition.args[0];
  const bool is_order = left.op == Op::less || left.op == Op::less_equal;
  if (condition.op == Op::equal && condition.args[1].is_constant(0) && is_order) {
    const Op opposite = left.op == Op::less ? Op::less_equal : Op::less;
    return as_inequalities(Expr::make(opposite, left.args[1], left.args[0]));
  }
  std::optional<Linear> form = linear_form(Expr::make(Op::subtract, condition.args));
  if (!form) return std::nullopt;
  if (condition.op == Op::equal) return std::vector{*form, Linear().add(*form, -1)};
  return std::vector{form->add({condition.op == Op::less ? 1 : 0})};
}

/// Narrows the span of the variable in `slot` to where the form is at most 0.
void narrow_span(Expr& span, std::size_t slot, Linear form) {
  const Number factor = form.factor(slot);
  assert(span.op == Op::span && factor != 0);
  form.factors.erase(slot);
  const Number size = abs(factor);
  Expr bound = Expr::sum(factor > 0 ? Linear().add(form, -1) : form.add({size - 1}));
  if (size > 1) bound = Expr::make(Op::divide, std::move(bound), Expr::constant(size));
  Expr& end = span.args[factor > 0 ? 1 : 0];
  end = Expr::make(factor > 0 ? Op::min : Op::max, std::move(end), std::move(bound));
}

/// Makes the conjunct a bound of a loop, and returns whether it could.
bool make_bound(const Expr& conjunct, RulePlan& plan) {
  const std::optional<std::vector<Linear>> forms = as_inequalities(conjunct);
  for (std::size_t loop = plan.rule.loops.size(); forms && loop-- > 0;) {
    if (forms->front().factor(plan.slot_of(loop)) == 0) continue;
    Expr& range = plan.rule.loops[loop];
    if (range.op != Op::span) return false;
    for (const Linear& form : *forms) narrow_span(range, plan.slot_of(loop), form);
    return true;
  }
  return false;
}

void move_conjuncts(RulePlan& plan) {
  const std::vector<Expr> conjuncts = conjuncts_of(plan.rule.condition);
  if (conjuncts.size() > most_moved_conjuncts) return;
  // One that may fail must still be reached, so none after it is moved.
  const auto end = std::ranges::find_if_not(conjuncts, cannot_fail);
  std::vector<Expr> guards;
  std::vector<Expr> kept;
  for (const Expr& conjunct : std::span(conjuncts.begin(), end)) {
    if (!conjunct.uses(plan.width, plan.slot_of(plan.rule.loops.size()))) {
      guards.push_back(conjunct);
    } else if (!make_bound(conjunct, plan)) {
      kept.push_back(conjunct);
    }
  }
  kept.insert(kept.end(), end, conjuncts.end());
  plan.guard = Expr::fold(Op::both, std::move(guards), 1);
  plan.rule.condition = Expr::fold(Op::both, std::move(kept), 1);
}

/// How much a number that `is_affine` grows with the variable.
Expr step_of(const Expr& number, std::size_t slot) {
  assert(!number.is_list());
  const auto at = [&](int n) {
    return number.with_leaves(
        [&](const Expr& leaf) { return leaf.slot == slot ? Expr::constant(n) : leaf; });
  };
  return Sum::of(at(1)).add(at(0), -1).expr();
}

}  // namespace

RulePlan::RulePlan(Rule written, std::size_t position_width)
    : width(position_width), rule(std::move(written)) {
  if (rule.loops.empty()) return;
  move_conjuncts(*this);
  ends_in_span = rule.has_fixed_parts() && rule.loops.back().op == Op::span;
  if (!ends_in_span) return;
  const std::size_t last = slot_of(rule.loops.size() - 1);
  is_stepped = !rule.score &&
               std::ranges::all_of(items(), [&](const Expr& one) { return is_affine(one, last); });
  condition_varies = rule.condition.uses(last, last + 1);
  end_varies = rule.loops.back().args[1].uses(width, last);
}

std::vector<Expr> RulePlan::items() const {
  std::vector<Expr> all;
  for (const auto& target : rule.targets) all.insert(all.end(), target.begin(), target.end());
  return all;
}

std::vector<Expr> RulePlan::steps() const {
  assert(is_stepped);
  std::vector<Expr> all = items();
  for (Expr& number : all) number = step_of(number, slot_of(rule.loops.size() - 1));
  return all;
}

bool RulePlan::falls_with(std::size_t loop) const {
  const auto at_one = [](const Expr& /*leaf*/) { return Expr::constant(1); };
  Number drift = 0;
  for (const Expr& item : items()) {
    if (item.is_plain() && is_affine(item, slot_of(loop)))
      drift += step_of(item, slot_of(loop)).with_leaves(at_one).value;
  }
  return drift < 0;
}

std::vector<RulePlan> plans_of(const RuleFile& file) {
  std::vector<RulePlan> plans;
  plans.reserve(file.rules.size());
  for (const Rule& rule : file.rules) plans.emplace_back(rule, file.width());
  return plans;
}

bool cannot_fail(const Expr& expr) {
  const bool divides = expr.op == Op::divide || expr.op == Op::remainder;
  const bool total = role(expr.op) == Role::leaf || is_condition(expr.op) || expr.op == Op::add ||
                     expr.op == Op::subtract || expr.op == Op::min || expr.op == Op::max ||
                     expr.op == Op::abs || linear_form(expr) ||
                     (divides && expr.args[1].is_constant() && expr.args[1].value != 0);
  return total && std::ranges::all_of(expr.args, cannot_fail);
}

bool is_affine(const Expr& expr, std::size_t variable) {
  const auto is_still = [&](std::size_t i) { return !expr.args[i].uses(variable, variable + 1); };
  const auto affine = [&](const Expr& arg) { return is_affine(arg, variable); };
  if (expr.op == Op::variable || !expr.uses(variable, variable + 1)) return true;
  const bool suits = expr.op == Op::add || expr.op == Op::subtract || expr.op == Op::list ||
                     expr.op == Op::joined || expr.op == Op::reverse ||
                     (expr.op == Op::multiply && (is_still(0) || is_still(1))) ||
                     (expr.op == Op::choice && is_still(0)) ||
                     (expr.op == Op::repeated && is_still(1)) ||
                     (expr.op == Op::taken && is_still(2)) ||
                     (expr.op == Op::comprehension && is_still(0) && is_still(1));
  return suits && std::ranges::all_of(expr.args, affine);
}

bool is_convex(const Expr& condition) {
  return std::ranges::all_of(conjuncts_of(condition),
                             [](const Expr& one) { return as_inequalities(one).has_value(); });
}

}  // namespace boyi
