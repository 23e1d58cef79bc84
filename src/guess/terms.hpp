// The quantities that a formula may speak of, and the ways to say which values one of them has.
#pragma once

#include <string>

#include "guess/examples.hpp"
#include "search/program.hpp"

namespace boyi {

/// A number of the position, or something simple made of them: `min(a, b)`, `a xor b`.
class Operand {
 public:
  Operand(Expr own_expr, int own_cost, int own_penalty = 0);

  Word value(Words position) const {
    return expr.op == Op::variable ? position[expr.slot] : computed(position);
  }

  Expr expr;
  int cost;     ///< About its length, with names of one letter.
  int penalty;  ///< What it costs besides, to be puzzled out.

 private:
  Word computed(Words position) const;

  Program program_;
  Program::Block block_;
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
  int penalty(bool about_zero, int listed) const;

  /// One way to say which values the term has.
  struct Reading {
    Expr condition;
    int penalty = 0;
  };
  /// The one that is shortest in these names and holds in the buckets of `mask`. Only those in
  /// `met` matter, and some of them are in the mask and some are not.
  Reading reading(const Mask& mask, const Mask& met, const std::vector<std::string>& names) const;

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
  int metal = 0;  ///< The t of the pairs (⌊iα⌋, ⌊iα⌋ + t·i), if those are covered.
};

/// The simplest first.
std::vector<Term> make_terms(const Examples& examples, const Vocabulary& vocabulary);

}  // namespace boyi
