// The machine that decides a comparison while it reads the numbers. It is right on valid numerals,
// and does not check that they are.
#pragma once

#include "automata/automaton.hpp"

namespace boyi {

/// Its states have `Automata::state_bits`, and it starts in 0.
class Comparer {
 public:
  Comparer(Constraint constraint, const Numeration& numeration);

  std::uint64_t step(std::uint64_t state, Automata::Column column) const;
  bool accepts(std::uint64_t state) const;

 private:
  std::uint64_t packed(const Worth<Word>& read) const;
  Worth<Word> unpacked(std::uint64_t state) const;
  bool stays_beyond(Worth<Word> read, Word rest, Word limit, Word sign) const;

  Constraint constraint_;
  Numeration numeration_;
  std::size_t bits_;  // For each term of a state.
  Word half_;         // Of the range of a term.
  Word rise_ = 0;     // The sum of the positive factors.
  Word fall_ = 0;     // That of the negative ones.
};

}  // namespace boyi
