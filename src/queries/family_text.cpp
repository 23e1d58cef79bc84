#include "queries/family_text.hpp"

#include <fmt/ranges.h>

#include <charconv>

#include "base/text.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_' || !is_ascii(c); }

/// Calls `change(before, rest)` at each whole name. It returns the new text, and may take from
/// `rest`.
template <class Change>
std::string each_use(std::string_view text, std::string_view name, const Change& change) {
  std::string done;
  while (!text.empty()) {
    const bool found = text.starts_with(name) && (done.empty() || !is_in_name(done.back())) &&
                       (text.size() == name.size() || !is_in_name(text[name.size()]));
    if (!found) done += text[0];
    text.remove_prefix(found ? name.size() : 1);
    if (found) done += change(std::string_view(done), text);
  }
  return done;
}

bool opens_condition(std::string_view before) {
  return before.empty() || before.ends_with('(') || before.ends_with("  ") ||
         before.ends_with(" and ") || before.ends_with(" or ") || before.ends_with(" if ");
}
bool closes_condition(std::string_view rest) {
  return rest.empty() || rest[0] == ')' || rest[0] == '\n' || rest.starts_with(" and ") ||
         rest.starts_with(" or ") || rest.starts_with(" else ");
}

std::string as_operand(const std::string& text, std::string_view before, std::string_view rest) {
  const auto binds = [](std::string_view sign) {
    return sign.find_first_of("*/%^&") != std::string_view::npos;
  };
  const bool tight = (before.size() > 1 && binds(before.substr(before.size() - 2))) ||
                     binds(rest.substr(0, 2)) || before.ends_with("xor ") ||
                     rest.starts_with(" xor");
  return tight ? "(" + text + ")" : text;
}

/// Takes `< c`, `> c` or `== 0` from the text, as the sign and the multiple that n is compared
/// with.
std::optional<std::pair<std::string_view, int>> take_bound(std::string_view& rest) {
  for (const std::string_view sign : {" < ", " > ", " == "}) {
    int bound = 0;
    if (!rest.starts_with(sign)) continue;
    const auto [end, error] =
        std::from_chars(rest.data() + sign.size(), rest.data() + rest.size(), bound);
    const std::string_view after = rest.substr(end - rest.data());
    if (error != std::errc() || !closes_condition(after) || (sign == " == " && bound != 0)) break;
    rest = after;
    return std::pair(sign == " > " ? ">=" : "<", sign == " < " ? bound : bound + 1);
  }
  return std::nullopt;
}

bool has_outer_or(std::string_view text) {
  for (int depth = 0; !text.empty(); text.remove_prefix(1)) {
    depth += text[0] == '(' ? 1 : text[0] == ')' ? -1 : 0;
    if (depth == 0 && text.starts_with(" or ")) return true;
  }
  return false;
}

}  // namespace

void spell_out(Pattern& pattern, const Division& division, const std::vector<std::string>& before,
               const std::vector<std::string>& after) {
  const std::string& n = before[division.slot];
  const Expr number = Expr::variable(division.slot);
  const auto quotient = [&](std::string_view done, std::string_view& rest) {
    if (const auto bound = opens_condition(done) ? take_bound(rest) : std::nullopt) {
      const Linear multiple = Linear().add(*linear_form(division.modulus), bound->second);
      return fmt::format("{} {} {}", n, bound->first, to_text(Expr::sum(multiple), before));
    }
    return as_operand(to_text(Expr::make(Op::divide, number, division.modulus), before), done,
                      rest);
  };
  const auto remainder = [&](std::string_view done, std::string_view& rest) {
    return as_operand(to_text(Expr::make(Op::remainder, number, division.modulus), before), done,
                      rest);
  };
  for (std::string* text : {&pattern.words, &pattern.formula})
    *text = each_use(each_use(*text, after[division.slot], quotient), after[division.slot + 1],
                     remainder);
}

Pattern join_cases(const std::vector<CaseText>& cases, bool grundy) {
  if (cases.size() == 1) return {cases[0].pattern.words, cases[0].pattern.formula};
  std::vector<std::string> lines;
  std::string formula;
  for (const auto& [guard, pattern] : cases) {
    const std::string& own = pattern.formula;
    if (grundy) {
      lines.push_back(tr("if {}: {}", guard, own));
      formula += lines.size() < cases.size() ? fmt::format("{} if {} else ", own, guard) : own;
    } else if (pattern.words != Pattern::never) {
      lines.push_back(
          pattern.words == Pattern::always
              ? guard
              : fmt::format("{} and {}", guard, has_outer_or(own) ? "(" + own + ")" : own));
    }
  }
  if (grundy) return {tr("as follows:\n  {}", fmt::join(lines, "\n  ")), "(" + formula + ")"};
  if (lines.empty()) return {cases[0].pattern.words, cases[0].pattern.formula};
  if (lines.size() == 1) return {lines[0], lines[0]};
  return {tr("one of these holds:\n  {}", fmt::join(lines, "\n  ")),
          fmt::format("({})", fmt::join(lines, ") or ("))};
}

}  // namespace boyi
