// A set of positions as a rule that a person could apply, and what it says at any size.
#pragma once

#include "check/checker.hpp"
#include "model/knowledge.hpp"
#include "model/recurrence.hpp"

namespace boyi {

/// A description of the losing positions or, where that is said, of the Grundy values: then
/// `condition` is the value. By itself it is neither proved nor conjectured.
struct Pattern {
  /// In words, by a regular expression if there is a short one.
  static Pattern of_automaton(Automaton set, const std::vector<std::string>& names);

  bool holds(const Position& position, Budget& budget) const;
  /// How hard the formula is to read: its length, and more for what is far-fetched in it.
  std::size_t effort() const { return formula.size() + oddity; }

  /// The words where the position does not matter.
  static constexpr std::string_view always = "it is their turn";
  static constexpr std::string_view never = "false";

  std::string words;    ///< Completes "The player to move loses exactly when ...".
  std::string formula;  ///< The whole of it in the rule language, if it can be put so.
  // A pattern is an automaton, or a condition with perhaps a sequence of heaps besides.
  std::optional<Expr> condition;
  std::optional<Recurrence> sequence;
  std::optional<Automaton> automaton;
  std::size_t oddity = 0;
};

/// The members of an automaton; with `sorted`, only the ascending ones.
std::shared_ptr<IndexedSet> members_of(const Automaton& set, bool sorted, Budget& budget);

/// From the proved automaton of all the losing positions. The rules must outlive the outcomes.
std::shared_ptr<Outcomes> proved_outcomes(const RuleFile& rules, Automaton losing, Budget& budget);

/// Gives verdicts, and the winning moves only where all moves can be tried.
std::shared_ptr<Outcomes> conjectured_outcomes(const RuleFile& rules, Pattern pattern,
                                               Budget& budget);

/// "the player to move loses exactly when WORDS" or, with `grundy`, "the Grundy value is WORDS".
std::string clause(const std::string& words, bool grundy);

}  // namespace boyi
