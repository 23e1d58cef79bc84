// The winning takes of a game, and totals of an expression, as automata. All of these throw
// OutsideProver for what is not linear.
#pragma once

#include "check/proof.hpp"
#include "model/members.hpp"

namespace boyi {

/// An expression on all the numbers of a position, as one on the first `width`, with the others at
/// their defaults. The two variables after the position's follow those.
Expr at_defaults(const Expr& expr, const RuleFile& rules, std::size_t width);

/// Each position of `width` numbers, followed by the take of any of its winning moves. `losing`
/// speaks of all the numbers.
Automaton winning_takes(const RuleFile& rules, const Automaton& losing, std::size_t width,
                        const Automata& automata);

/// The same for a sum of so many heaps, from the graph of the Grundy values of one.
Automaton winning_takes(const RuleFile& rules, const AutomatonClaim& values, std::size_t heaps,
                        const Automata& automata);

/// The terms of the total of an expression over a set. Its variables are the numbers of a member,
/// and then the least and the largest of that member's `takes`.
std::vector<Summand> summands_of(const Expr& total, const Automaton& set,
                                 const std::function<Automaton()>& takes, const Automata& automata);

}  // namespace boyi
