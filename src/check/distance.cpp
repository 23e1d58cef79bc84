// The number s is replaced by T − d in the rules. That keeps every move between 0 and T as it is,
// so it remains to show that neither game leaves that range, and that beyond T all is as at T.
#include "check/distance.hpp"

#include <algorithm>

#include "check/family.hpp"
#include "language/bounds.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

/// With like terms cancelled, on both sides of a comparison too.
Expr with_terms_cancelled(const Expr& expr) {
  if (expr.args.empty()) return expr;
  std::vector<Expr> args;
  args.reserve(expr.args.size());
  for (const Expr& arg : expr.args) args.push_back(with_terms_cancelled(arg));
  if (role(expr.op) == Role::comparison && !is_condition(args[0].op)) {
    const Sum gap = Sum::of(args[0]).add(args[1], -1);
    std::array<Sum, 2> sides;
    sides[gap.constant < 0 ? 1 : 0].constant = abs(gap.constant);
    for (const auto& [factor, atom] : gap.terms) sides[factor < 0 ? 1 : 0].add(atom, abs(factor));
    args = {sides[0].expr(), sides[1].expr()};
  }
  Expr own = expr.with_args(std::move(args));
  own.endless = false;
  return own.op == Op::add || own.op == Op::subtract ? Sum::of(own).expr() : own;
}

std::string unused_name(std::string name, const std::vector<std::string>& taken) {
  while (std::ranges::count(taken, name) > 0) name += "_";
  return name;
}

Expr with_number(const Expr& expr, std::size_t slot, const Expr& value) {
  return expr.with_leaves([&](const Expr& leaf) { return leaf.slot == slot ? value : leaf; });
}

/// Writes the rules with the distance in the slot of the number that it replaces.
class DistanceText {
 public:
  DistanceText(const RuleFile& rules, const Distance& by)
      : by_(by), names_(rules.names), is_used_(rules.width()) {
    names_[by.slot] = by.name;
    for (std::size_t loop = 1; loop <= RuleFile::max_width; ++loop)
      names_.push_back(unused_name(loop == 1 ? "step" : fmt::format("step{}", loop), names_));
    for (const Condition& one : rules.endings)
      body_ += fmt::format("{} if {}\n", one.won ? "win" : "lose", text_of(one.test));
    for (const Rule& rule : rules.rules) add_rule(rule, rules.width());

    // A requirement on a number that no longer matters only keeps some games from being asked
    // about.
    std::vector<Expr> tests;
    for (const Condition& one : rules.requirements)
      std::ranges::move(conjuncts_of(one.test), back_inserter(tests));
    for (const Expr& test : tests) {
      if (test.uses(by.slot, by.slot + 1)) body_.insert(0, "require " + text_of(test) + "\n");
    }
    for (const Expr& test : tests) {
      bool matters = !test.uses(by.slot, by.slot + 1);
      for (std::size_t slot = 0; slot < rules.width(); ++slot)
        matters = matters && (is_used_[slot] || !test.uses(slot, slot + 1));
      if (matters) requirements_ += "require " + text_of(test) + "\n";
    }
  }

  std::vector<std::size_t> kept() const {
    std::vector<std::size_t> slots;
    for (std::size_t slot = 0; slot < is_used_.size(); ++slot) {
      if (is_used_[slot] && slot != by_.slot) slots.push_back(slot);
    }
    return slots;
  }

  /// The parameters get their values in this position of the game.
  std::string text(const Position& example) const {
    std::string parameters;
    for (const std::size_t slot : kept())
      parameters += fmt::format("param {} = {}\n", names_[slot], example[slot]);
    return fmt::format("{}{}position {}\n{}", parameters, requirements_, by_.name, body_);
  }

 private:
  Expr replaced(const Expr& expr) const {
    return with_terms_cancelled(with_number(expr, by_.slot, by_.left()));
  }

  std::string text_of(const Expr& expr) {
    const Expr own = replaced(expr);
    for (std::size_t slot = 0; slot < is_used_.size(); ++slot)
      is_used_[slot] = is_used_[slot] || own.uses(slot, slot + 1);
    return to_text(own, names_);
  }

  void add_rule(const Rule& rule, std::size_t width) {
    const Expr& after = rule.targets[0][by_.slot];
    body_ += fmt::format("take ({})",
                         text_of(Expr::make(Op::subtract, after, Expr::variable(by_.slot))));
    for (std::size_t loop = 0; loop < rule.loops.size(); ++loop)
      body_ += fmt::format(" for {} in {}", names_[width + loop], text_of(rule.loops[loop]));
    // That a move leaves no negative distance goes without saying.
    const auto is_implied = [&](const Expr& test) {
      if (test.op != Op::less && test.op != Op::less_equal) return false;
      const Sum spare =
          Sum::of(test.args[1]).add(test.args[0], -1).add(by_.target, -1).add(after, 1);
      return spare.terms.empty() && spare.constant >= (test.op == Op::less ? 1 : 0);
    };
    std::vector<Expr> tests = conjuncts_of(rule.condition);
    std::erase_if(tests, is_implied);
    const Expr condition = Expr::fold(Op::both, std::move(tests), 1);
    body_ += condition.is_constant(1) ? "\n" : " if " + text_of(condition) + "\n";
  }

  const Distance& by_;
  std::vector<std::string> names_;
  std::vector<bool> is_used_;
  std::string requirements_;  // On the parameters alone.
  std::string body_;
};

/// Whether a position beyond the target has the endings of the one at it, which exists.
bool is_as_at_target(const RuleFile& rules, const Distance& by, Checker& checker) {
  const Expr is_beyond = Expr::make(Op::less, by.target, Expr::variable(by.slot));
  const auto fails = [](const Expr& test) { return Expr::make(Op::equal, test, {}); };
  for (const std::vector<Condition>* conditions : {&rules.endings, &rules.requirements}) {
    for (const Condition& one : *conditions) {
      const Expr differs = Expr::make(Op::not_equal, fails(one.test),
                                      fails(with_number(one.test, by.slot, by.target)));
      if (!checker.positions_where(Expr::make(Op::both, is_beyond, differs)).empty()) return false;
    }
  }
  return true;
}

}  // namespace

Expr Distance::left() const { return Sum::of(target).add(Expr::variable(slot), -1).expr(); }
Expr Distance::at_least_zero() const { return Expr::make(Op::max, left(), {}); }

std::optional<std::size_t> moving_number(const RuleFile& rules) {
  const auto has_one_part = [](const Rule& rule) {
    return !rule.splits() && rule.targets.size() == 1;
  };
  if (!rules.is_regular() || rules.unordered || !std::ranges::all_of(rules.rules, has_one_part))
    return std::nullopt;
  std::vector<std::size_t> moving = variables(rules.width());
  std::erase_if(moving, [&](std::size_t slot) { return is_fixed(rules, Expr::variable(slot)); });
  return moving.size() == 1 ? std::optional(moving[0]) : std::nullopt;
}

std::optional<Distance> as_distance(const RuleFile& rules, std::size_t slot, const Expr& target,
                                    const Position& example, Budget& budget) {
  assert(moving_number(rules) == slot && is_fixed(rules, target));
  Distance found = {.slot = slot, .target = target, .name = unused_name("distance", rules.names)};
  const Automata automata({2, 0}, budget);
  Checker checker(rules, automata);
  const auto is_beyond = [&](std::size_t own) {
    return Expr::make(Op::less, target, Expr::variable(own));
  };
  if (!checker.no_move_is(
          Expr::make(Op::either, is_beyond(slot), is_beyond(rules.width() + slot))) ||
      !is_as_at_target(rules, found, checker))
    return std::nullopt;
  found.may_start_beyond =
      !checker.starts(checker.positions_where(is_beyond(slot)), rules.given()).empty();

  const DistanceText text(rules, found);
  found.kept = text.kept();
  found.rules = text.text(example);
  std::vector<std::string> free;
  free.reserve(found.kept.size());
  for (const std::size_t own : found.kept) free.push_back(rules.names[own]);
  const Syntax syntax = parse_rules(found.rules, found.name);
  const RuleFile falling =
      free.empty() ? bind_parameters(syntax, {}, budget) : family_of(syntax, {}, free, budget);
  const Expr does_not_fall =
      Expr::make(Op::less_equal, Expr::variable(0), Expr::variable(falling.width()));
  if (!Checker(falling, automata).no_move_is(does_not_fall)) return std::nullopt;
  return found;
}

}  // namespace boyi
