// Formulas for people, fitted to a sample of losing positions. A fit is only a conjecture.
#pragma once

#include "discover/learn.hpp"
#include "language/syntax.hpp"

namespace boyi {

struct Fit {
  std::string words;  ///< Completes "The player to move loses exactly when ...".
  std::function<bool(const Position&)> loses;
  /// Whether the formula is this very set. May throw OutsideProver.
  std::function<bool(const Automaton&, const Automata&)> equals;
  std::optional<Expr> condition;  ///< The formula in the rule language, at least below 2^63.
  bool exact = false;             ///< The condition is right beyond that too.
  std::optional<Automaton> automaton;
};

/// The simplest formula that agrees with the whole sample.
std::optional<Fit> fit_formula(const Sample& sample, const std::vector<std::string>& names,
                               Budget& budget);

// The kinds that `fit_formula` tries beside plain conditions.

Fit condition_fit(const std::string& text, const std::vector<std::string>& names,
                  const std::string& words = "");
Fit automaton_fit(const Automaton& losing);
/// For one number: residue classes, with a few exceptions or a recurrence sequence besides.
std::optional<Fit> fit_residues(const Sample& sample, const std::string& name);

/// "n % 7 is 0 or 2", or with `code` the same in the rule language.
std::string one_of(const std::string& subject, const std::vector<Word>& values, bool code);

}  // namespace boyi
