#include "language/printer.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace boyi {
namespace {

using Names = std::vector<std::string>;

Level level_of(const Expr& expr) {
  return expr.is_constant() && expr.value < 0 ? Level::product : about(expr.op).level;
}

std::string joined(const std::vector<Expr>& items, const Names& names) {
  Names texts;
  texts.reserve(items.size());
  for (const Expr& item : items) texts.push_back(to_text(item, names));
  return fmt::to_string(fmt::join(texts, ", "));
}

/// The operands of min(min(a, b), c).
void gather(const Expr& expr, Op op, std::vector<Expr>& operands) {
  if (expr.op != op) return operands.push_back(expr);
  for (const Expr& arg : expr.args) gather(arg, op, operands);
}

/// Whether a reader could doubt that the inner operator binds first. Languages differ on those of
/// bits, and few people know where a remainder stands among products.
bool is_doubtful(Op outer, const Expr& inner) {
  const auto on_bits = [](Op op) {
    return about(op).level >= Level::bit_or && about(op).level <= Level::shift;
  };
  if (level_of(inner) >= Level::power || inner.is_constant() || inner.op == outer) return false;
  if (outer == Op::either) return inner.op == Op::both;
  if (role(outer) == Role::connective) return false;
  return on_bits(outer) || on_bits(inner.op) ||
         (about(outer).level == Level::product && inner.op != Op::multiply) ||
         (outer == Op::remainder && inner.op == Op::multiply);
}

std::string infix_text(const Expr& expr, const Names& names) {
  const Operator& entry = about(expr.op);
  const bool associative = entry.role == Role::connective || entry.level == Level::bit_xor;
  const auto operand = [&](std::size_t side) {
    const Level level = level_of(expr.args[side]);
    // Comparisons chain, and powers group from the right.
    const std::size_t open_side = entry.level == Level::power ? 1 : 0;
    const bool open = associative || (side == open_side && entry.role != Role::comparison);
    const std::string text = to_text(expr.args[side], names);
    const bool binds_first = level > entry.level || (level == entry.level && open);
    return binds_first && !is_doubtful(expr.op, expr.args[side]) ? text : "(" + text + ")";
  };
  const std::string_view gap = entry.level == Level::power ? "" : " ";
  return fmt::format("{0}{3}{1}{3}{2}", operand(0), entry.name, operand(1), gap);
}

std::string rule_text(const Rule& rule, Names names) {
  const std::size_t width = names.size();
  for (int i = 1; names.size() < width + rule.loops.size(); ++i) {
    const std::string name = i == 1 ? "k" : fmt::format("k{}", i);
    if (std::count(names.begin(), names.end(), name) == 0) names.push_back(name);
  }
  std::string text;
  for (const std::vector<Expr>& target : rule.targets)
    text += fmt::format("{} ({})", text.empty() ? "move" : " and", joined(target, names));
  for (std::size_t i = 0; i < rule.loops.size(); ++i)
    text += fmt::format(" for {} in {}", names[width + i], to_text(rule.loops[i], names));
  return rule.condition.is_constant(1) ? text : text + " if " + to_text(rule.condition, names);
}

}  // namespace

std::string to_text(const Expr& expr, const Names& names) {
  assert(expr.op != Op::parameter);
  const Operator& entry = about(expr.op);
  const auto arg = [&](std::size_t i) { return to_text(expr.args[i], names); };
  if (expr.is_constant()) return expr.value.get_str();
  if (expr.op == Op::variable) return names.at(expr.slot);
  if (expr.op == Op::list) return "{" + joined(expr.args, names) + "}";
  if (expr.op == Op::digit_count) return fmt::format("len(digits({}, {}))", arg(0), arg(1));
  if (expr.op == Op::choice) return fmt::format("({} if {} else {})", arg(1), arg(0), arg(2));
  if (expr.op == Op::span) return arg(0) + ".." + arg(1);
  if (expr.op == Op::powers) return fmt::format("powers({}) upto {}", arg(0), arg(1));
  if (entry.role == Role::sequence) return fmt::format("{} upto {}", entry.name, arg(1));
  if (entry.level != Level::atom) return infix_text(expr, names);
  std::vector<Expr> operands;
  if (entry.chained) gather(expr, expr.op, operands);
  return fmt::format("{}({})", entry.name, joined(entry.chained ? operands : expr.args, names));
}

std::string to_text(const RuleFile& file) {
  Names fields = file.names;
  for (std::size_t i = file.given(); i < file.width(); ++i)
    fields[i] += " = " + to_text(file.defaults[i - file.given()], file.names);
  std::string text =
      fmt::format("position {}{}\n", fmt::join(fields, ", "), file.unordered ? " unordered" : "");
  for (const Condition& requirement : file.requirements)
    text += fmt::format("require {}\n", to_text(requirement.test, file.names));
  for (const Condition& end : file.endings)
    text += fmt::format("{} if {}\n", end.won ? "win" : "lose", to_text(end.test, file.names));
  for (const Rule& rule : file.rules) text += rule_text(rule, file.names) + "\n";
  return file.misere ? text + "last mover loses\n" : text;
}

}  // namespace boyi
