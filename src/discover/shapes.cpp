#include "discover/shapes.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "check/translate.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"

namespace boyi {
namespace {

/// Pairs (x, x') in either order, where x ends in an even count of zeros and x' is x with one more.
/// These are the pairs (A, s·A + t·i) for s = b and t = a + 1 − b (Fraenkel, 1982 and 1998).
Fit shift_pairs(const Numeration& numeration, const std::vector<std::string>& names,
                Budget& budget) {
  const Automata automata(numeration, budget);
  constexpr std::uint64_t wrong = 64;
  constexpr std::uint64_t started = 2;
  // The digit that x must show next, whether x has started, and the parity of its last zeros.
  const auto step = [](std::uint64_t state, Automata::Column column) -> std::uint64_t {
    if (state == wrong || column[0] != state / 4) return wrong;
    return 4 * column[1] + (column[0] != 0 ? started : (state & started) != 0 ? state % 4 ^ 1 : 0);
  };
  const Automaton ordered = automata.from_machine(
      {0, 1}, step, [](std::uint64_t state) { return state == 0 || state == started; });
  Fit fit = automaton_fit(automata.either(ordered, automata.renamed(ordered, {1, 0})));
  const int s = numeration.b;
  const int t = numeration.a + 1 - s;
  const std::string pair =
      s > 1 ? fmt::format(
                  "(A, {}·A + {}·i) in either order, for some i, where A is the least number in no "
                  "earlier pair",
                  s, t)
      : t == 1 ? "(⌊iφ⌋, ⌊iφ²⌋) in either order, for some i, where φ is the golden ratio"
               : fmt::format("(⌊iα⌋, ⌊iα⌋ + {}i) in either order, for some i, where α = {}", t,
                             t == 2 ? "√2" : fmt::format("(√{} − {})/2", t * t + 4, t - 2));
  fit.words = fmt::format("({}, {}) is {}", names[0], names[1], pair);
  return fit;
}

/// Conditions in the rule language, simplest first, with their words where those are clearer.
std::vector<std::pair<std::string, std::string>> conditions(const std::vector<std::string>& names) {
  std::vector<std::pair<std::string, std::string>> list;
  const auto add = [&](std::string text, std::string words = "") {
    list.emplace_back(std::move(text), std::move(words));
  };
  const std::string& x = names[0];
  if (names.size() == 1) {
    for (const int odd : {0, 1}) {
      const std::string text = fmt::format("({0} & -{0}) % 3 == {1}", x, 1 + odd);
      const std::string words =
          fmt::format("{} ends in an {} count of zeros in binary", x, odd == 1 ? "odd" : "even");
      add(text, fmt::format("{} > 0 and {}", x, words));
      add(fmt::format("{} == 0 or {}", x, text), fmt::format("{} is 0, or {}", x, words));
    }
    return list;
  }
  const auto each = [&](const std::string& suffix, const char* between) {
    return fmt::format("{}{}", fmt::join(names, suffix + between), suffix);
  };
  for (int gap = 0; gap <= 4 && names.size() == 2; ++gap) {
    add(gap == 0 ? each("", " == ") : fmt::format("abs({}) <= {}", each("", " - "), gap));
  }
  for (unsigned subset = (1U << names.size()) - 1; subset > 0 && names.size() <= 6; --subset) {
    std::vector<std::string> some;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if ((subset >> i & 1) != 0) some.push_back(names[i]);
    }
    add(fmt::format("{} == 0", fmt::join(some, " xor ")));
  }
  add(fmt::format("{} == (max({}) <= 1)", each("", " xor "), each("", ", ")),
      fmt::format("{} is 0 and some number exceeds 1, or it is 1 and none does",
                  each("", " xor ")));
  for (int m = 2; m <= 12; ++m) {
    add(names.size() == 2 ? each(fmt::format(" % {}", m), " == ")
                          : each(fmt::format(" % {}", m), " xor ") + " == 0");
    for (int r = 0; r < m; ++r) {
      add(each(fmt::format(" % {} == {}", m, r), " and "));
      for (const std::string& subject : {"(" + each("", " + ") + ")", "min(" + each("", ", ") + ")",
                                         "max(" + each("", ", ") + ")", x, names.back()}) {
        add(fmt::format("{} % {} == {}", subject, m, r));
      }
    }
  }
  if (names.size() == 2) {
    const std::string cone =
        fmt::format("max({0}, {1})^2 < {0} * {1} + min({0}, {1})^2", x, names[1]);
    add(cone, "the ratio of the larger number to the smaller is below the golden ratio");
    add(fmt::format("{} != {} and {}", x, names[1], cone),
        "the ratio of the larger number to the smaller is between 1 and the golden ratio");
  }
  for (const auto& [text, words] : std::vector(list)) {
    add(fmt::format("min({}) == 0 or {}", each("", ", "), text),
        fmt::format("a number is 0, or {}", words.empty() ? text : words));
  }
  return list;
}

/// Compares on boxes of growing size, so that a wrong formula is dropped early.
bool agrees(const Fit& fit, const Sample& sample, Budget& budget) {
  Position position(sample.width);
  for (const Word side : {Word{3}, Word{12}, sample.side}) {
    std::vector<Word> numbers(sample.width);
    do {
      budget.spend(500);
      std::copy(numbers.begin(), numbers.end(), position.begin());
      if (fit.loses(position) != sample.has(numbers)) return false;
    } while (next_in_box(numbers, std::min(side, sample.side) - 1));
  }
  return true;
}

}  // namespace

std::string one_of(const std::string& subject, const std::vector<Word>& values, bool code) {
  if (code || values.size() == 1)
    return fmt::format("{} == {}", subject, fmt::join(values, " or " + subject + " == "));
  return fmt::format("{} is {} or {}", subject, fmt::join(values.begin(), values.end() - 1, ", "),
                     values.back());
}

Fit condition_fit(const std::string& text, const std::vector<std::string>& names,
                  const std::string& words) {
  const Expr condition = parse_condition(text, "a formula", names, nullptr);
  return {.words = words.empty() ? text : words,
          .loses =
              [=](const Position& position) {
                Budget budget;
                return Evaluator(budget, position).value(condition) != 0;
              },
          .equals =
              [=](const Automaton& set, const Automata& automata) {
                return compile(Translator(set.tracks.size()).condition(condition), automata,
                               set.tracks) == set;
              },
          .condition = condition,
          .exact = true};
}

Fit automaton_fit(const Automaton& losing) {
  return {
      .words = fmt::format("an automaton of {} states accepts the position, written in {}",
                           losing.size(), losing.numeration.name()),
      .loses = [=](const Position& position) { return losing.contains(position); },
      .equals = [=](const Automaton& set, const Automata& /*automata*/) { return set == losing; },
      .automaton = losing};
}

std::optional<Fit> fit_formula(const Sample& sample, const std::vector<std::string>& names,
                               Budget& budget) {
  if (std::optional<Fit> fit = sample.width == 1 ? fit_residues(sample, names[0]) : std::nullopt) {
    if (agrees(*fit, sample, budget)) return fit;
  }
  for (const auto& [text, words] : conditions(names)) {
    if (Fit fit = condition_fit(text, names, words); agrees(fit, sample, budget)) return fit;
  }
  for (const Numeration& numeration : Numeration::all()) {
    if (sample.width != 2 || numeration.b == 0) continue;
    if (Fit fit = shift_pairs(numeration, names, budget); agrees(fit, sample, budget)) return fit;
  }
  return std::nullopt;
}

}  // namespace boyi
