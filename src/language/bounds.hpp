// What can be told of the size of an expression from its form, from the ranges of the loops round
// it, and from conditions that hold there. Every answer is sound, and "cannot tell" is always
// allowed. Each variable that no loop binds is a natural number.
#pragma once

#include "base/budget.hpp"
#include "language/expr.hpp"

namespace boyi {

/// constant + Σ factor · atom, where an atom is any expression that is no sum itself.
struct Sum {
  struct Term {
    Number factor;  ///< Not 0.
    Expr atom;
  };

  static Sum of(const Expr& expr) { return Sum().add(expr, 1); }
  Sum& add(const Expr& expr, const Number& times);
  Sum& add(const Sum& other, const Number& times);
  Sum without(std::size_t term) const;
  Expr expr() const;

  Number constant;
  std::vector<Term> terms;
};

enum class Side { lower, upper };

inline Side opposite(Side side) { return side == Side::lower ? Side::upper : Side::lower; }

/// Expressions that lie on one side of another.
struct EdgeSet {
  std::vector<Expr> options;
  /// Only one of the options is sure to be a bound, as for the branches of a choice. Otherwise
  /// each is.
  bool is_one_of = false;
};

/// A place in the rules. It is cheap to ask, and is copied to go further in.
class Bounds {
 public:
  /// A variable, and the list that it goes through.
  struct Loop {
    Expr variable;
    Expr range;
  };

  /// What the copies have done so far. Beyond its limits, nothing can be told.
  struct Tally {
    std::size_t steps = 0;
    int open_proofs = 0;
    int replacements = 0;  ///< In the outermost of those.
  };

  Bounds(Budget& budget, Tally& tally) : budget_(&budget), tally_(&tally) {}

  void enter(Loop loop) { loops_.push_back(std::move(loop)); }
  const std::vector<Loop>& loops() const { return loops_; }
  /// The variables of the loops from this one on may not stand in a `limit`.
  void hide_from(std::size_t loop) { first_hidden_ = loop; }
  /// Notes that the condition has this truth value.
  void assume(const Expr& condition, bool truth = true);

  /// Whether the expression is sure to be so much at least.
  bool reaches(const Expr& expr, int least) const;
  bool differ(const Expr& x, const Expr& y) const;
  /// The truth value of a condition, if it is sure.
  std::optional<bool> truth_of(const Expr& condition) const;

  /// One step towards a bound on an atom.
  EdgeSet edges(const Expr& atom, Side side) const;
  /// A bound that names no hidden variable, and has a value wherever it is evaluated.
  std::optional<Expr> limit(const Sum& sum, Side side) const;
  std::optional<Expr> limit(const Expr& expr, Side side) const {
    return limit(Sum::of(expr), side);
  }
  bool is_hidden(const Expr& expr) const;

  /// Accounts for a look at the expression. Returns false if the steps are used up.
  bool step(const Expr& expr) const;

 private:
  bool is_natural(const Sum& sum) const;
  bool is_natural(const Sum& sum, int depth) const;
  EdgeSet member_edges(const Expr& list, Side side) const;
  EdgeSet arithmetic_edges(const Expr& atom, Side side) const;
  std::optional<Expr> limit_of_atom(const Expr& atom, Side side) const;

  Budget* budget_;
  Tally* tally_;
  std::vector<Loop> loops_;
  std::size_t first_hidden_ = SIZE_MAX;
  std::vector<Sum> naturals_;  // Each is assumed to be 0 at least,
  std::vector<Sum> nonzero_;   // and each of these not to be 0.
};

/// The same condition with no `not` at its top, and whether an odd count of them was taken off.
std::pair<const Expr*, bool> without_negations(const Expr& condition);

/// The least or the greatest of the expressions, naming each once. There must be one.
Expr extreme_of(Op op, const std::vector<Expr>& operands);

}  // namespace boyi
