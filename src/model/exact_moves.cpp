#include "model/exact_moves.hpp"

namespace boyi {
namespace {

/// A shorter span is gone through plainly.
constexpr int long_span = 64;

}  // namespace

std::optional<std::string> complete_position(const RuleFile& file, Position& position,
                                             Budget& budget) {
  const Position typed = file.requirements.empty() ? Position() : position;
  // A `require` on the numbers in hand comes first, as it may be what keeps a default sound.
  const auto unmet = [&]() -> std::optional<std::string> {
    for (const Condition& one : file.requirements) {
      if (!one.test.uses(position.size()) && !holds(file, one, position, budget))
        return file.source->at_line(one.line, "there is no position " + brief(typed));
    }
    return std::nullopt;
  };
  while (position.size() < file.width()) {
    if (auto cause = file.unordered ? std::nullopt : unmet()) return cause;
    Number n = at_rule(file, file.position_line, position, [&] {
      Number found =
          Evaluator(budget, position).value(file.defaults[position.size() - file.given()]);
      if (found >= 0) return found;
      throw ArithmeticFault("the default of " + file.names[position.size()] + " is negative");
    });
    position.push_back(std::move(n));
  }
  if (file.unordered) std::sort(position.begin(), position.end());
  return unmet();
}

std::optional<bool> ending_of(const RuleFile& file, const Position& position, Budget& budget) {
  for (const Condition& ending : file.endings) {
    if (holds(file, ending, position, budget)) return ending.won;
  }
  return std::nullopt;
}

std::optional<Expr> slope(const Expr& expr, std::size_t variable) {
  const auto varies = [&](const Expr& part) { return part.uses(variable, variable + 1); };
  if (!varies(expr)) return Expr::constant(0);
  if (expr.op == Op::variable) return Expr::constant(1);
  if (expr.op != Op::add && expr.op != Op::subtract && expr.op != Op::multiply) return std::nullopt;
  const std::optional<Expr> left = slope(expr.args[0], variable);
  const std::optional<Expr> right = left ? slope(expr.args[1], variable) : std::nullopt;
  if (!right) return std::nullopt;
  if (expr.op != Op::multiply) return Expr::make(expr.op, *left, *right);
  if (!varies(expr.args[0])) return Expr::make(Op::multiply, expr.args[0], *right);
  if (!varies(expr.args[1])) return Expr::make(Op::multiply, *left, expr.args[1]);
  return std::nullopt;
}

RuleMoves::RuleMoves(const Position& position, Budget& budget, const Option* aim)
    : evaluator_(budget, position) {
  if (aim == nullptr) return;
  for (const Position& part : *aim) aims_.insert(aims_.end(), part.begin(), part.end());
}

// Leaves out the values of the last loop that would make a number negative.
void RuleMoves::narrow(const Rule& rule, Number& low, Number& high) {
  const std::size_t slot = values().size() - 1;
  evaluator_.values()[slot] = 0;
  for (const std::vector<Expr>& target : rule.targets) {
    for (const Expr& number : target) {
      const std::optional<Expr> rate = slope(number, slot);
      if (!rate) continue;
      try {
        const Number step = evaluator_.value(*rate);
        const Number start = evaluator_.value(number);
        if (step < 0) high = std::min(high, floor_divide(start, -step));
        if (step > 0) low = std::max<Number>(low, -floor_divide(start, step));
        if (step == 0 && start < 0) high = low - 1;
      } catch (const ArithmeticFault&) {
        // The rule's condition may keep it from happening.
      }
    }
  }
}

// The values of a loop at which some number that depends on no later loop meets an aim.
std::optional<Position> RuleMoves::aimed_values(const Rule& rule, std::size_t slot) {
  evaluator_.values()[slot] = 0;
  for (const std::vector<Expr>& target : rule.targets) {
    for (std::size_t i = 0; i < std::min(target.size(), aims_.size()); ++i) {
      const std::optional<Expr> rate =
          target[i].uses(slot + 1) ? std::nullopt : slope(target[i], slot);
      const Number step = rate ? evaluator_.value(*rate) : 0;
      if (step == 0) continue;
      Position found = aims_;
      for (Number& n : found) n = (n - evaluator_.value(target[i])) / step;
      return found;
    }
  }
  return std::nullopt;
}

bool RuleMoves::for_each(const Rule& rule, const OptionVisitor& visit, std::size_t loop) {
  if (loop == rule.loops.size()) {
    if (evaluator_.value(rule.condition) == 0) return true;
    Option option;
    bool natural = true;
    for (const std::vector<Expr>& target : rule.targets) {
      Position& position = option.emplace_back();
      for (const Expr& number : target) {
        position.push_back(evaluator_.value(number));
        natural = natural && position.back() >= 0;
      }
    }
    return !natural || visit(option);
  }

  const std::size_t slot = rule.targets[0].size() + loop;
  evaluator_.values().resize(slot + 1);
  const auto inner = [&](const Number& n) {
    evaluator_.values()[slot] = n;
    return for_each(rule, visit, loop + 1);
  };
  const Expr& range = rule.loops[loop];
  if (range.op != Op::span) return evaluator_.for_each(range, inner);
  Number low = evaluator_.value(range.args[0]);
  Number high = evaluator_.value(range.args[1]);
  const bool is_long = high - low > long_span;
  if (const auto aimed = is_long && !aims_.empty() ? aimed_values(rule, slot) : std::nullopt) {
    return std::all_of(aimed->begin(), aimed->end(),
                       [&](const Number& n) { return n < low || n > high || inner(n); });
  }
  if (is_long && loop + 1 == rule.loops.size()) narrow(rule, low, high);
  return evaluator_.for_each_in_span(low, high, inner);
}

bool for_each_option(const RuleFile& file, const Rule& rule, const Position& position,
                     Budget& budget, const OptionVisitor& visit, const Option* aim) {
  const auto pass_on = [&](Option to) {
    for (Position& part : to) {
      if (complete_position(file, part, budget)) return true;
    }
    std::sort(to.begin(), to.end());
    return visit(to);
  };
  return at_rule(file, rule.line, position,
                 [&] { return RuleMoves(position, budget, aim).for_each(rule, pass_on); });
}

}  // namespace boyi
