// Stand-alone C++17 programs that decide a game.
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "output/cpp_expression.hpp"
#include "output/discovery_text.hpp"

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

Number end_of_range() { return Number(1) << 63; }

CppExpression input_number(const std::string& code) { return {code, 0, end_of_range() - 1}; }

std::string grundy_code(const Periodic& values) {
  if (values.values.empty()) {
    // Beyond 2^63 a modulus or a divisor makes no further difference.
    return fmt::format("Number grundy(Number n) {{ return n % {}ULL / {}ULL; }}\n",
                       std::min(values.period, end_of_range()),
                       std::min(values.stair, end_of_range()));
  }
  return fmt::format(
      "const Number preperiod = {}, period = {};\nconst unsigned values[] = {{\n{}}};\n\n"
      "Number grundy(Number n) {{ return values[n < preperiod ? n : preperiod + (n - preperiod) % "
      "period]; }}\n",
      values.preperiod, values.period, rows<std::uint32_t>(values.values, 20, "", ""));
}

/// For any count of heaps.
std::string program_by_values(const std::string& heading, const std::string& grundy, bool misere) {
  std::string body = grundy + R"(
bool wins(const std::vector<Number>& heaps) {
  decltype(grundy(0)) sum = 0;
  for (Number n : heaps) sum ^= grundy(n);
)";
  if (misere) {
    body +=
        "  if (std::all_of(heaps.begin(), heaps.end(), [](Number n) { return grundy(n) < 2; })) "
        "return sum == 0;\n";
  }
  return program(heading, body + "  return sum != 0;\n}\n", "");
}

/// For a position of `given` numbers or more, to which the defaults are added.
std::string program_by_automaton(const std::string& heading, const Automaton& losing,
                                 const std::vector<Expr>& defaults) {
  const std::size_t width = losing.tracks.size();
  const std::size_t given = width - defaults.size();
  if (defaults.empty()) {
    return program(
        heading,
        automaton_code(losing, "Number") +
            "\nbool wins(const std::vector<Number>& position) { return !loses(position); }\n",
        fmt::format("position.size() != {}", width));
  }
  std::string body = wide_arithmetic + automaton_code(losing, "Wide") + R"(
bool wins(const std::vector<Number>& position) {
  std::vector<Wide> p(position.begin(), position.end());
)";
  std::vector<CppExpression> numbers;
  for (std::size_t i = 0; i < width; ++i) {
    CppExpression number = input_number(fmt::format("p[{}]", i));
    if (i >= given) {
      const CppExpression value = to_cpp(defaults[i - given], numbers);
      number.high = std::max(number.high, value.high);
      body += fmt::format("  if (p.size() == {}) p.push_back({});\n", i, value.code);
    }
    numbers.push_back(std::move(number));
  }
  return program(heading, body + "  return !loses(p);\n}\n",
                 fmt::format("position.size() < {} || position.size() > {}", given, width));
}

std::string program_by_condition(const std::string& heading, const Expr& loses, std::size_t width) {
  std::vector<CppExpression> numbers;
  while (numbers.size() < width)
    numbers.push_back(input_number(fmt::format("Wide(p[{}])", numbers.size())));
  return program(
      heading,
      fmt::format(
          "{}bool wins([[maybe_unused]] const std::vector<Number>& p) {{\n  return {} == 0;\n}}\n",
          wide_arithmetic, to_cpp(loses, numbers).code),
      fmt::format("position.size() != {}", width));
}

/// That the condition holds, or the heap is one of these.
Expr or_one_of(Expr condition, const std::vector<Position>& heaps) {
  std::vector<Expr> cases = {std::move(condition)};
  for (const Position& heap : heaps)
    cases.push_back(Expr::make(Op::equal, Expr::variable(0), Expr::constant(heap[0])));
  return Expr::fold(Op::either, std::move(cases), 0);
}

/// From the first form of the finding that a program can be exact in.
std::string program_for(const Finding& found, Discoverer& discoverer) {
  constexpr int most_spelled_out = 2000;
  const Game& game = discoverer.space().game();
  const std::string heading =
      fmt::format("{}{}\n{}: {}", game.name(), game.misere() ? ", misère" : "",
                  found.status == Discovery::Status::proved ? "Proved" : "A CONJECTURE, not proved",
                  statement_of(found));
  if (found.proof && found.proof->period() != nullptr)
    return program_by_values(heading, grundy_code(*found.proof->period()), game.misere());
  if (found.value && game.ruleset().shape.separate) {
    return program_by_values(
        heading,
        fmt::format("{}Wide grundy(Number n) {{ return {}; }}\n", wide_arithmetic,
                    to_cpp(*found.value, {input_number("Wide(n)")}).code),
        game.misere());
  }
  if (found.proof)
    return program_by_automaton(heading, *found.automaton, found.proof->rules.defaults);
  const Pattern& pattern = *found.pattern;
  if (pattern.automaton) return program_by_automaton(heading, *pattern.automaton, {});

  const Extent range = {end_of_range() - 1};
  std::vector<Position> heaps;
  if (pattern.sequence)
    terms_of(*pattern.sequence, discoverer.budget())->list(range, [&](const Position& n) {
      heaps.push_back(n);
    });
  if (!pattern.condition) {
    std::optional<std::vector<Position>> few = discoverer.few_losing(*range.upto, most_spelled_out);
    if (!few) throw Inexpressible("this theorem has no form that a program could be written from");
    heaps = std::move(*few);
  }
  return program_by_condition(heading, or_one_of(pattern.condition.value_or(Expr()), heaps),
                              found.names.size());
}

}  // namespace

std::string emit(const Game& game, const DiscoverOptions& options) {
  // Where a theorem gives the program, the prover is not asked. With defaults it is, as only its
  // automaton also reads positions in which they are spelled out.
  if (game.ruleset().shape.defaults == 0 && Discoverer::has_theorem(Space(game, options.heaps))) {
    Discoverer by_theorem(game, {.limits = options.limits, .heaps = options.heaps, .proof = false});
    try {
      return program_for(by_theorem.pattern(), by_theorem);
    } catch (const Inexpressible&) {
      // An automaton needs no arithmetic.
    }
  }
  Discoverer discoverer(game, {.limits = options.limits, .heaps = options.heaps});
  const Finding& found = discoverer.pattern();
  if (found.status == Discovery::Status::none)
    throw Error("no pattern was found. " + method_of(found));
  if (found.status == Discovery::Status::conjectured) {
    if (!options.limits.guess)
      throw Error("the pattern is only a conjecture, which `guess` accepts. " +
                  statement_of(found));
    options.limits.guess("the player to move loses exactly when " + found.pattern->words);
  }
  discoverer.budget().restart();
  return program_for(found, discoverer);
}

}  // namespace boyi
