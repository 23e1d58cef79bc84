// The quantities that a formula may speak of, and the ways to say which values one of them has.
#pragma once

#include <string>

#include "guess/examples.hpp"
#include "language/operators.hpp"

namespace boyi {

/// A number of the position, or something simple made of them: `min(a, b)`, `a xor b`.
struct Operand {
  std::string text;
  std::function<Word(Words)> value;
  Level level = Level::atom;  ///< Of its outermost operator.
  int cost = 1;               ///< About its length, with names of one letter.
  int oddity = 0;             ///< What it costs besides, to be puzzled out.
};

/// A sum of multiples of quantities, or the remainder of one. Its values fall into buckets: one for
/// each value near 0, and one for each tail beyond.
struct Term {
  /// A set of its buckets.
  using Mask = std::vector<bool>;

  Word value(Words position) const;
  std::size_t bucket(Words position) const { return std::clamp(value(position), low, high) - low; }
  std::size_t bucket_count() const { return high - low + 1; }
  bool is_tail(std::size_t index) const {
    return modulus == 0 && (index == 0 || index + 1 == bucket_count());
  }

  /// What an atom costs besides its length, unless it only says whether an XOR is 0. One that
  /// lists so many values of a plain sum hides as many positions.
  int oddity(bool about_zero, int listed) const;

  /// The shortest condition that holds in the buckets of `mask`. Only those in `met` matter.
  /// `is_disjunction` is set if it has an 'or' at the top.
  std::string condition(const Mask& mask, const Mask& met, bool& is_disjunction) const;

  std::vector<std::pair<int, std::shared_ptr<const Operand>>> parts;
  Word modulus = 0;
  Word low = 0;  ///< The values that stand for the first bucket and the last.
  Word high = 0;
  int cost = 0;
};

/// Without a modulus, it tells the values within ±`reach` apart.
Term term_of(const std::vector<std::pair<int, std::shared_ptr<const Operand>>>& parts, Word modulus,
             Word reach);

/// How far to look for terms.
struct Vocabulary {
  bool wide = false;       ///< Larger factors, more moduli and shifts.
  bool nonlinear = false;  ///< Also what the prover does not cover.
  std::vector<int> bases;  ///< For valuations.
};

/// The simplest first.
std::vector<Term> make_terms(const Examples& examples, const std::vector<std::string>& names,
                             const Vocabulary& vocabulary);

}  // namespace boyi
