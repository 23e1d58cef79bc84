// A rule about columns is a machine as it stands, and a rearranged formula is a union of renamed
// automata. The pairs of a least unused number are defined by recursion, so there the losing set is
// instead shown to have the properties that make it that sequence.
#include "check/description.hpp"

#include "check/translate.hpp"

namespace boyi {
namespace {

std::optional<Automaton> set_of(const ColumnRule& rule, std::size_t width,
                                const Automata& automata) {
  // A state is the stage, and then a bit for each number.
  const std::uint64_t failed = std::uint64_t{ColumnRule::most_stages} << width;
  const auto stage_of = [&](std::uint64_t state) {
    return state >> width < rule.stages.size() ? &rule.stages[state >> width] : nullptr;
  };
  const auto step = [&](std::uint64_t state, Automata::Column column) {
    if (stage_of(state) == nullptr) return failed;
    const auto marked = static_cast<unsigned>(state & ((1U << width) - 1));
    const auto& steps = stage_of(state)->steps;
    const auto found = steps.find(ColumnRule::sums_of(marked, column));
    if (found == steps.end()) return failed;
    return static_cast<std::uint64_t>(found->second.stage) << width |
           ColumnRule::marked_after(found->second.marks, marked, column);
  };
  const auto passes = [&](std::uint64_t state) {
    return stage_of(state) != nullptr && stage_of(state)->passes;
  };
  // Leading zeros must make no difference.
  if (!automata.numeration().is_base() || step(0, Digits(width)) != 0) return std::nullopt;
  for (const ColumnRule::Stage& stage : rule.stages) {
    for (const auto& [sums, next] : stage.steps) {
      if (next.stage >= std::ssize(rule.stages)) return std::nullopt;
    }
  }
  return automata.from_machine(variables(width), step, passes);
}

// Say that each index has exactly one pair (A, B), with A ≤ B, that A rises with the index, and
// that each number is in exactly one pair. Then A is in no earlier pair. A smaller number is in a
// pair whose own A is smaller still, and so in an earlier one. So A is the least unused number.
bool are_pairs(const LeastUnused& pairs, const Automaton& losing, const Automata& automata) {
  if (losing.tracks.size() != 2 || pairs.times < 1 || pairs.per_index < 1) return false;
  if (automata.renamed(losing, {1, 0}) != losing) return false;
  enum Name : std::size_t { a, b, index, next_a, next_b };
  const auto never = [&](std::vector<Formula> facts) {
    return compile(Formula::all(std::move(facts)), automata).empty();
  };
  const auto is_everything = [&](Formula::Variables bound, std::vector<Formula> facts, Name free) {
    return compile(Formula::exists(std::move(bound), std::move(facts)), automata, {free}) ==
           automata.everything({free});
  };
  const auto is_pair = [&](Name low, Name high) {
    return Formula::all({Formula::member(losing, {low, high}), ascending({low, high})});
  };
  // It is per_index times the index.
  const auto excess = [&](Name low, Name high) {
    return variable(high).add(variable(low), -pairs.times).add({-pairs.plus});
  };
  const Formula has_index =
      Formula::equal(excess(a, b), Linear().add(variable(index), pairs.per_index));

  const bool each_number_is_in_one =
      is_everything({b}, {Formula::member(losing, {a, b})}, a) &&
      never({Formula::member(losing, {a, b}), Formula::member(losing, {a, next_b}),
             Formula::less(variable(b), variable(next_b))});
  const bool each_index_has_one =
      never({is_pair(a, b), Formula::negation(Formula::exists({index}, {has_index}))}) &&
      is_everything({a, b}, {is_pair(a, b), has_index}, index);
  return each_number_is_in_one && each_index_has_one &&
         never({is_pair(a, b), is_pair(next_a, next_b),
                Formula::less(variable(a), variable(next_a)),
                Formula::at_most(excess(next_a, next_b), excess(a, b))});
}

}  // namespace

unsigned ColumnRule::marked_after(Marks marks, unsigned before, Automata::Column column) {
  if (marks == Marks::same) return before;
  unsigned found = 0;
  for (std::size_t i = 0; i < column.size() && marks != Marks::none; ++i) {
    if ((column[i] != 0) == (marks == Marks::those_with_a_digit)) found |= 1U << i;
  }
  return found;
}

ColumnRule::Sums ColumnRule::sums_of(unsigned marked, Automata::Column column) {
  Sums sums;
  for (std::size_t i = 0; i < column.size(); ++i)
    ((marked >> i & 1) != 0 ? sums.marked : sums.others) += column[i];
  return sums;
}

Automaton set_of(const Rearranged& some, std::size_t width, const Automata& automata) {
  const Formula::Variables position = variables(width);
  Automaton set = compile(Translator(width, automata.budget()).condition(some.formula, position),
                          automata, position);
  for (Automaton before; set != before;) {
    before = set;
    for (const Permutation& order : some.generators)
      set = automata.either(set, automata.renamed(set, order));
  }
  return set;
}

bool describes(const Description& description, const Automaton& losing, const Automaton& existing,
               const Automata& automata) {
  const std::size_t width = losing.tracks.size();
  if (const auto* pairs = std::get_if<LeastUnused>(&description))
    return are_pairs(*pairs, losing, automata);
  const auto* rule = std::get_if<ColumnRule>(&description);
  const std::optional<Automaton> set =
      rule != nullptr ? set_of(*rule, width, automata)
                      : set_of(std::get<Rearranged>(description), width, automata);
  return set && automata.both(*set, existing) == losing;
}

}  // namespace boyi
