// Each question is put as a first-order formula about the rules, and `compile` turns that into the
// automaton of the positions of which it holds. A set is right if it equals the set that the rules
// make of it. Play ends if the set of moves that do not lower the measures is empty.
#include "check/checker.hpp"

#include <algorithm>

#include "base/phrase.hpp"
#include "check/digit_relations.hpp"
#include "check/family.hpp"

namespace boyi {
namespace {

Formula::Variables swapped(Formula::Variables names, std::size_t i) {
  assert(0 < i && i < names.size());
  std::swap(names[i - 1], names[i]);
  return names;
}

}  // namespace

Expr lowers(const std::vector<Expr>& measures, std::size_t width) {
  Expr found = Expr::constant(0);
  for (auto measure = measures.rbegin(); measure != measures.rend(); ++measure) {
    const Expr after = measure->with_variables(variable_row(width, width));
    const Expr falls = Expr::make(Op::both, Expr::make(Op::less, after, *measure),
                                  Expr::make(Op::less_equal, {}, *measure));
    found = Expr::make(Op::either, falls,
                       Expr::make(Op::both, found, Expr::make(Op::equal, after, *measure)));
  }
  return found;
}

Checker::Checker(const RuleFile& file, const Automata& automata)
    : file_(file),
      automata_(automata),
      translator_(file.width(), automata.budget()),
      position_(variables(file.width())) {
  assert(file.is_regular());
}

Formula Checker::in_order() const { return file_.unordered ? ascending(position_) : Formula(); }

// Exchanges of neighbours make every order.
bool Checker::is_symmetric(const Automaton& set) const {
  assert(set.tracks.size() >= position_.size());
  for (std::size_t i = 1; i < position_.size(); ++i) {
    if (automata_.renamed(set, swapped(set.tracks, i)) != set) return false;
  }
  return true;
}

Automaton Checker::in_any_order(const Formula& sorted, const Formula::Variables& tracks) {
  Automaton set =
      compile(Formula::all({in_order(), translator_.required(file_, position_), sorted}), automata_,
              tracks);
  while (file_.unordered && !is_symmetric(set)) {
    for (std::size_t i = 1; i < position_.size(); ++i)
      set = automata_.either(set, automata_.renamed(set, swapped(tracks, i)));
  }
  return set;
}

Automaton Checker::positions_where(const Expr& condition) {
  return in_any_order(translator_.condition(condition, position_), position_);
}

Automaton Checker::graph_of(const Expr& value, Track track) {
  assert(track != Track::none);
  const std::size_t own = file_.width();
  const Formula::Variables tracks = variables(own + 1);
  if (track == Track::power)
    return in_any_order(translator_.is_power(own, automata_.numeration().a, value), tracks);
  const Expr is_own = Expr::make(Op::equal, Expr::variable(own), value);
  return in_any_order(translator_.condition(is_own, tracks), tracks);
}

Formula Checker::exists(const Formula::Variables& position) {
  assert(position.size() == file_.width());
  if (!file_.unordered || file_.requirements.empty()) return translator_.required(file_, position);
  if (!domain_) domain_ = positions_where(Expr::constant(1));
  return Formula::member(*domain_, position);
}

Automaton Checker::starts(const Automaton& set, std::size_t width) {
  assert(file_.given() <= width && width <= file_.width());
  if (width == file_.width()) return set;
  std::vector<Formula> facts = {Formula::member(set, position_)};
  for (std::size_t i = width; i < file_.width(); ++i) {
    const Expr at_default =
        Expr::make(Op::equal, Expr::variable(i), file_.defaults[i - file_.given()]);
    facts.push_back(translator_.condition(at_default, position_));
  }
  return compile(Formula::exists(variables(file_.width() - width, width), facts), automata_,
                 variables(width));
}

Automaton Checker::starts_where(const Expr& condition, std::size_t width) {
  if (width == file_.width()) return positions_where(condition);
  return automata_.both(starts(positions_where(Expr::constant(1)), width),
                        compile(translator_.condition(condition, position_), automata_));
}

bool Checker::no_move_is(const Expr& condition) {
  const Formula going_on = Formula::all({in_order(), translator_.required(file_, position_),
                                         Formula::negation(translator_.ended(file_, false))});
  const auto in_play = [&](const Formula::Variables& to) {
    assert(to.size() % position_.size() == 0);
    Formula real = Formula::all({going_on});
    Formula some = Formula::any({});
    for (auto part = to.begin(); part != to.end(); part += std::ssize(position_)) {
      Formula::Variables both = position_;
      both.insert(both.end(), part, part + std::ssize(position_));
      some.parts.push_back(translator_.condition(condition, both));
      real.parts.push_back(exists({part, part + std::ssize(position_)}));
    }
    return Formula::all({some, real});
  };
  return compile(translator_.some_move(file_, in_play, true), automata_).empty();
}

bool Checker::suits_order(const Expr& measure) {
  for (std::size_t i = 1; file_.unordered && i < position_.size(); ++i) {
    std::vector<Expr> numbers = variable_row(position_.size());
    std::swap(numbers[i - 1], numbers[i]);
    const Expr differs = Expr::make(Op::not_equal, measure, measure.with_variables(numbers));
    if (!compile(translator_.condition(differs, position_), automata_).empty()) return false;
  }
  return true;
}

bool Checker::play_ends(const std::vector<Expr>& measures) {
  return std::ranges::all_of(measures, [&](const Expr& measure) { return suits_order(measure); }) &&
         no_move_is(Expr::make(Op::equal, lowers(measures, file_.width()), {}));
}

// A position that does not exist must be outside the set. So a move into the set is a real one.
// The result is right for the positions that are in order.
Automaton Checker::right_losing(const Automaton& losing, bool misere) {
  assert(losing.tracks == position_);
  const Formula order = projects_at_once(automata_.numeration()) ? in_order() : Formula();
  const auto into_set = [&](const Formula::Variables& to) {
    return Formula::all({Formula::member(losing, to), order});
  };
  const auto is_real = [&](const Formula::Variables& to) { return exists(to); };
  Formula cannot_win = Formula::all({Formula::negation(translator_.ended(file_, false)),
                                     Formula::negation(translator_.some_move(file_, into_set))});
  // Under misère play, a player with no move at all has won.
  if (misere) cannot_win.parts.push_back(translator_.some_move(file_, is_real));
  const Formula loses = Formula::all({translator_.required(file_, position_),
                                      Formula::any({translator_.ended(file_, true), cannot_win})});
  return compile(loses, automata_, position_);
}

Formula Checker::have_value(Translator& translator, const Automaton& graph,
                            const Formula::Variables& parts, std::size_t value) {
  if (parts.empty()) return Formula::equal(variable(value), {0});
  const Word width = std::ssize(graph.tracks) - 1;
  assert(width > 0 && std::ssize(parts) % width == 0);
  Formula::Variables first(parts.begin(), parts.begin() + width);
  if (std::ssize(parts) == width) {
    first.push_back(value);
    return Formula::member(graph, first);
  }
  const std::size_t own = first.emplace_back(translator.new_variable());
  const std::size_t others = translator.new_variable();
  return Formula::exists(
      {own, others},
      {Formula::member(graph, first),
       have_value(translator, graph, {parts.begin() + width, parts.end()}, others),
       Formula::related(bitwise_relation(Op::bit_xor, false, false, false), {own, others, value})});
}

// A position has the value that no move leads to, unless it has a smaller one.
Automaton Checker::right_values(const Automaton& graph, Track track) {
  assert(track != Track::none && graph.tracks == variables(file_.width() + 1));
  if (std::ranges::count(file_.endings, true, &Condition::won) > 0)
    throw OutsideProver(phrase("a game with 'win if' has no Grundy values"));
  const std::size_t value = file_.width();
  const std::size_t smaller = translator_.new_variable();
  const auto to_value = [&](const Formula::Variables& to) {
    return have_value(translator_, graph, to, value);
  };
  const Formula is_option =
      Formula::all({Formula::negation(translator_.ended(file_, false)),
                    translator_.some_move(file_, to_value, track == Track::value)});
  const Formula has_smaller =
      Formula::exists({smaller}, {Formula::less(variable(smaller), variable(value)),
                                  have_value(translator_, graph, position_, smaller)});
  const Formula is_value =
      track == Track::power ? Formula::related(sequence_relation(automata_.numeration().a), {value})
                            : Formula();
  return compile(Formula::all({translator_.required(file_, position_), is_value,
                               Formula::negation(is_option), Formula::negation(has_smaller)}),
                 automata_, graph.tracks);
}

// Numbers that are a divisor apart have different quotients. And where x is v times the divisor,
// for a v below the position's value, the numbers from x to the next multiple have the quotient v.
bool Checker::quotients_are_values(const Automaton& graph, const Expr& divisor) {
  const std::optional<Linear> unit = linear_form(divisor);
  if (!unit || !is_fixed(file_, divisor) || file_.splits() ||
      std::ranges::count(file_.endings, true, &Condition::won) > 0)
    return false;
  const auto never = [&](std::vector<Formula> facts) {
    return compile(Formula::all(std::move(facts)), automata_).empty();
  };
  const auto plus_unit = [&](std::size_t name) { return variable(name).add(*unit); };
  const std::size_t own = file_.width();
  const std::size_t x = translator_.new_variable();
  const Formula has_own = have_value(translator_, graph, position_, own);
  const Formula goes_on = Formula::negation(translator_.ended(file_, false));
  const auto some_move_to = [&](const std::function<Formula(std::size_t)>& test) {
    return translator_.some_move(file_, [&](const Formula::Variables& to) {
      const std::size_t next = translator_.new_variable();
      return Formula::exists({next}, {have_value(translator_, graph, to, next), test(next)});
    });
  };
  const auto is_near_own = [&](std::size_t next) {
    return Formula::all({Formula::less(variable(next), plus_unit(own)),
                         Formula::less(variable(own), plus_unit(next))});
  };
  const auto is_just_above_x = [&](std::size_t next) {
    return Formula::all({Formula::at_most(variable(x), variable(next)),
                         Formula::less(variable(next), plus_unit(x))});
  };

  const bool is_function = automata_.projected(graph, own) == positions_where(Expr::constant(1)) &&
                           never({has_own, have_value(translator_, graph, position_, x),
                                  Formula::less(variable(x), variable(own))});
  return is_function && never({has_own, Formula::at_most(*unit, {0})}) &&
         never({has_own, goes_on, some_move_to(is_near_own)}) &&
         never({has_own, Formula::at_most(plus_unit(x), variable(own)),
                Formula::negation(Formula::all({goes_on, some_move_to(is_just_above_x)}))});
}

Automaton Checker::failures(const Automaton& set, bool misere, Track track) {
  if (misere && track != Track::none)
    throw OutsideProver(phrase("misère play has no Grundy values"));
  const Automaton right =
      track == Track::none ? right_losing(set, misere) : right_values(set, track);
  return automata_.both(automata_.differing(right, set), compile(in_order(), automata_));
}

bool Checker::equation_holds(const Automaton& set, bool misere, Track track) {
  return (!file_.unordered || is_symmetric(set)) && failures(set, misere, track).empty();
}

}  // namespace boyi
