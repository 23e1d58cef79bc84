// The factors of each number's form come from a few members. The set is then "there is an index
// whose shifts give these numbers", which the checker's compiler turns into an automaton.
#include <fmt/ranges.h>

#include <algorithm>

#include "guess/describe.hpp"
#include "guess/learn.hpp"
#include "guess/sparse.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_shifted_members = 40;
constexpr std::size_t most_unshifted = 3;
constexpr int largest_shift_factor = 30;

/// (x, y), where y is x with a 0 appended.
Automaton shift_relation(const Automata& automata) {
  constexpr std::uint64_t wrong = Numeration::max_base + 1;
  // The state is the digit that x must show next.
  const auto step = [](std::uint64_t due, Automata::Column column) -> std::uint64_t {
    return due == column[0] ? column[1] : wrong;
  };
  return automata.from_machine({0, 1}, step, [](std::uint64_t due) { return due == 0; });
}

/// A member's numbers as forms, whose variable i is its index with i zeros appended.
std::optional<std::vector<Linear>> shift_forms(std::span<const std::vector<Word>> members,
                                               const Numeration& numeration, Budget& budget) {
  std::vector<Linear> forms;
  for (std::size_t number = 0; number < members[0].size(); ++number) {
    std::vector<Position> rows;
    for (std::size_t index = 0; index < members.size(); ++index) {
      Position& row = rows.emplace_back(Position{to_number(members[index][number]), 1});
      Digits digits = numeration.digits(index, budget);
      for (int zeros = 0; zeros < numeration.degree(); ++zeros, digits.push_back(0))
        row.push_back(numeration.value(digits, budget));
    }
    const std::optional<Position> factors = sole_kernel(std::move(rows));
    const auto is_large = [](const Number& factor) { return abs(factor) > largest_shift_factor; };
    if (!factors || abs(factors->front()) != 1 || std::ranges::any_of(*factors, is_large))
      return std::nullopt;
    Linear form = {(*factors)[1]};
    for (std::size_t i = 2; i < factors->size(); ++i) form.add(variable(i - 2), (*factors)[i]);
    forms.push_back(Linear().add(form, -factors->front()));
  }
  return forms;
}

Automaton shifted_set(const std::vector<Linear>& forms, const Members& others, bool in_any_order,
                      const Automata& automata) {
  const std::size_t width = forms.size();
  const auto degree = static_cast<std::size_t>(automata.numeration().degree());
  const Automaton shift = shift_relation(automata);
  // The position's numbers are the variables after the shifts.
  std::vector<Formula> facts;
  for (std::size_t i = 1; i < degree; ++i) facts.push_back(Formula::member(shift, {i - 1, i}));
  for (std::size_t i = 0; i < width; ++i)
    facts.push_back(Formula::equal(variable(degree + i), forms[i]));
  Formula any = Formula::any({Formula::exists(variables(degree), facts)});
  for (const std::vector<Word>& other : others) {
    Formula& is_it = any.parts.emplace_back();
    for (std::size_t i = 0; i < width; ++i)
      is_it.parts.push_back(Formula::equal(variable(degree + i), {to_number(other[i])}));
  }

  const Automaton given = compile(any, automata, variables(width, degree));
  Automaton::Tracks order = variables(width);
  Automaton set = automata.renamed(given, order);
  while (in_any_order && std::ranges::next_permutation(order).found)
    set = automata.either(set, automata.renamed(given, order));
  return set;
}

Pattern shifted_pattern(const std::vector<Linear>& forms, const Members& others, bool in_any_order,
                        const Names& names, const Automata& automata) {
  constexpr double bits_per_factor = 2;
  Pattern pattern = {.names = names,
                     .automaton = shifted_set(forms, others, in_any_order, automata)};
  std::vector<std::string> numbers;
  pattern.bits = bits_per_factor * static_cast<double>(others.size() * forms.size());
  for (const Linear& form : forms) {
    numbers.push_back(to_text(Expr::sum(form), {"i", "i0", "i00"}));
    *pattern.bits += bits_per_factor * static_cast<double>(form.factors.size() + 1);
  }
  Phrase listed;
  for (const std::vector<Word>& other : others)
    listed += phrase("({}), or ", fmt::join(other, ", "));
  pattern.words = phrase(
      "({}){} is {}({}) for some i ≥ 0, where each 0 after i appends a zero to its digits in {}",
      fmt::join(names, ", "), in_any_order ? phrase(", in ascending order,") : Phrase(), listed,
      fmt::join(numbers, ", "), automata.numeration().wording());
  return pattern;
}

}  // namespace

std::optional<Pattern> fit_shifts(const Members& members, bool sorted, const Names& names,
                                  const Automata& automata) {
  // One member more than a form has factors.
  const std::size_t needed = automata.numeration().degree() + 2;
  for (std::size_t skipped = 0; skipped <= most_unshifted && skipped + needed <= members.size();
       ++skipped) {
    const auto forms =
        shift_forms(std::span(members).subspan(skipped), automata.numeration(), automata.budget());
    if (!forms) continue;
    const Members others(members.begin(), members.begin() + static_cast<Word>(skipped));
    return shifted_pattern(*forms, others, sorted && names.size() > 1, names, automata);
  }
  return std::nullopt;
}

std::optional<Pattern> fit_shifts(const Sample& sample, const RuleFile& rules, Budget& budget) {
  constexpr Word side_compared = 64;
  const Names names(rules.names.begin(), rules.names.begin() + static_cast<Word>(sample.width));
  std::vector<Numeration> recurrences = numerations_for(rules, sample.width);
  std::erase_if(recurrences, [](const Numeration& one) { return one.is_base(); });
  std::ranges::copy(cubic_numerations(), back_inserter(recurrences));
  // The positions of an ordered game are tried as they are, and then as if it were unordered.
  for (const bool sorted : {false, true}) {
    if (sorted ? sample.width == 1 : rules.unordered) continue;
    const Members members = first_members(sample, sorted, most_shifted_members, budget);
    for (const Numeration& one : recurrences) {
      budget.spend(10 * microsecond * members.size());
      std::optional<Pattern> found = fit_shifts(members, sorted, names, Automata(one, budget));
      if (found && agrees(*found, sample.corner(side_compared), rules, budget)) return found;
    }
  }
  return std::nullopt;
}

}  // namespace boyi
