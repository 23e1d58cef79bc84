#include "model/sums_by_value.hpp"

#include <map>

#include "base/phrase.hpp"
#include "model/periodic_set.hpp"

namespace boyi {

Formula are_balanced(Translator& translator, const AutomatonClaim& values,
                     Formula::Variables heaps) {
  if (heaps.empty()) return {};
  const bool by_power = values.track == Track::power;
  if (by_power && heaps.size() > 2) throw OutsideProver(phrase("the XOR of logarithms"));
  const std::size_t value = translator.new_variable();
  const Formula last = Formula::member(values.losing, {heaps.back(), value});
  heaps.pop_back();
  return Formula::exists(
      {value},
      {last, heaps.empty() ? Formula::equal(variable(value), {by_power ? 1 : 0})
                           : Checker::have_value(translator, values.losing, heaps, value)});
}

Automaton balanced_heaps(const Periodic& values, std::size_t heaps, const Automata& automata) {
  const std::size_t count =
      tally(values, values.preperiod + values.period, automata.budget()).size();
  std::vector<Automaton> single;
  while (single.size() < count) single.push_back(values.heaps_with(single.size(), automata));
  std::map<std::size_t, Automaton> by_xor = {{0, automata.everything({})}};
  for (std::size_t heap = 0; heap < heaps; ++heap) {
    std::map<std::size_t, Automaton> next;
    for (const auto& [sum, before] : by_xor) {
      for (std::size_t value = 0; value < count; ++value) {
        if (heap + 1 == heaps && value != sum) continue;
        const Automaton more = automata.both(before, automata.renamed(single[value], {heap}));
        const auto [entry, fresh] = next.try_emplace(sum ^ value, more);
        if (!fresh) entry->second = automata.either(entry->second, more);
      }
    }
    by_xor = std::move(next);
  }
  return by_xor.at(0);
}

}  // namespace boyi
