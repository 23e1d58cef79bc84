// A period is a formula where it has a closed form, and always an automaton, which reads a heap's
// digits and keeps its remainder.
#include "check/periodic.hpp"

namespace boyi {

std::optional<Periodic> Periodic::closed_form(const HeapRules& rules) {
  if (rules.ranges() == nullptr || rules.ranges()->size() != 1) return std::nullopt;
  const auto& [p, q] = rules.ranges()->front();
  return Periodic{.period = p + q, .stair = p};
}

Expr Periodic::closed_condition(bool misere) const {
  assert(values.empty());
  const Expr rest = Expr::make(Op::remainder, Expr::variable(0), Expr::constant(period));
  if (stair == 1) return Expr::make(Op::equal, rest, Expr::constant(misere ? 1 : 0));
  if (!misere) return Expr::make(Op::less, rest, Expr::constant(stair));
  return Expr::make(Op::both, Expr::make(Op::less_equal, Expr::constant(stair), rest),
                    Expr::make(Op::less, rest, Expr::constant(2 * stair)));
}

Expr Periodic::closed_value() const {
  assert(values.empty());
  const Expr rest = Expr::make(Op::remainder, Expr::variable(0), Expr::constant(period));
  return stair == 1 ? rest : Expr::make(Op::divide, rest, Expr::constant(stair));
}

Automaton Periodic::graph(const Automata& automata) const {
  const Number most = values.empty() ? (*this)[period - 1] : Number(std::ranges::max(values));
  Automaton found = automata.complement(automata.everything({0, 1}));
  for (Number value = 0; value <= most; ++value)
    found = automata.either(found,
                            automata.both(heaps_with(value, automata), automata.pinned(1, value)));
  return found;
}

// One value often repeats far sooner, and from far earlier, than all of them do.
Automaton Periodic::heaps_with(const Number& value, const Automata& automata) const {
  assert(automata.numeration().is_base());
  constexpr Word most_states = 200'000;
  if (values.empty() && clamp_to_word(period) > most_states) throw TooLarge();
  Word start = to_word(preperiod);
  const Word lap = to_word(period);
  const Word step_up = clamp_to_word(stair);
  const Word wanted = clamp_to_word(value);
  const auto has = [&](Word n) { return (values.empty() ? n / step_up : values[n]) == wanted; };
  const auto repeats = [&](Word shift) {
    Word n = start + shift;
    while (n < start + lap && has(n) == has(n - shift)) ++n;
    automata.budget().spend(n - start - shift);
    return n == start + lap;
  };
  Word cycle = 1;
  while (lap % cycle != 0 || !repeats(cycle)) ++cycle;
  while (start > 0 && has(start - 1) == has(start - 1 + cycle)) --start;
  if (start + cycle > most_states) throw TooLarge();

  const auto step = [&](std::uint64_t read, Automata::Column column) {
    const Word n = automata.numeration().a * static_cast<Word>(read) + column[0];
    return n < start ? n : start + (n - start) % cycle;
  };
  return automata.from_machine({0}, step,
                               [&](std::uint64_t n) { return has(static_cast<Word>(n)); });
}

}  // namespace boyi
