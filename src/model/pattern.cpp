#include "model/pattern.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "automata/regex.hpp"
#include "base/phrase.hpp"
#include "language/evaluator.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

/// Whether it is too long for one sentence. A disjunction soon is.
bool needs_lines(const Expr& formula, const std::vector<std::string>& names) {
  constexpr std::size_t longest_sentence = 64;
  const std::size_t length = to_text(formula, names).size();
  return length > (cases_of(formula).size() > 1 ? longest_sentence : longest_plain_formula);
}

}  // namespace

Pattern Pattern::of_formula(Expr formula, std::vector<std::string> names) {
  return {.names = std::move(names), .condition = std::move(formula)};
}

std::optional<std::string> Pattern::regex_of(const Automaton& set) {
  constexpr std::size_t longest_regex = 60;
  return set.tracks.size() == 1 ? to_regex(set, longest_regex) : std::nullopt;
}

Pattern Pattern::of_automaton(Automaton set, const std::vector<std::string>& names) {
  Phrase words = phrase("an automaton of {} states accepts the position, written in {}", set.size(),
                        set.numeration.wording());
  if (const auto regex = regex_of(set)) {
    words = phrase("{}the digits of {} in {} match the regular expression {}",
                   set.accepts[0] != 0 ? phrase("{} is 0, or ", names[0]) : Phrase(), names[0],
                   set.numeration.wording(), *regex);
  }
  return {.names = names, .automaton = std::move(set), .words = words};
}

std::string Pattern::formula() const {
  assert(is_formula());
  return to_text(*condition, names);
}

Phrase Pattern::wording() const {
  if (words) return *words;
  if (!has_lines()) return formula();
  if (formula().size() > longest_plain_formula) return in_named_cases(*condition, names);
  std::vector<std::string> lines;
  for (const Expr& one : cases_of(*condition)) lines.push_back(to_text(one, names));
  return phrase("one of these holds:\n  {}", fmt::join(lines, "\n  "));
}

bool Pattern::has_lines() const {
  assert(words || is_formula());
  return words ? words_have_lines : needs_lines(*condition, names);
}

bool Pattern::holds(const Position& position, Budget& budget) const {
  if (automaton) return automaton->contains(position, budget);
  return Evaluator(budget, position).value(*condition) != 0 ||
         (sequence && sequence->has(position[0], budget));
}

bool Pattern::depends_on_order() const try {
  const std::size_t width = names.size();
  constexpr double cells = 3000;
  const auto top = static_cast<Word>(std::pow(cells, 1 / static_cast<double>(width)));
  Budget budget;
  std::vector<Word> numbers(width);
  while (next_in_box(numbers, top)) {
    Position sorted = to_position(numbers);
    std::ranges::sort(sorted);
    if (Evaluator(budget, to_position(numbers)).value(*condition) !=
        Evaluator(budget, sorted).value(*condition))
      return true;
  }
  return false;
} catch (const ArithmeticFault&) {
  return true;
}

Expr constant_condition(bool truth) {
  return truth ? Expr::make(Op::less_equal, {}, Expr::variable(0))
               : Expr::make(Op::less, Expr::variable(0), {});
}

std::optional<bool> constant_truth(const Expr& condition) {
  if (condition.is_constant()) return condition.value != 0;
  if (condition.op != Op::less && condition.op != Op::less_equal) return std::nullopt;
  const bool truth = condition.op == Op::less_equal;
  const Expr& zero = condition.args[truth ? 0 : 1];
  const Op subject = condition.args[truth ? 1 : 0].op;
  const bool is_natural = subject == Op::variable || subject == Op::length;
  return zero.is_constant(0) && is_natural ? std::optional(truth) : std::nullopt;
}

std::optional<int> logarithm_base(const Expr& value) {
  if (value.op == Op::choice) {
    const std::optional<int> first = logarithm_base(value.args[1]);
    return first ? first : logarithm_base(value.args[2]);
  }
  if (value.op == Op::add || value.op == Op::subtract) return logarithm_base(value.args[0]);
  if (value.op != Op::valuation && value.op != Op::digit_count) return std::nullopt;
  const Number& base = value.args[1].value;
  return base >= 2 && base <= Numeration::max_base ? std::optional(static_cast<int>(to_word(base)))
                                                   : std::nullopt;
}

Phrase clause(const Pattern& pattern, bool grundy) {
  if (grundy && pattern.is_of_starts)
    return phrase("at the start of a game the Grundy value is {}", pattern.wording());
  if (grundy) return phrase("the Grundy value is {}", pattern.wording());
  const std::optional<bool> truth =
      pattern.is_formula() && !pattern.words ? constant_truth(*pattern.condition) : std::nullopt;
  if (truth == true) return phrase("the player to move loses in every position");
  if (truth == false) return phrase("the player to move wins in every position");
  return phrase("the player to move loses exactly when {}", after_a_word(pattern.wording()));
}

}  // namespace boyi
