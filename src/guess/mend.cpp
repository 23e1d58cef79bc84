// A position in the cone may have countless moves that leave it. What those tell is an automaton,
// which the checker makes from the guess. Only the moves within the cone are then searched.
#include "guess/mend.hpp"

#include "language/bounds.hpp"
#include "search/machine.hpp"

namespace boyi {
namespace {

/// The numbers, each with its origin added so many times.
std::vector<Expr> moved_numbers(const Position& origin, int times) {
  std::vector<Expr> numbers;
  for (std::size_t i = 0; i < origin.size(); ++i)
    numbers.push_back(Expr::sum(variable(i).add({origin[i]}, times)));
  return numbers;
}

Expr is_in_cone(const Position& origin) {
  std::vector<Expr> bounds;
  for (std::size_t i = 0; i < origin.size(); ++i) {
    if (origin[i] > 0)
      bounds.push_back(Expr::make(Op::less_equal, Expr::constant(origin[i]), Expr::variable(i)));
  }
  return Expr::fold(Op::both, std::move(bounds), 1);
}

Automaton outside_cone(const Automaton& set, const Position& origin, const Automata& automata) {
  const Formula::Variables position = variables(origin.size());
  const Formula inside =
      Translator(origin.size(), automata.budget()).condition(is_in_cone(origin), position);
  return automata.both(set, compile(Formula::negation(inside), automata));
}

/// The positions that are members once the origin is added so many times.
Automaton moved_set(const Automaton& set, const Position& origin, int times,
                    const Automata& automata) {
  const std::size_t width = origin.size();
  std::vector<Formula> facts = {Formula::member(set, variables(width, width))};
  for (std::size_t i = 0; i < width; ++i)
    facts.push_back(Formula::equal(variable(width + i), variable(i).add({origin[i]}, times)));
  return compile(Formula::exists(variables(width, width), facts), automata, variables(width));
}

/// The moves that stay in the cone, on positions that are counted from its origin.
RuleFile rules_within(RuleFile rules, const Position& origin) {
  const std::vector<Expr> numbers = moved_numbers(origin, 1);
  rules.defaults.clear();
  rules.transform([&](const Expr& expr) {
    return expr.with_leaves(
        [&](const Expr& leaf) { return leaf.slot < numbers.size() ? numbers[leaf.slot] : leaf; });
  });
  for (Rule& rule : rules.rules) {
    for (std::size_t i = 0; i < origin.size(); ++i)
      rule.targets[0][i] = Sum::of(rule.targets[0][i]).add(Expr::constant(origin[i]), -1).expr();
  }
  return rules;
}

}  // namespace

Position origin_of(const Automaton& failures, const Automata& automata) {
  assert(!failures.empty());
  Position origin;
  for (const std::size_t kept : failures.tracks) {
    Automaton values = failures;
    for (const std::size_t other : failures.tracks) {
      if (other != kept) values = automata.projected(values, other);
    }
    origin.push_back(members_of(values, false, automata.budget())->nth(0)[0]);
  }
  return origin;
}

Cone solve_cone(const RuleFile& rules, bool misere, const Automaton& guess, Position origin,
                Word side, const Automata& automata) {
  assert(!rules.unordered && !rules.splits());
  Budget& budget = automata.budget();
  // These would lose if no position in the cone did.
  const Automaton known = outside_cone(guess, origin, automata);
  const Automaton hopeless =
      moved_set(automata.differing(Checker(rules, automata).failures(known, misere), known), origin,
                1, automata);
  const std::vector<Word> places = automata.numeration().small_places();
  const std::shared_ptr<const Rules> within =
      compile_rules(std::make_shared<RuleFile>(rules_within(rules, origin)));

  Sample box = {origin.size(), side};
  std::vector<Word> position(origin.size());
  do {
    budget.spend(100);
    bool loses = accepts(hopeless, places, position);
    const auto look_at = [&](Packed to) {
      const std::size_t cell = box.index(to.numbers);
      return loses = cell < box.members.size() && box.members[cell] == 0;
    };
    if (loses) within->for_each_move(position, budget, look_at);
    box.add(within->exists(position, budget) ? std::optional(!loses) : std::nullopt);
  } while (next_in_box(position, side - 1));
  return {std::move(origin), std::move(box)};
}

Expr joined_at(const Position& origin, const Expr& outside, const Expr& inside) {
  return Expr::choice(is_in_cone(origin), inside.with_variables(moved_numbers(origin, -1)),
                      outside);
}

Automaton joined_at(const Position& origin, const Automaton& outside, const Automaton& inside,
                    const Automata& automata) {
  return automata.either(outside_cone(outside, origin, automata),
                         moved_set(inside, origin, -1, automata));
}

}  // namespace boyi
