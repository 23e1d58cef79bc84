// Descriptions of the losing positions, for people. Nothing here proves anything.
#pragma once

#include "guess/terms.hpp"
#include "model/pattern.hpp"

namespace boyi {

using Names = std::vector<std::string>;

/// A pattern that agrees with the whole sample: a formula if one is found, else an automaton.
/// If there is a further test, it passes that too.
std::optional<Pattern> fit_pattern(const Sample& sample, const RuleFile& rules, bool linear,
                                   Budget& budget,
                                   const std::function<bool(const Pattern&)>& passes = {});

/// The same, but only a formula.
std::optional<Pattern> fit_formula(const Sample& sample, const RuleFile& rules, bool linear,
                                   Budget& budget);

/// A formula in these terms that fits all the examples.
std::optional<Pattern> fit_terms(Examples& examples, std::vector<Term> terms, const Names& names,
                                 Budget& budget);

/// If the sample has values, the pattern is taken to give those.
bool agrees(const Pattern& pattern, const Sample& sample, const RuleFile& rules, Budget& budget);

/// Says where a pattern differs from the set: an empty automaton if nowhere, nothing if it cannot.
using Comparison = std::function<std::optional<Automaton>(const Pattern&)>;

inline Automaton no_differences() { return {.next = {0}, .accepts = {0}}; }

/// Replaces `best` by a shorter formula that passes the comparison, if one is found.
void find_formula(Examples& examples, const Names& names, Vocabulary vocabulary, int longest,
                  const Comparison& compare, Budget& budget, std::optional<Pattern>& best);

/// The terms that an automaton in the numeration can read.
Vocabulary vocabulary_for(const Numeration& numeration);

/// Offers descriptions to the comparison, each better than `best` and than any that has passed.
/// The sets are on the first numbers of the rules' positions.
void describe_set(const Automaton& losing, const Automaton& existing, const RuleFile& rules,
                  const Comparison& compare, Budget& budget, std::optional<Pattern> best);

/// The numeration in which the prover is likeliest to cover both the condition and the rules.
Numeration numeration_for(const Expr& condition, const RuleFile& rules, Budget& budget);

// The kinds of description, each from its own file.

/// Beatty sequences, for positions of two numbers or three. `members` are the first of the set.
std::optional<Pattern> fit_beatty(const std::vector<std::vector<Word>>& members, const Names& names,
                                  bool sorted);

/// Residue classes of one number, with a recurrence sequence besides.
std::optional<Pattern> fit_recurrence(const Examples& examples, const std::string& name);

}  // namespace boyi
