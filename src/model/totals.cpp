// "Some move that takes t leads to a losing position" is a first-order statement, and so is "t is
// the largest such take". So each is an automaton that reads a position and t, and the total of t
// is a sum over the paths of that automaton. Any other linear function of a position gets a track
// of its own in the same way.
#include "model/totals.hpp"

#include "base/phrase.hpp"
#include "model/sums_by_value.hpp"

namespace boyi {
namespace {

/// That the variable `take` is how much a move to these parts changes the sum of the numbers.
Formula is_take(std::size_t take, const RuleFile& rules, const Formula::Variables& to) {
  Linear fall;
  for (std::size_t i = 0; i < rules.given(); ++i) fall.add(variable(i));
  for (std::size_t i = 0; i < to.size(); ++i) {
    if (i % rules.width() < rules.given()) fall.add(variable(to[i]), -1);
  }
  return Formula::any({Formula::equal(variable(take), fall),
                       Formula::equal(variable(take), Linear().add(fall, -1))});
}

/// The tuples, with all but their last number in any order.
Automaton with_heaps_mixed(Automaton set, const Automata& automata) {
  for (Automaton before; before != set;) {
    before = set;
    for (std::size_t i = 1; i + 1 < set.tracks.size(); ++i) {
      Formula::Variables names = set.tracks;
      std::swap(names[i - 1], names[i]);
      set = automata.either(set, automata.renamed(set, names));
    }
  }
  return set;
}

/// Each position with its least or its largest take, which is 0 if it has none.
Automaton extreme_takes(const Automaton& takes, bool largest, const Automata& automata) {
  const std::size_t own = takes.tracks.size() - 1;
  const std::size_t other = own + 1;
  Formula::Variables rival = variables(own);
  rival.push_back(other);
  const Formula beats =
      Formula::less(variable(largest ? own : other), variable(largest ? other : own));
  const Automaton beaten =
      compile(Formula::exists({other}, {Formula::member(takes, rival), beats}), automata);
  const Automaton none = automata.complement(automata.projected(takes, own));
  return automata.either(automata.both(takes, automata.complement(beaten)),
                         automata.both(none, automata.pinned(own, 0)));
}

/// Visits the terms of a sum of constant multiples.
void for_each_multiple(const Expr& expr, const Number& factor,
                       const std::function<void(const Expr&, const Number&)>& visit) {
  if (expr.op == Op::add || expr.op == Op::subtract) {
    for_each_multiple(expr.args[0], factor, visit);
    return for_each_multiple(expr.args[1], expr.op == Op::add ? factor : Number(-factor), visit);
  }
  for (std::size_t side = 0; expr.op == Op::multiply && side < 2; ++side) {
    if (expr.args[side].is_constant())
      return for_each_multiple(expr.args[1 - side], factor * expr.args[side].value, visit);
  }
  visit(expr, factor);
}

}  // namespace

Expr at_defaults(const Expr& expr, const RuleFile& rules, std::size_t width) {
  if (width >= rules.width()) return expr;
  if (rules.unordered) throw OutsideProver(phrase("defaults among unordered numbers"));
  std::vector<Expr> values = variable_row(width);
  while (values.size() < rules.width())
    values.push_back(rules.defaults[values.size() - rules.given()].with_variables(values));
  values.insert(values.end(), {Expr::variable(width), Expr::variable(width + 1)});
  return expr.with_variables(values);
}

Automaton winning_takes(const RuleFile& rules, const Automaton& losing, std::size_t width,
                        const Automata& automata) {
  const std::size_t take = rules.width();
  if (losing.tracks.size() != take) throw OutsideProver(phrase("a pattern of the starts alone"));
  if (rules.unordered && rules.given() < take)
    throw OutsideProver(phrase("defaults among unordered numbers"));
  Translator translator(take, automata.budget());
  const auto wins = [&](const Formula::Variables& to) {
    return Formula::all({Formula::member(losing, to), is_take(take, rules, to)});
  };
  const Formula::Variables position = variables(take);
  std::vector<Formula> facts = {translator.some_move(rules, wins),
                                Formula::negation(translator.ended(rules, false)),
                                rules.unordered ? ascending(position) : Formula()};
  for (std::size_t i = width; i < take; ++i) {
    const Expr at_default =
        Expr::make(Op::equal, Expr::variable(i), rules.defaults[i - rules.given()]);
    facts.push_back(translator.condition(at_default, position));
  }
  Formula::Variables tracks = variables(width);
  tracks.push_back(take);
  const Automaton found = automata.renamed(
      compile(Formula::exists(variables(take - width, width), facts), automata, tracks),
      variables(width + 1));
  return rules.unordered ? with_heaps_mixed(found, automata) : found;
}

Automaton winning_takes(const RuleFile& rules, const AutomatonClaim& values, std::size_t heaps,
                        const Automata& automata) {
  assert(rules.width() == 1);
  if (!std::ranges::all_of(rules.rules, &Rule::has_fixed_parts))
    throw OutsideProver(phrase("the take of a move with a count of parts"));
  Translator translator(1, automata.budget(), heaps);
  const auto wins = [&](const Formula::Variables& to) {
    Formula::Variables all = variables(heaps - 1, 1);
    all.insert(all.end(), to.begin(), to.end());
    return Formula::all({are_balanced(translator, values, all), is_take(heaps, rules, to)});
  };
  const Formula on_first = Formula::all(
      {translator.some_move(rules, wins, true), Formula::negation(translator.ended(rules, false))});
  return with_heaps_mixed(compile(on_first, automata, variables(heaps + 1)), automata);
}

std::vector<Summand> summands_of(const Expr& total, const Automaton& set,
                                 const std::function<Automaton()>& takes,
                                 const Automata& automata) {
  const std::size_t width = set.tracks.size();
  const std::size_t own = width + 2;
  std::map<std::size_t, Automaton> extremes;  // By their variable.
  if (total.uses(width)) {
    const Automaton wanted = automata.both(takes(), set);
    for (const std::size_t name : {width, width + 1}) {
      if (total.uses(name, name + 1))
        extremes[name] = automata.both(extreme_takes(wanted, name > width, automata), set);
    }
  }
  // The members at which the expression is not negative, each with its value.
  const auto graph = [&](const Expr& value) {
    Formula holds = Formula::exists(
        {},
        {Translator(own + 1, automata.budget())
             .condition(Expr::make(Op::equal, Expr::variable(own), value), variables(own + 1))});
    for (const auto& [name, extreme] : extremes) {
      if (!value.uses(name, name + 1)) continue;
      Formula::Variables tracks = variables(width);
      tracks.push_back(holds.variables.emplace_back(name));
      holds.parts.push_back(Formula::member(extreme, tracks));
    }
    return automata.both(compile(holds, automata, {own}), set);
  };
  std::vector<Summand> found;
  for_each_multiple(total, 1, [&](const Expr& term, const Number& factor) {
    if (term.is_constant()) {
      found.push_back({factor * term.value, set});
    } else if (term.op == Op::variable) {
      found.push_back(
          {factor, term.slot < width ? set : extremes.at(term.slot), std::min(term.slot, width)});
    } else {
      found.push_back({factor, graph(term), width});
      found.push_back({-factor, graph(Expr::make(Op::subtract, {}, term)), width});
    }
  });
  return found;
}

}  // namespace boyi
