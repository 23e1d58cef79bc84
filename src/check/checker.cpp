#include "check/checker.hpp"

#include <algorithm>

namespace boyi {
namespace {

Formula::Variables swapped(Formula::Variables names, std::size_t i) {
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
      position_(variables(file.width())) {}

Formula Checker::in_order() const { return file_.unordered ? ascending(position_) : Formula(); }

bool Checker::is_symmetric(const Automaton& set) const {
  for (std::size_t i = 1; i < position_.size(); ++i) {
    if (automata_.renamed(set, swapped(position_, i)) != set) return false;
  }
  return true;
}

Automaton Checker::positions_where(const Expr& condition) {
  Automaton set = compile(Formula::all({in_order(), translator_.required(file_, position_),
                                        translator_.condition(condition, position_)}),
                          automata_, position_);
  while (file_.unordered && !is_symmetric(set)) {
    for (std::size_t i = 1; i < position_.size(); ++i)
      set = automata_.either(set, automata_.renamed(set, swapped(position_, i)));
  }
  return set;
}

Formula Checker::exists(const Formula::Variables& position) {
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
    Formula::Variables both = position_;
    both.insert(both.end(), to.begin(), to.end());
    return Formula::all({translator_.condition(condition, both), exists(to), going_on});
  };
  return compile(translator_.some_move(file_, in_play), automata_).empty();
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
Automaton Checker::failures(const Automaton& losing, bool misere) {
  const auto into_set = [&](const Formula::Variables& to) { return Formula::member(losing, to); };
  const auto is_real = [&](const Formula::Variables& to) { return exists(to); };
  const Formula stuck = Formula::all({Formula::negation(translator_.ended(file_, false)),
                                      Formula::negation(translator_.some_move(file_, into_set)),
                                      misere ? translator_.some_move(file_, is_real) : Formula()});
  const Formula loses = Formula::all({translator_.required(file_, position_),
                                      Formula::any({translator_.ended(file_, true), stuck})});
  const Automaton wrong = automata_.differing(compile(loses, automata_, position_), losing);
  return automata_.both(wrong, compile(in_order(), automata_));
}

bool Checker::equation_holds(const Automaton& losing, bool misere) {
  return (!file_.unordered || is_symmetric(losing)) && failures(losing, misere).empty();
}

}  // namespace boyi
