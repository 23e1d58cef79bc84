#include "search/tighten.hpp"

#include <algorithm>

namespace boyi {
namespace {

void gather_conjuncts(const Expr& condition, std::vector<Expr>& found) {
  if (condition.op != Op::both) return found.push_back(condition);
  for (const Expr& side : condition.args) gather_conjuncts(side, found);
}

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

/// Whether it has a value in every position.
bool cannot_fail(const Expr& expr) {
  const bool total = role(expr.op) == Role::leaf || is_condition(expr.op) || expr.op == Op::add ||
                     expr.op == Op::subtract || expr.op == Op::min || expr.op == Op::max ||
                     expr.op == Op::abs || linear_form(expr);
  return total && std::ranges::all_of(expr.args, cannot_fail);
}

/// Narrows the span of the form's last variable to where the form is at most 0.
void narrow_span(Expr& span, Linear form) {
  const auto [slot, factor] = *form.factors.rbegin();
  form.factors.erase(slot);
  const Number size = abs(factor);
  Expr bound = Expr::sum(factor > 0 ? Linear().add(form, -1) : form.add({size - 1}));
  if (size > 1) bound = Expr::make(Op::divide, std::move(bound), Expr::constant(size));
  Expr& end = span.args[factor > 0 ? 1 : 0];
  end = Expr::make(factor > 0 ? Op::min : Op::max, std::move(end), std::move(bound));
}

}  // namespace

TightRule tightened(Rule rule, std::size_t width) {
  constexpr std::size_t most_moved = 40;  // Each takes some of a program's registers.
  std::vector<Expr> conjuncts;
  gather_conjuncts(rule.condition, conjuncts);
  // One that may fail must still be reached, so none after it is moved.
  const auto end = std::ranges::find_if_not(conjuncts, cannot_fail);
  if (rule.loops.empty() || conjuncts.size() > most_moved) return {Expr::constant(1), rule};

  std::vector<Expr> guards;
  std::vector<Expr> kept;
  for (const Expr& conjunct : std::span(conjuncts.begin(), end)) {
    const std::optional<std::vector<Linear>> forms = as_inequalities(conjunct);
    const bool varies = forms && !forms->front().factors.empty();
    const std::size_t last = varies ? forms->front().factors.rbegin()->first : 0;
    if (!conjunct.uses(width)) {
      guards.push_back(conjunct);
    } else if (last >= width && rule.loops[last - width].op == Op::span) {
      for (const Linear& form : *forms) narrow_span(rule.loops[last - width], form);
    } else {
      kept.push_back(conjunct);
    }
  }
  kept.insert(kept.end(), end, conjuncts.end());
  rule.condition = Expr::fold(Op::both, std::move(kept), 1);
  return {Expr::fold(Op::both, std::move(guards), 1), std::move(rule)};
}

bool is_convex(const Expr& condition) {
  std::vector<Expr> conjuncts;
  gather_conjuncts(condition, conjuncts);
  return std::ranges::all_of(conjuncts,
                             [](const Expr& one) { return as_inequalities(one).has_value(); });
}

}  // namespace boyi
