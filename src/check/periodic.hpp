// Grundy values of one heap that repeat for ever.
#pragma once

#include "automata/automaton.hpp"
#include "language/expr.hpp"
#include "language/heap_rules.hpp"

namespace boyi {

struct Periodic {
  /// Taking p to q counters, heap n has the value ⌊(n mod (p + q)) / p⌋. Nothing for other games.
  static std::optional<Periodic> closed_form(const HeapRules& rules);
  /// Where a closed form loses.
  Expr closed_condition(bool misere) const;

  /// The heaps that have the value, in any base. Throws LimitError if their period is too long.
  Automaton heaps_with(const Number& value, const Automata& automata) const;

  /// The value of a closed form.
  Expr closed_value() const;
  /// Each heap with its value. Throws LimitError as `heaps_with` does.
  Automaton graph(const Automata& automata) const;

  /// The least heap that is sure to have the value of this one.
  Number reduced(const Number& heap) const {
    return heap < preperiod ? heap : Number(preperiod + (heap - preperiod) % period);
  }
  Number operator[](const Number& heap) const {
    return values.empty() ? Number(heap % period / stair) : values[to_word(reduced(heap))];
  }

  Number preperiod;
  Number period;
  /// Up to the end of the first period. A closed form has none: in each period its values climb
  /// from 0, by one after every `stair` heaps.
  std::vector<std::uint32_t> values;
  Number stair;
};

}  // namespace boyi
