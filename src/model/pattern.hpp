// A set of positions as a rule that a person could apply, and what it says at any size.
#pragma once

#include "base/phrase.hpp"
#include "check/checker.hpp"
#include "model/knowledge.hpp"
#include "model/long_formula.hpp"
#include "model/recurrence.hpp"

namespace boyi {

/// A description of the losing positions or, where that is said, of the Grundy values: then
/// `condition` is the value. By itself it is neither proved nor conjectured.
struct Pattern {
  static Pattern of_formula(Expr formula, std::vector<std::string> names);
  /// In words, by a regular expression if there is a short one.
  static Pattern of_automaton(Automaton set, const std::vector<std::string>& names);

  /// Of a set of heaps, if it is short.
  static std::optional<std::string> regex_of(const Automaton& set);

  bool holds(const Position& position, Budget& budget) const;

  /// Whether `condition` is the whole of it.
  bool is_formula() const { return condition && !sequence && !automaton; }
  /// Whether the formula tells some small position from the same numbers in another order.
  bool depends_on_order() const;
  /// In the rule language. It must be a formula.
  std::string formula() const;
  /// Completes "The player to move loses exactly when ...": `words` if there are any, else the
  /// formula. A long disjunction gets a line for each case.
  Phrase wording() const;
  /// Whether the wording takes several lines.
  bool has_lines() const;
  /// How hard the formula is to read: its length, and more for what is far-fetched in it.
  std::size_t effort() const { return (is_formula() ? formula().size() : 0) + penalty; }

  std::vector<std::string> names;
  // A pattern is an automaton, or a condition with perhaps a sequence of heaps besides.
  std::optional<Expr> condition;
  std::optional<Recurrence> sequence;
  std::optional<Automaton> automaton;
  std::optional<Phrase> words;  ///< Only where they say it better than a formula.
  bool words_have_lines = false;
  bool is_described = false;   ///< The words are those of a description in its proof.
  bool is_of_starts = false;   ///< Of values: it speaks only of positions at their defaults.
  std::optional<double> bits;  ///< Of an automaton whose words say it in fewer than its states do.
  std::size_t penalty = 0;     ///< For terms that are hard to read, in characters.
};

/// A proved pattern in other words, which its certificate holds too.
struct Restatement {
  static constexpr std::string_view form = "restatement";
  Pattern pattern;
};

/// The condition that holds everywhere or nowhere: `n >= 0` or `n < 0`, on the first number.
Expr constant_condition(bool truth);
/// The truth of such a condition, or of a constant. Nothing for any other.
std::optional<bool> constant_truth(const Expr& condition);

/// The members of an automaton; with `sorted`, only the ascending ones.
std::shared_ptr<IndexedSet> members_of(const Automaton& set, bool sorted, Budget& budget);

/// The base of the valuations or the counts of digits that a Grundy value is made of, if it is.
std::optional<int> logarithm_base(const Expr& value);

/// "the player to move loses exactly when WORDS" or, with `grundy`, "the Grundy value is WORDS".
Phrase clause(const Pattern& pattern, bool grundy);

}  // namespace boyi
