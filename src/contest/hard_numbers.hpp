// Numbers and losing positions at which programs tend to go wrong.
#pragma once

#include <random>

#include "automata/automaton.hpp"

namespace boyi {

/// It gives the same on every system, which the standard distributions do not.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t bound) { return engine_() % bound; }
  Number between(const Number& low, const Number& high);
  /// Each length in bits is as likely as another.
  Number of_any_size(const Number& low, const Number& high);
  /// A mix of these with the ends of the range, and numerals that repeat a short block.
  Number hard(const Number& low, const Number& high);

 private:
  std::mt19937_64 engine_;
};

/// Members whose numerals repeat a short block, such as Fibonacci pairs, with no number above
/// `top`.
std::vector<Position> repeating_members(const Automaton& set, const Number& top, Dice& dice,
                                        Budget& budget);

}  // namespace boyi
