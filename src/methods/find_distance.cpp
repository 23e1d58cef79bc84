// Finds the target that a family of games counts up to. It stands in some comparison with the
// number that moves, or one move beyond that, if moves may pass it. The checker says which it is.
#include "guess/algebra.hpp"
#include "language/bounds.hpp"
#include "methods/prover.hpp"
#include "model/count_down.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_targets = 24;

/// The operands of a `min`, or the members of a list, and so on within them.
void add_ends(const Expr& range, std::vector<Expr>& ends) {
  if (range.op == Op::span) return add_ends(range.args[1], ends);
  if (range.op != Op::min && range.op != Op::list) return ends.push_back(range);
  for (const Expr& arg : range.args) add_ends(arg, ends);
}

/// With every loop's variable replaced.
Expr with_loops_at(const Expr& expr, std::size_t width, const Expr& value) {
  return tidied(
      expr.with_leaves([&](const Expr& leaf) { return leaf.slot < width ? leaf : value; }));
}

std::vector<Expr> likely_targets(const RuleFile& rules, std::size_t slot) {
  std::vector<Expr> zeros;
  std::vector<Expr> steps = {Expr()};
  rules.for_each_expr([&](const Expr& expr) {
    for (const Expr& test : comparisons_in(expr))
      zeros.push_back(Expr::make(Op::subtract, test.args));
  });
  for (const Rule& rule : rules.rules) {
    std::vector<Expr> ends(rule.loops.empty() ? 1 : 0);
    for (const Expr& range : rule.loops) add_ends(range, ends);
    zeros.insert(zeros.end(), ends.begin(), ends.end());
    for (const Expr& end : ends)
      steps.push_back(
          with_loops_at(Expr::make(Op::subtract, rule.targets[0][slot], Expr::variable(slot)),
                        rules.width(), end));
  }

  std::vector<Expr> targets;
  for (const Expr& step : steps) {
    for (const Expr& zero : zeros) {
      const std::optional<Linear> form = linear_form(with_loops_at(zero, rules.width(), {}));
      if (!form || abs(form->factor(slot)) != 1 || !linear_form(step) ||
          step.uses(slot, slot + 1) || step.uses(rules.width()))
        continue;
      for (const int shift : {-1, 0}) {
        Linear root =
            Linear{shift, {{slot, 1}}}.add(*form, -form->factor(slot)).add(*linear_form(step));
        const Expr target = Expr::sum(root);
        if (std::ranges::count(targets, target) == 0 && targets.size() < most_targets)
          targets.push_back(target);
      }
    }
  }
  return targets;
}

class FindDistance final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<CountDown>() || goal.in<AllParameters>() == nullptr ||
        game().ruleset().free.empty())
      return false;
    const std::optional<std::size_t> slot = moving_number(*rules());
    const auto is_taking = [&](const Rule& rule) {
      const std::optional<Linear> after = linear_form(rule.targets[0][*slot]);
      return !after || after->constant < 0 ||
             std::ranges::any_of(after->factors, [](const auto& term) { return term.second < 0; });
    };
    return slot && std::ranges::none_of(rules()->rules, is_taking);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const std::size_t slot = *moving_number(*rules());
    const auto existing = try_proving(budget(), quick_check, [&] {
      return Checker(*rules(), Automata({2, 0}, budget())).positions_where(Expr::constant(1));
    });
    if (!existing || existing->empty()) return std::nullopt;
    const Position example = members_of(*existing, false, budget())->nth(0);
    for (const Expr& target : likely_targets(*rules(), slot)) {
      const auto found = try_proving(budget(), quick_check, [&] {
        return as_distance(*rules(), slot, target, example, budget());
      });
      if (!found) return std::nullopt;
      if (!*found) continue;
      auto made = std::make_shared<CountDown>(
          CountDown{**found,
                    rules()->names,
                    {},
                    Game::from_rules((*found)->rules, {.misere = game().misere()})});
      for (const std::size_t own : made->distance.kept) made->free.push_back(rules()->names[own]);
      if (!made->free.empty()) made->family = &family_of(planner(), made->example, made->free);
      return fact_for(goal, made);
    }
    return std::nullopt;
  }
};

}  // namespace

extern const MethodMaker by_find_distance = make_method<FindDistance>;

}  // namespace boyi
