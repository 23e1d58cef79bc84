// Which states of an automaton are of no use beside others, once a track is left out.
//
// Without that track a letter may lead to several states. State t *simulates* state s if it accepts
// when s does, and answers every step of s with one on the same letter to a state that simulates
// the new one. Then t accepts all that s does, so a set of states that has both can do without s.
#pragma once

#include "automata/automaton.hpp"

namespace boyi {

class Simulation {
 public:
  /// It takes a bit for each pair of states, and work for each pair and letter.
  static constexpr std::size_t most_states = 8000;

  /// For each letter without the track, `lifts` has the letters that show it.
  Simulation(const Automaton& x, const std::vector<std::vector<std::size_t>>& lifts,
             Budget& budget);

  /// Drops states that others of them simulate. The rest keep their order.
  void prune(std::vector<Word>& states) const;

 private:
  bool simulates(Word t, Word s) const { return simulates_[s * size_ + t]; }

  Word size_;
  std::vector<bool> simulates_;
  Budget& budget_;
};

}  // namespace boyi
