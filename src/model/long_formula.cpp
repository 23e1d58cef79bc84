#include "model/long_formula.hpp"

#include <algorithm>

#include "language/printer.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_abbreviations = 3;
/// In characters.
constexpr Word least_saving = 12;

void count_parts(const Expr& expr, const std::vector<std::string>& names,
                 std::map<std::string, std::pair<const Expr*, Word>>& found) {
  if (expr.args.empty() || !expr.is_plain()) return;
  if (!is_condition(expr.op))
    ++found.try_emplace(to_text(expr, names), &expr, 0).first->second.second;
  for (const Expr& arg : expr.args) count_parts(arg, names, found);
}

/// The number whose name would shorten the formula most.
std::optional<Expr> most_repeated(const Expr& formula, const std::vector<std::string>& names) {
  std::map<std::string, std::pair<const Expr*, Word>> parts;
  count_parts(formula, names, parts);
  std::optional<Expr> best;
  Word most = least_saving;
  for (const auto& [text, uses] : parts) {
    const Word saving = (uses.second - 1) * (std::ssize(text) - 1) - 6;
    if (saving > most) best = *uses.first;
    most = std::max(most, saving);
  }
  return best;
}

Expr with_name(const Expr& expr, const Expr& part, std::size_t slot) {
  if (expr == part) return Expr::variable(slot);
  std::vector<Expr> args;
  args.reserve(expr.args.size());
  for (const Expr& arg : expr.args) args.push_back(with_name(arg, part, slot));
  return args.empty() ? expr : expr.with_args(std::move(args));
}

std::string fresh_name(const std::vector<std::string>& names) {
  std::string name = "u";
  while (std::ranges::count(names, name) > 0) {
    if (name < "w") {
      ++name[0];
    } else {
      name += '\'';
    }
  }
  return name;
}

}  // namespace

Phrase in_named_cases(Expr formula, std::vector<std::string> names) {
  std::vector<Phrase> definitions;
  while (definitions.size() < most_abbreviations) {
    const std::optional<Expr> part = most_repeated(formula, names);
    if (!part) break;
    const std::string name = fresh_name(names);
    definitions.emplace_back(name + " = " + to_text(*part, names));
    formula = with_name(formula, *part, names.size());
    names.push_back(name);
  }

  std::vector<Phrase> lines;
  const auto add_line = [&](const Phrase& text) {
    lines.push_back(Phrase(fmt::format("({}) ", lines.size() + 1)) + text);
  };
  Phrase heading = phrase("one of these holds");
  if (formula.op == Op::choice) {
    heading = phrase("given by the first of these that applies");
    const Expr* rest = &formula;
    for (; rest->op == Op::choice; rest = &rest->args[2])
      add_line(phrase("if {}: {}", to_text(rest->args[0], names), to_text(rest->args[1], names)));
    add_line(phrase("otherwise: {}", to_text(*rest, names)));
  } else if (is_condition(formula.op)) {
    if (formula.op == Op::both) heading = phrase("all of these hold");
    for (const Expr& one : formula.op == Op::both ? conjuncts_of(formula) : cases_of(formula))
      add_line(to_text(one, names));
  } else {
    heading = phrase("this");
    lines.emplace_back(to_text(formula, names));
  }
  if (!definitions.empty())
    lines.push_back(phrase("where {}", joined(definitions, phrase(" and "))));
  return phrase("{}:\n  {}", heading, joined(lines, Phrase("\n  ")));
}

}  // namespace boyi
