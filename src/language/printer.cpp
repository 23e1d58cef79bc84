// The parser turns `x in {1, 2}`, `1 <= x <= 3` and `x > y` into plain comparisons joined by `and`
// and `or`. The printer finds those shapes again, so a formula reads the same whoever built it.
#include "language/printer.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace boyi {
namespace {

using Names = std::vector<std::string>;
using Operands = std::vector<const Expr*>;

/// The parser limits the operations that a chain or a membership may repeat. These stay within it.
constexpr std::size_t largest_middle = 1000;
constexpr std::size_t largest_membership = 10'000;

/// The operands of `a or b or c`, or of min(a, b, c), however they are grouped.
Operands operands_of(const Expr& expr, Op op) {
  if (expr.op != op) return {&expr};
  Operands all;
  for (const Expr& arg : expr.args) std::ranges::copy(operands_of(arg, op), back_inserter(all));
  return all;
}

/// Whether it is like `a == 1` or `a == 1 and b == 2`, and so can be one member of a set.
bool is_member(const Expr& expr) {
  return std::ranges::all_of(operands_of(expr, Op::both), [](const Expr* test) {
    return test->op == Op::equal && test->args[1].is_constant();
  });
}

bool continues_set(const Operands& members, const Expr& next) {
  const auto subject = [](const Expr* test) -> const Expr& { return test->args[0]; };
  return is_member(*members[0]) && is_member(next) &&
         members.size() * next.node_count() <= largest_membership &&
         std::ranges::equal(operands_of(*members[0], Op::both), operands_of(next, Op::both), {},
                            subject, subject);
}

bool is_order(Op op) { return op == Op::less || op == Op::less_equal; }

bool continues_chain(const Operands& links, const Expr& next) {
  const Expr& last = *links.back();
  const bool alike =
      is_order(last.op) ? is_order(next.op) : last.op == Op::equal && next.op == last.op;
  return alike && last.args[1] == next.args[0] && !last.args[1].is_constant() &&
         last.args[1].node_count() <= largest_middle;
}

/// The operands of `op`, in runs that are written as one: a set for `or`, and a chain for `and`.
std::vector<Operands> runs_of(const Expr& expr, Op op) {
  const auto continues = op == Op::either ? continues_set : continues_chain;
  std::vector<Operands> runs;
  for (const Expr* operand : operands_of(expr, op)) {
    if (runs.empty() || !continues(runs.back(), *operand)) runs.emplace_back();
    runs.back().push_back(operand);
  }
  return runs;
}

/// Of the expression as it is printed.
Level level_of(const Expr& expr) {
  if (role(expr.op) == Role::connective && runs_of(expr, expr.op).size() == 1)
    return Level::comparison;
  return expr.is_constant() && expr.value < 0 ? Level::product : about(expr.op).level;
}

std::size_t earliest_slot(const Expr& expr) {
  if (expr.op == Op::local) return 0;
  std::size_t earliest = expr.is_variable() ? expr.slot : SIZE_MAX;
  for (const Expr& arg : expr.args) earliest = std::min(earliest, earliest_slot(arg));
  return earliest;
}

/// A person starts a comparison with what it is about: the earliest variable, or the simpler side.
bool reads_backwards(const Expr& expr) {
  const auto rank = [](const Expr& side) {
    return std::pair(earliest_slot(side), side.node_count());
  };
  return is_order(expr.op) && rank(expr.args[1]) < rank(expr.args[0]);
}

/// The list, if the range is 0..len(list) - 1.
const Expr* indexed_list(const Expr& span) {
  const Expr& last = span.args[1];
  const bool is_so = span.args[0].is_constant(0) && last.op == Op::subtract &&
                     last.args[0].op == Op::length && last.args[1].is_constant(1);
  return is_so ? last.args[0].args.data() : nullptr;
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
    names.locals[rest->slot] = names.fresh(rest->args[0].op == Op::span ? "i" : "x");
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

/// Whether a reader could doubt that the inner operator binds first. Languages differ on those of
/// bits, and few people know where a remainder stands among products.
bool is_doubtful(Op outer, const Expr& inner) {
  const auto on_bits = [](Op op) {
    return about(op).level >= Level::bit_or && about(op).level <= Level::shift;
  };
  if (role(outer) == Role::connective) return inner.is_constant() || level_of(inner) == Level::both;
  if (level_of(inner) >= Level::power || inner.is_constant()) return false;
  if (inner.op == outer) return outer == Op::remainder;
  return on_bits(outer) || on_bits(inner.op) ||
         (about(outer).level == Level::product && inner.op != Op::multiply) ||
         (outer == Op::remainder && inner.op == Op::multiply);
}

/// An operand of an infix operator. On an `open` side, one of the same level needs no brackets.
std::string side_text(Op outer, const Expr& side, const Naming& names, bool open = false) {
  const Level level = level_of(side);
  const bool binds_first = level > about(outer).level || (level == about(outer).level && open);
  const std::string text = text_of(side, names);
  return binds_first && !is_doubtful(outer, side) ? text : "(" + text + ")";
}

/// "x in {1, 2}", or "(x, y) in {(0, 1), (2, 2)}".
std::string set_text(const Operands& members, std::string_view sign, const Naming& names) {
  const auto tuple = [&](const Expr& member, std::size_t side) {
    if (member.op == Op::equal) return side_text(Op::equal, member.args[side], names);
    Names items;
    for (const Expr* test : operands_of(member, Op::both))
      items.push_back(text_of(test->args[side], names));
    return fmt::format("({})", fmt::join(items, ", "));
  };
  Names values;
  for (const Expr* member : members) values.push_back(tuple(*member, 1));
  return fmt::format("{} {} {{{}}}", tuple(*members[0], 0), sign, fmt::join(values, ", "));
}

std::string chain_text(const Operands& links, const Naming& names) {
  std::string text = side_text(links[0]->op, links[0]->args[0], names);
  for (const Expr* link : links)
    text += fmt::format(" {} {}", about(link->op).name, side_text(link->op, link->args[1], names));
  return text;
}

std::string connective_text(const Expr& expr, const Naming& names) {
  Names texts;
  for (const Operands& run : runs_of(expr, expr.op)) {
    if (run.size() == 1) {
      texts.push_back(side_text(expr.op, *run[0], names));
    } else {
      texts.push_back(expr.op == Op::either ? set_text(run, "in", names) : chain_text(run, names));
    }
  }
  return fmt::to_string(fmt::join(texts, expr.op == Op::either ? " or " : " and "));
}

std::string comparison_text(const Expr& expr, const Naming& names) {
  if (expr.op == Op::equal && expr.args[1].is_constant(0)) {
    const std::vector<Operands> denied = runs_of(expr.args[0], Op::either);
    if (denied.size() == 1 && is_member(*denied[0][0])) return set_text(denied[0], "not in", names);
  }
  if (!reads_backwards(expr)) return chain_text({&expr}, names);
  return fmt::format("{} {} {}", side_text(expr.op, expr.args[1], names),
                     expr.op == Op::less ? ">" : ">=", side_text(expr.op, expr.args[0], names));
}

std::string infix_text(const Expr& expr, const Naming& names) {
  if (role(expr.op) == Role::connective) return connective_text(expr, names);
  if (role(expr.op) == Role::comparison) return comparison_text(expr, names);
  const bool is_power = expr.op == Op::power;  // It groups from the right.
  const bool right_is_open = is_power || expr.op == Op::bit_xor;
  return fmt::format("{0}{3}{1}{3}{2}", side_text(expr.op, expr.args[0], names, !is_power),
                     about(expr.op).name, side_text(expr.op, expr.args[1], names, right_is_open),
                     is_power ? "" : " ");
}

/// "(x if c else y if d else z)"
std::string choice_text(const Expr& expr, const Naming& names) {
  std::string text = "(";
  const Expr* rest = &expr;
  for (; rest->op == Op::choice; rest = &rest->args[2]) {
    text += fmt::format("{} if {} else ", operand_text(rest->args[1], names),
                        operand_text(rest->args[0], names));
  }
  return text + operand_text(*rest, names) + ")";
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
    case Op::slice:
      return fmt::format("{}[{}..{}]", operand(0), operand(1), operand(2));
    case Op::repeated:
      return fmt::format("({} * ({}))", operand(0), operand(1));
    case Op::joined:
    case Op::same:
      return fmt::format("({} {} {})", operand(0), expr.op == Op::same ? "==" : "+", operand(1));
    default:
      assert(expr.op == Op::span);
      if (const Expr* list = indexed_list(expr)) return "indices(" + text_of(*list, names) + ")";
      return operand(0) + ".." + operand(1);
  }
}

std::string text_of(const Expr& expr, const Naming& names) {
  assert(expr.op != Op::parameter && expr.op != Op::taken && expr.op != Op::data &&
         !expr.is_open());
  const Operator& entry = about(expr.op);
  const auto arg = [&](std::size_t i) { return operand_text(expr.args[i], names); };
  if (expr.is_constant()) return expr.value.get_str();
  if (expr.is_variable()) return names.variables.at(expr.slot);
  if (expr.op == Op::local) return names.locals.at(expr.slot);
  if (expr.op == Op::digit_count) return fmt::format("len(digits({}, {}))", arg(0), arg(1));
  if (expr.op == Op::choice) return choice_text(expr, names);
  if (expr.op == Op::powers) return fmt::format("powers({}) upto {}", arg(0), arg(1));
  if (entry.role == Role::sequence) return fmt::format("{} upto {}", entry.name, arg(1));
  if (entry.level != Level::atom) return infix_text(expr, names);
  if (entry.name.empty()) return list_text(expr, names);
  if (entry.role == Role::aggregate && expr.args[0].op == Op::comprehension)
    return fmt::format("{}({})", entry.name, generator_text(expr.args[0], names));
  if (!entry.chained) return fmt::format("{}({})", entry.name, joined(expr.args, names));
  Names operands;
  for (const Expr* operand : operands_of(expr, expr.op))
    operands.push_back(text_of(*operand, names));
  return fmt::format("{}({})", entry.name, fmt::join(operands, ", "));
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

std::vector<Expr> cases_of(const Expr& condition) {
  std::vector<Expr> cases;
  for (const Operands& run : runs_of(condition, Op::either)) {
    std::vector<Expr> members;
    for (const Expr* member : run) members.push_back(*member);
    cases.push_back(Expr::fold(Op::either, std::move(members), 0));
  }
  return cases;
}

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
