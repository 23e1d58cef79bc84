#include "language/printer.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace boyi {
namespace {

using Names = std::vector<std::string>;

Level level_of(const Expr& expr) {
  return expr.is_constant() && expr.value < 0 ? Level::product : about(expr.op).level;
}

/// The names of the variables and, after them, those of the comprehensions in hand.
struct Naming {
  std::string fresh(const std::string& stem) const {
    for (int i = 1;; ++i) {
      std::string name = i == 1 ? stem : stem + std::to_string(i);
      const auto is_it = [&](const auto& local) { return local.second == name; };
      if (std::ranges::count(variables, name) == 0 && std::ranges::none_of(locals, is_it))
        return name;
    }
  }

  Names variables;
  std::map<std::size_t, std::string> locals;
};

std::string text_of(const Expr& expr, const Naming& names);

/// A span or a sequence needs brackets, except as a range.
std::string operand_text(const Expr& expr, const Naming& names) {
  const bool is_loose = expr.op == Op::span || role(expr.op) == Role::sequence;
  return is_loose ? "(" + text_of(expr, names) + ")" : text_of(expr, names);
}

/// "E for x in R if C", from the comprehension's clauses and its one innermost item.
std::string generator_text(const Expr& comprehension, Naming names) {
  std::string clauses;
  const Expr* rest = &comprehension;
  for (; rest->op == Op::comprehension; rest = &rest->args[2]) {
    const std::string range = text_of(rest->args[0], names);
    names.locals[rest->slot] = names.fresh("x");
    clauses += fmt::format(" for {} in {}", names.locals[rest->slot], range);
    if (!rest->args[1].is_constant(1)) clauses += " if " + text_of(rest->args[1], names);
  }
  if (rest->op == Op::list && rest->args.size() == 1)
    return text_of(rest->args[0], names) + clauses;
  return fmt::format("{0}{1} for {0} in {2}", names.fresh("x"), clauses, text_of(*rest, names));
}

std::string joined(const std::vector<Expr>& items, const Naming& names) {
  Names texts;
  texts.reserve(items.size());
  for (const Expr& item : items) texts.push_back(text_of(item, names));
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

std::string infix_text(const Expr& expr, const Naming& names) {
  const Operator& entry = about(expr.op);
  const bool associative = entry.role == Role::connective || entry.level == Level::bit_xor;
  const auto operand = [&](std::size_t side) {
    const Level level = level_of(expr.args[side]);
    // Comparisons chain, and powers group from the right.
    const std::size_t open_side = entry.level == Level::power ? 1 : 0;
    const bool open = associative || (side == open_side && entry.role != Role::comparison);
    const std::string text = text_of(expr.args[side], names);
    const bool binds_first = level > entry.level || (level == entry.level && open);
    const bool is_bare = entry.role == Role::connective && expr.args[side].is_constant();
    return binds_first && !is_bare && !is_doubtful(expr.op, expr.args[side]) ? text
                                                                             : "(" + text + ")";
  };
  const std::string_view gap = entry.level == Level::power ? "" : " ";
  return fmt::format("{0}{3}{1}{3}{2}", operand(0), entry.name, operand(1), gap);
}

/// Operators on lists are always bracketed, so they count as atoms.
std::string list_text(const Expr& expr, const Naming& names) {
  const auto operand = [&](std::size_t i) { return operand_text(expr.args[i], names); };
  switch (expr.op) {
    case Op::list:
      return "{" + joined(expr.args, names) + "}";
    case Op::comprehension:
      return "[" + generator_text(expr, names) + "]";
    case Op::element:
      return fmt::format("{}[{}]", operand(0), text_of(expr.args[1], names));
    case Op::repeated:
      return fmt::format("({} * ({}))", operand(0), operand(1));
    case Op::joined:
    case Op::same:
      return fmt::format("({} {} {})", operand(0), expr.op == Op::same ? "==" : "+", operand(1));
    default:
      assert(expr.op == Op::span);
      return operand(0) + ".." + operand(1);
  }
}

std::string text_of(const Expr& expr, const Naming& names) {
  assert(expr.op != Op::parameter && expr.op != Op::taken && !expr.is_open());
  const Operator& entry = about(expr.op);
  const auto arg = [&](std::size_t i) { return operand_text(expr.args[i], names); };
  if (expr.is_constant()) return expr.value.get_str();
  if (expr.is_variable()) return names.variables.at(expr.slot);
  if (expr.op == Op::local) return names.locals.at(expr.slot);
  if (expr.op == Op::digit_count) return fmt::format("len(digits({}, {}))", arg(0), arg(1));
  if (expr.op == Op::choice) return fmt::format("({} if {} else {})", arg(1), arg(0), arg(2));
  if (expr.op == Op::powers) return fmt::format("powers({}) upto {}", arg(0), arg(1));
  if (entry.role == Role::sequence) return fmt::format("{} upto {}", entry.name, arg(1));
  if (entry.level != Level::atom) return infix_text(expr, names);
  if (entry.name.empty()) return list_text(expr, names);
  if (entry.role == Role::aggregate && expr.args[0].op == Op::comprehension)
    return fmt::format("{}({})", entry.name, generator_text(expr.args[0], names));
  std::vector<Expr> operands;
  if (entry.chained) gather(expr, expr.op, operands);
  return fmt::format("{}({})", entry.name, joined(entry.chained ? operands : expr.args, names));
}

std::string rule_text(const Rule& rule, Naming names) {
  const std::size_t width = names.variables.size();
  while (names.variables.size() < width + rule.loops.size())
    names.variables.push_back(names.fresh("k"));
  Names parts;
  for (std::size_t i = 0; i < rule.targets.size(); ++i) {
    const std::string numbers = joined(rule.targets[i], names);
    parts.push_back(rule.copies.empty()
                        ? "(" + numbers + ")"
                        : fmt::format("[{}] * ({})", numbers, text_of(rule.copies[i], names)));
  }
  std::string text = rule.has_fixed_parts() ? fmt::format("move {}", fmt::join(parts, " and "))
                                            : fmt::format("split {}", fmt::join(parts, " + "));
  for (std::size_t i = 0; i < rule.loops.size(); ++i)
    text += fmt::format(" for {} in {}", names.variables[width + i], text_of(rule.loops[i], names));
  return rule.condition.is_constant(1) ? text : text + " if " + text_of(rule.condition, names);
}

}  // namespace

std::string to_text(const Expr& expr, const Names& names) { return text_of(expr, {names}); }

std::string to_text(const RuleFile& file) {
  assert(file.is_regular());
  Names fields = file.names;
  for (std::size_t i = file.given(); i < file.width(); ++i)
    fields[i] += " = " + to_text(file.defaults[i - file.given()], file.names);
  std::string text =
      fmt::format("position {}{}\n", fmt::join(fields, ", "), file.unordered ? " unordered" : "");
  for (const Condition& requirement : file.requirements)
    text += fmt::format("require {}\n", to_text(requirement.test, file.names));
  for (const Condition& end : file.endings)
    text += fmt::format("{} if {}\n", end.won ? "win" : "lose", to_text(end.test, file.names));
  for (const Rule& rule : file.rules) text += rule_text(rule, {file.names}) + "\n";
  return file.misere ? text + "last mover loses\n" : text;
}

}  // namespace boyi
