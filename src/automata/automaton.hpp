// Finite automata that read several numbers at once, a column of digits at a time.
#pragma once

#include <functional>

#include "automata/numeration.hpp"
#include "base/budget.hpp"
#include "base/phrase.hpp"
#include "boyi/error.hpp"

namespace boyi {

/// A set of tuples of naturals. Every automaton that `Automata` returns accepts valid numerals
/// only, ignores leading zeros, and is minimal, with its states in one fixed order: equal sets are
/// equal.
struct Automaton {
  using Tracks = std::vector<std::size_t>;

  bool operator==(const Automaton&) const = default;

  std::size_t size() const { return accepts.size(); }
  int step(int state, std::size_t letter) const { return next[state * letters + letter]; }
  bool empty() const { return size() == 1 && accepts[0] == 0; }
  /// The state from which nothing is accepted, or −1.
  int dead_state() const;
  /// Takes a number for each track.
  bool contains(const Position& numbers, Budget& budget) const;

  Numeration numeration;
  Tracks tracks;            ///< The variables, ascending. The first is a letter's highest digit.
  std::size_t letters = 1;  ///< Columns of digits.
  std::vector<int> next;    ///< State 0 is the start.
  std::vector<std::uint8_t> accepts;
};

/// Σ factors[i] · tracks[i] = constant, or ≤. The tracks are ascending.
struct Constraint {
  Automaton::Tracks tracks;
  std::vector<Word> factors;
  Word constant = 0;
  bool equal = false;
};

/// An automaton would be too large. A proof may still succeed in another way.
class TooLarge : public LimitError {
 public:
  TooLarge() : LimitError(phrase("an automaton grew past 2^25 transitions")) {}
};

/// The operations, in one numeration and within a budget.
class Automata {
 public:
  using Tracks = Automaton::Tracks;
  using Column = std::span<const std::uint8_t>;
  static constexpr std::size_t max_transitions = 1 << 25;
  static constexpr std::size_t max_letters = 1 << 18;
  static constexpr std::size_t state_bits = 44;

  Automata(Numeration numeration, Budget& budget) : numeration_(numeration), budget_(budget) {}

  const Numeration& numeration() const { return numeration_; }
  Budget& budget() const { return budget_; }

  /// The valid numerals that a machine accepts. Its states have `state_bits`; it starts in 0.
  Automaton from_machine(const Tracks& tracks,
                         const std::function<std::uint64_t(std::uint64_t, Column)>& step,
                         const std::function<bool(std::uint64_t)>& accepts) const;

  Automaton everything(const Tracks& tracks) const;
  Automaton both(const Automaton& x, const Automaton& y) const { return product(x, y, 0b1000); }
  Automaton either(const Automaton& x, const Automaton& y) const { return product(x, y, 0b1110); }
  Automaton differing(const Automaton& x, const Automaton& y) const {
    return product(x, y, 0b0110);
  }
  Automaton complement(const Automaton& x) const {
    return product(everything(x.tracks), x, 0b0100);
  }

  /// The tuples that some value of the variable completes.
  Automaton projected(const Automaton& x, std::size_t variable) const;

  /// The members of `context` for which some member of `witnesses` meets all the sets and the
  /// constraints. The two share no track, and between them have every track of the others.
  Automaton witnessed(const Automaton& context, const Automaton& witnesses,
                      std::vector<Automaton> sets,
                      const std::vector<Constraint>& constraints) const;

  /// Track i becomes the variable names[i]. Names may repeat.
  Automaton renamed(const Automaton& x, const Tracks& names) const;

  /// Σ factors[i] · tracks[i] = constant, or ≤. Its size grows with the factors and the constant.
  Automaton linear(const Tracks& tracks, const std::vector<Word>& factors, Word constant,
                   bool equal) const;

  /// The one value.
  Automaton pinned(std::size_t track, const Number& value) const;

 private:
  class Runs;

  template <class Expand>
  Automaton explore(const Tracks& tracks, Words start, Expand expand) const;
  template <class Expand>
  Automaton explore_words(const Tracks& tracks, Expand expand) const;
  /// Bit 2x + y of `truth` says whether to accept when x and y do.
  Automaton product(const Automaton& x, const Automaton& y, unsigned truth) const;
  Automaton minimised(const Automaton& x) const;
  std::size_t letter_count(std::size_t tracks) const;
  Digits columns(std::size_t tracks) const;
  std::vector<std::size_t> letters_within(const Tracks& all, const Tracks& some) const;

  Numeration numeration_;
  Budget& budget_;
};

}  // namespace boyi
