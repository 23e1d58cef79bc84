#include "language/syntax.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "language/evaluator.hpp"

namespace boyi {

Expr Expr::make(Op op, std::vector<Expr> args) {
  const bool constant_start = args[0].is_constant();
  if (constant_start && (op == Op::both || op == Op::either) &&
      (args[0].value != 0) == (op == Op::either)) {
    return constant(op == Op::either ? 1 : 0);
  }
  if (constant_start && args.back().is_constant()) {
    try {
      return constant(apply(op, args[0].value, args.back().value, 1 << 20));
    } catch (const ArithmeticFault&) {
      // It is a fault only if a game comes to evaluate it.
    }
  }
  const int depth = 1 + std::max(args[0].depth, args.back().depth);
  return {.op = op, .args = std::move(args), .depth = depth};
}

bool Expr::uses(std::size_t from, std::size_t to) const {
  const auto inside = [&](const auto& part) { return part.uses(from, to); };
  return (op == Op::variable && from <= slot && slot < to) ||
         std::any_of(args.begin(), args.end(), inside) ||
         std::any_of(range.begin(), range.end(), inside);
}

Expr Expr::substituted(std::size_t variable, const Expr& by) const {
  if (op == Op::variable && slot == variable) return by;
  if (args.empty()) {
    Expr copy = *this;
    for (Range& inner : copy.range) inner = inner.substituted(variable, by);
    return copy;
  }
  std::vector<Expr> parts;
  parts.reserve(args.size());
  for (const Expr& arg : args) parts.push_back(arg.substituted(variable, by));
  return make(op, std::move(parts));
}

bool Range::uses(std::size_t from, std::size_t to) const {
  return std::any_of(args.begin(), args.end(), [&](const Expr& arg) { return arg.uses(from, to); });
}

Range Range::substituted(std::size_t variable, const Expr& by) const {
  Range copy = *this;
  for (Expr& arg : copy.args) arg = arg.substituted(variable, by);
  return copy;
}

bool RuleFile::splits() const {
  return std::any_of(rules.begin(), rules.end(),
                     [](const Rule& rule) { return rule.targets.size() > 1; });
}

std::string RuleFile::at_line(int line, std::string_view message) const {
  return fmt::format("{}:{}: {}\n  {}", name, line, message,
                     printable(trim(lines[line - 1]).substr(0, 200)));
}

Linear& Linear::add(const Linear& other, const Number& times) {
  constant += times * other.constant;
  for (const auto& [slot, factor] : other.factors) factors[slot] += times * factor;
  std::erase_if(factors, [](const auto& term) { return term.second == 0; });
  return *this;
}

std::optional<Linear> linear_form(const Expr& expr) {
  using enum Expr::Op;
  if (expr.op == number) return Linear{expr.value};
  if (expr.op == variable) return Linear{0, {{expr.slot, 1}}};
  if (expr.op != add && expr.op != subtract && expr.op != multiply) return std::nullopt;
  std::optional<Linear> left = linear_form(expr.args[0]);
  const std::optional<Linear> right = left ? linear_form(expr.args[1]) : std::nullopt;
  if (!right) return std::nullopt;
  if (expr.op != multiply) return left->add(*right, expr.op == add ? 1 : -1);
  if (left->factors.empty()) return Linear().add(*right, left->constant);
  if (right->factors.empty()) return Linear().add(*left, right->constant);
  return std::nullopt;
}

std::optional<Expr> slope(const Expr& expr, std::size_t variable) {
  if (!expr.uses(variable, variable + 1)) return Expr::constant(0);
  if (expr.op == Op::variable) return Expr::constant(1);
  if (expr.op != Op::add && expr.op != Op::subtract && expr.op != Op::multiply) return std::nullopt;
  const std::optional<Expr> left = slope(expr.args[0], variable);
  const std::optional<Expr> right = left ? slope(expr.args[1], variable) : std::nullopt;
  if (!right) return std::nullopt;
  if (expr.op != Op::multiply) return Expr::make(expr.op, {*left, *right});
  if (!expr.args[0].uses(variable, variable + 1))
    return Expr::make(Op::multiply, {expr.args[0], *right});
  if (!expr.args[1].uses(variable, variable + 1))
    return Expr::make(Op::multiply, {*left, expr.args[1]});
  return std::nullopt;
}

Rule with_value(const Rule& rule, std::size_t width, std::size_t loop, const Expr& value) {
  Rule result = rule;
  const auto replace = [&](std::size_t slot, const Expr& by) {
    for (Range& range : result.loops) range = range.substituted(slot, by);
    for (std::vector<Expr>& target : result.targets) {
      for (Expr& number : target) number = number.substituted(slot, by);
    }
    result.condition = result.condition.substituted(slot, by);
  };
  result.loops.erase(result.loops.begin() + static_cast<Word>(loop));
  replace(width + loop, value);
  for (std::size_t slot = width + loop; slot < width + result.loops.size(); ++slot)
    replace(slot + 1, Expr::variable(slot));
  return result;
}

}  // namespace boyi
