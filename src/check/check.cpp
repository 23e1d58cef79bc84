// Unordered rules see sorted positions only. So they are checked on those, and the set and the
// measures must not depend on the order.
#include "check/check.hpp"

#include <algorithm>

namespace boyi {
namespace {

Formula in_play(const RuleFile& file) {
  return file.unordered ? ascending(variables(file.width())) : Formula();
}

}  // namespace

Linear measured(const Linear& measure, const Formula::Variables& position) {
  Linear result{measure.constant};
  for (const auto& [index, factor] : measure.factors)
    result.add(variable(position.at(index)), factor);
  return result;
}

bool no_move_is(const RuleFile& file, const Translator::About& about, const Automata& automata) {
  Translator translator(file.width());
  const Formula going_on =
      Formula::all({in_play(file), Formula::negation(translator.ended(file, false))});
  const auto while_going_on = [&](const Formula::Variables& to) {
    return Formula::all({about(to), going_on});
  };
  return compile(translator.some_move(file, while_going_on), automata).empty();
}

bool play_ends(const RuleFile& file, const std::vector<Linear>& measures,
               const Automata& automata) {
  for (const Linear& measure : measures) {
    for (std::size_t i = 0; file.unordered && i < file.width(); ++i) {
      if (measure.factor(i) != measure.factor(0)) return false;
    }
  }
  const auto fails = [&](const Formula::Variables& to) {
    Formula lowers = Formula::any({});
    for (auto measure = measures.rbegin(); measure != measures.rend(); ++measure) {
      const Linear after = measured(*measure, to);
      lowers = Formula::any(
          {Formula::all({Formula::less(after, *measure), Formula::at_most({0}, *measure)}),
           Formula::all({lowers, Formula::equal(after, *measure)})});
    }
    return Formula::negation(lowers);
  };
  return no_move_is(file, fails, automata);
}

bool equation_holds(const RuleFile& file, bool misere, const Automaton& losing,
                    const Automata& automata) {
  const Formula::Variables position = variables(file.width());
  for (std::size_t i = 1; file.unordered && i < position.size(); ++i) {
    Formula::Variables swapped = position;
    std::swap(swapped[i - 1], swapped[i]);
    if (automata.renamed(losing, swapped) != losing) return false;
  }
  Translator translator(file.width());
  const Formula escapes = translator.some_move(
      file, [&](const Formula::Variables& to) { return Formula::member(losing, to); });
  const Formula must_move =
      misere ? translator.some_move(file, [](const Formula::Variables&) { return Formula(); })
             : Formula();
  const Formula loses = Formula::any(
      {translator.ended(file, true), Formula::all({Formula::negation(translator.ended(file, false)),
                                                   Formula::negation(escapes), must_move})});
  const Automaton wrong = automata.differing(compile(loses, automata, position), losing);
  return automata.both(wrong, compile(in_play(file), automata)).empty();
}

}  // namespace boyi
