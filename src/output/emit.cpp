#include "output/emit.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"

namespace boyi {
namespace {

/// A backslash or a trigraph at the end of a comment would take the next line with it.
std::string comment(const std::string& text) {
  std::string lines;
  for (const std::string_view line : split(text, '\n')) {
    std::string shown = printable(line);
    std::replace(shown.begin(), shown.end(), '\\', '/');
    std::replace(shown.begin(), shown.end(), '?', '_');
    lines += "// " + shown + "\n";
  }
  return lines;
}

std::string program(const std::string& heading, const std::string& body,
                    const std::string& wrong_count) {
  return comment(heading) +
         R"(// Reads a position from each line, and prints 1 if the player to move wins, else 0.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using Number = unsigned long long;  // Below 2^63.

)" + body +
         R"(
int main() {
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream numbers(line);
    std::vector<Number> position;
    for (Number n; numbers >> n;) position.push_back(n);
    if (position.empty()) continue;
)" + (wrong_count.empty() ? "" : "    if (" + wrong_count + R"() {
      std::cerr << "wrong count of numbers: " << line << '\n';
      return 2;
    }
)") + R"(    std::cout << wins(position) << '\n';
  }
}
)";
}

template <class Value>
std::string rows(std::span<const Value> values, std::size_t length, const char* opening,
                 const char* closing) {
  std::string text;
  for (std::size_t i = 0; i < values.size(); i += length) {
    text += fmt::format("    {}{}{},\n", opening,
                        fmt::join(values.subspan(i, std::min(length, values.size() - i)), ", "),
                        closing);
  }
  return text;
}

/// An expression on the vector `p`, in 128-bit arithmetic.
std::string cpp(const Expr& expr) {
  using enum Expr::Op;
  if (expr.is_constant() && bit_length(expr.value) <= 63)
    return fmt::format("Wide({})", expr.value);
  if (expr.op == variable) return fmt::format("Wide(p[{}])", expr.slot);
  if (expr.op == power && expr.args[1].is_constant() && expr.args[1].value == 2)
    return cpp(Expr::make(multiply, {expr.args[0], expr.args[0]}));
  static const std::map<Expr::Op, std::string> forms = {
      {add, "({} + {})"},
      {subtract, "({} - {})"},
      {multiply, "({} * {})"},
      {bit_and, "({} & {})"},
      {bit_or, "({} | {})"},
      {bit_xor, "({} ^ {})"},
      {divide, "(({0} - ({0} % {1} + {1}) % {1}) / {1})"},
      {remainder, "(({0} % {1} + {1}) % {1})"},
      {shift_right, "({} >> {})"},
      {less, "({} < {})"},
      {less_equal, "({} <= {})"},
      {equal, "({} == {})"},
      {not_equal, "({} != {})"},
      {both, "({} != 0 && {} != 0)"},
      {either, "({} != 0 ||\n      {} != 0)"},
      {min, "std::min<Wide>({}, {})"},
      {max, "std::max<Wide>({}, {})"},
      {abs, "std::max<Wide>({0}, -{0})"}};
  if (!forms.contains(expr.op))
    throw Error("a default or a formula of this game is beyond what emit can write");
  return fmt::format(fmt::runtime(forms.at(expr.op)), cpp(expr.args[0]), cpp(expr.args.back()));
}

std::string automaton_code(const Automaton& losing, const char* type) {
  const Numeration& numeration = losing.numeration;
  return fmt::format(R"(// The automaton reads the numbers side by side, highest place first, in {}.
const int next_state[][{}] = {{
{}}};
const bool losing[] = {{{}}};

bool loses(std::vector<{type}> p) {{
  std::vector<{type}> places = {{1}};
  const {type} largest = *std::max_element(p.begin(), p.end());
  for ({type} next = {}; next <= largest;) {{
    const {type} before = places.back();
    places.push_back(next);
    if (next > (largest - {b} * before) / {a}) break;
    next = {a} * next + {b} * before;
  }}
  int state = 0;
  for (auto place = places.rbegin(); place != places.rend(); ++place) {{
    int column = 0;
    for ({type}& n : p) {{
      column = column * {digits} + int(n / *place);
      n %= *place;
    }}
    state = next_state[state][column];
  }}
  return losing[state];
}}
)",
                     numeration.name(), losing.letters,
                     rows<int>(losing.next, losing.letters, "{", "}"),
                     fmt::join(losing.accepts, ", "), numeration.digit_count(),
                     fmt::arg("type", type), fmt::arg("a", numeration.a),
                     fmt::arg("b", numeration.b), fmt::arg("digits", numeration.digit_count()));
}

}  // namespace

std::string emit_period(const std::string& heading, const HeapRules& rules,
                        const PeriodClaim& claim, bool misere) {
  std::string body;
  if (claim.values.empty()) {
    // Beyond 2^63 a modulus or a divisor makes no further difference.
    const auto literal = [](const Number& n) {
      return std::min<Number>(n, Number(1) << 63).get_str() + "ULL";
    };
    body = fmt::format("Number grundy(Number n) {{ return n % {} / {}; }}\n", literal(claim.period),
                       literal(rules.ranges[0].low));
  } else {
    body = fmt::format(
        "const Number preperiod = {}, period = {};\nconst unsigned values[] = {{\n{}}};\n\n"
        "Number grundy(Number n) {{ return values[n < preperiod ? n : preperiod + (n - preperiod) "
        "% period]; }}\n",
        claim.preperiod, claim.period, rows<Word>(claim.values, 20, "", ""));
  }
  body +=
      "\nbool wins(const std::vector<Number>& heaps) {\n  Number sum = 0;\n  for (Number n : "
      "heaps) sum ^= grundy(n);\n";
  if (misere)
    body +=
        "  if (std::all_of(heaps.begin(), heaps.end(), [](Number n) { return grundy(n) < 2; })) "
        "return sum == 0;\n";
  return program(heading, body + "  return sum != 0;\n}\n", "");
}

std::string emit_fit(const std::string& heading, const RuleFile& rules, const Fit& fit,
                     std::size_t width) {
  const std::size_t given = rules.width() - rules.defaults.size();
  const bool wide = width > given || !fit.automaton;
  std::string body = wide ? "__extension__ using Wide = __int128;\n\n" : "";
  body += fit.automaton
              ? automaton_code(*fit.automaton, wide ? "Wide" : "Number")
              : fmt::format("bool loses(const std::vector<Wide>& p) {{\n  return {};\n}}\n",
                            cpp(*fit.condition));
  body += "\nbool wins(const std::vector<Number>& position) {\n";
  if (wide) body += "  std::vector<Wide> p(position.begin(), position.end());\n";
  for (std::size_t i = given; i < width; ++i)
    body +=
        fmt::format("  if (p.size() == {}) p.push_back({});\n", i, cpp(rules.defaults[i - given]));
  body += fmt::format("  return !loses({});\n}}\n", wide ? "p" : "position");
  return program(heading, body,
                 given == width
                     ? fmt::format("position.size() != {}", width)
                     : fmt::format("position.size() < {} || position.size() > {}", given, width));
}

std::string to_dot(const Automaton& automaton, const std::vector<std::string>& names) {
  std::string text = fmt::format(
      "digraph losing {{\n  rankdir=LR;\n  label=\"Digits of {} in {}, highest first. A double "
      "circle loses.\";\n"
      "  start [shape=point];\n  start -> 0;\n",
      fmt::join(names, ", "), automaton.numeration.name());
  const int dead = automaton.dead_state();
  for (int state = 0; state < std::ssize(automaton.accepts); ++state) {
    if (state == dead) continue;
    text += fmt::format("  {} [shape={}circle];\n", state,
                        automaton.accepts[state] != 0 ? "double" : "");
    std::map<int, std::vector<std::string>> edges;
    std::vector<Word> column(automaton.tracks.size());
    for (std::size_t letter = 0; letter < automaton.letters; ++letter) {
      edges[automaton.step(state, letter)].push_back(fmt::to_string(fmt::join(column, "")));
      next_in_box(column, automaton.numeration.digit_count() - 1);
    }
    edges.erase(dead);
    for (const auto& [to, labels] : edges)
      text += fmt::format("  {} -> {} [label=\"{}\"];\n", state, to, fmt::join(labels, ", "));
  }
  return text + "}\n";
}

}  // namespace boyi
