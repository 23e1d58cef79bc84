#include "model/aimed_moves.hpp"

#include <algorithm>
#include <set>

#include "automata/slice.hpp"
#include "model/exact_moves.hpp"

namespace boyi {
namespace {

using Variables = Formula::Variables;

/// That the first numbers come no later than the second in a dictionary.
Formula not_after(std::span<const std::size_t> x, std::span<const std::size_t> y) {
  if (x.size() == 1) return Formula::at_most(variable(x[0]), variable(y[0]));
  return Formula::any({Formula::less(variable(x[0]), variable(y[0])),
                       Formula::all({Formula::equal(variable(x[0]), variable(y[0])),
                                     not_after(x.subspan(1), y.subspan(1))})});
}

/// The tuples in which the parts, and the numbers of unordered ones, stand in any order.
Automaton in_every_order(Automaton set, const Variables& parts, const RuleFile& rules,
                         const Automata& automata) {
  const std::size_t width = rules.width();
  const std::size_t first = set.tracks.size() - parts.size();
  for (Automaton before; before != set;) {
    before = set;
    const auto exchange = [&](std::size_t at, std::size_t count) {
      Variables names = set.tracks;
      for (std::size_t i = first + at; i < first + at + count; ++i)
        std::swap(names[i - count], names[i]);
      set = automata.either(set, automata.renamed(set, names));
    };
    for (std::size_t at = 1; at < parts.size(); ++at) {
      if (at % width == 0 || rules.unordered) exchange(at, at % width == 0 ? width : 1);
    }
  }
  return set;
}

void try_every_move(const RuleFile& rules, std::span<const RulePlan> plans,
                    const Position& position, const OptionTest& wanted, const MoveList& moves,
                    Budget& budget, std::vector<Option>& options) {
  if (ending_of(rules, position, budget)) return;
  const auto consider = [&](const Option& to) {
    budget.spend(microsecond);
    if (wanted(to)) moves.hold(options, to);
    return true;
  };
  for (const RulePlan& plan : plans) for_each_option(rules, plan, position, budget, consider);
}

}  // namespace

void try_some_moves(const RuleFile& rules, const Position& position, const OptionTest& wanted,
                    MoveList& moves, Budget& budget) {
  constexpr Work longest_try = 300 * millisecond;
  std::vector<Option> options;
  const auto find = [&] {
    try_every_move(rules, plans_of(rules), position, wanted, moves, budget, options);
  };
  if (moves.counting()) {
    find();
  } else if (!budget.within(budget.scaled(longest_try), find)) {
    moves.omit();
  }
  moves.add_all(std::move(options));
}

Automaton AimedMoves::relation(std::size_t parts) const {
  const Automata automata(set_.numeration, budget_);
  const std::size_t width = rules_.width();
  const Variables target = variables(parts * width, set_.tracks.size());
  Translator translator(width, budget_, target.size() + 1);
  RuleFile fixed = rules_;
  std::erase_if(fixed.rules, [](const Rule& rule) { return !rule.has_fixed_parts(); });
  const auto lands = [&](const Variables& to) {
    Formula same = to.size() == target.size() ? Formula() : Formula::any({});
    for (std::size_t i = 0; to.size() == target.size() && i < to.size(); ++i)
      same.parts.push_back(Formula::equal(variable(to[i]), variable(target[i])));
    return same;
  };
  Variables tracks = variables(width);
  tracks.insert(tracks.end(), target.begin(), target.end());
  const Automaton moves =
      in_every_order(compile(Formula::all({translator.some_move(fixed, lands, true),
                                           Formula::negation(translator.ended(rules_, false))}),
                             automata, tracks),
                     target, rules_, automata);

  Formula wanted = Formula::all({set_.tracks.size() == width
                                     ? Formula::member(set_, target)
                                     : Checker::have_value(translator, set_, target, width)});
  for (std::size_t at = 0; at < target.size(); at += width) {
    const std::span<const std::size_t> part = std::span(target).subspan(at, width);
    if (rules_.unordered) wanted.parts.push_back(ascending({part.begin(), part.end()}));
    if (at > 0)
      wanted.parts.push_back(not_after(std::span(target).subspan(at - width, width), part));
  }
  return automata.both(moves, compile(wanted, automata));
}

void AimedMoves::add(const Position& position, const std::optional<Number>& aim,
                     const OptionTest& wanted, MoveList& moves) {
  // The relations serve every position, but may take seconds to build.
  constexpr Work few_moves = 5 * millisecond;
  std::vector<Option> options;
  const auto one_by_one = [&] {
    try_every_move(rules_, plans_, position, wanted, moves, budget_, options);
  };
  if (relations_.empty() && budget_.within(few_moves, one_by_one))
    return moves.add_all(std::move(options));
  options.clear();
  for (const Rule& rule : rules_.rules) {
    const std::size_t parts = rule.targets.size();
    if (rule.has_fixed_parts() && !relations_.contains(parts))
      relations_.emplace(parts, relation(parts));
  }

  std::vector<Bound> given;
  for (const Number& n : position) given.push_back({Bound::Kind::equal, n});
  if (aim) given.push_back({Bound::Kind::equal, *aim});
  Number total = 0;
  for (const auto& [parts, pairs] : relations_) {
    std::vector<Bound> bounds = given;
    bounds.resize(pairs.tracks.size());
    const Slice targets(pairs, bounds, budget_);
    std::size_t found = 0;
    const bool all = targets.for_each([&](const Position& numbers) {
      Option option;
      for (auto part = numbers.begin() + std::ssize(given); part != numbers.end();
           part += std::ssize(position))
        option.emplace_back(part, part + std::ssize(position));
      moves.hold(options, std::move(option));
      return ++found < moves.room();
    });
    total += !all && moves.counting() ? targets.count() : Number(found);
  }
  // The moves whose count of parts varies are in no relation, and are tried one by one.
  std::vector<RulePlan> others = plans_;
  std::erase_if(others, [](const RulePlan& plan) { return plan.rule.has_fixed_parts(); });
  std::vector<Option> tried;
  try_every_move(rules_, others, position, wanted, moves, budget_, tried);
  for (const Option& option : std::set(tried.begin(), tried.end())) {
    Position row = position;
    if (aim) row.push_back(*aim);
    for (const Position& part : option) row.insert(row.end(), part.begin(), part.end());
    if (relations_.contains(option.size()) && relations_.at(option.size()).contains(row, budget_))
      continue;
    options.push_back(option);
    ++total;
  }
  moves.add_least(std::move(options), total);
}

}  // namespace boyi
