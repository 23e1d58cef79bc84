// The decider of a program, written from a fact. Each form of a fact has its own code.
#pragma once

#include "emit/draft.hpp"
#include "queries/discover.hpp"

namespace boyi {

/// `finding` has the pattern that gives the words of the heading, if there is one. Nothing if the
/// fact has no more than words. Throws Inexpressible if its numbers are too large for a program.
std::optional<Decider> decider_from(Draft& draft, const Fact& fact, Finding finding,
                                    Budget& budget);

/// `is_value`, or else the formula says which positions lose. Its variables are the draft's.
Decider decider_by_formula(Draft& draft, const Expr& formula, bool is_value, const Names& names,
                           bool has_list = false);

/// Of the losing positions or the values, on these names and then the parameters that are read.
Decider decider_by_automaton(Draft& draft, const AutomatonClaim& claim, const Names& names,
                             Budget& budget);

// The catalogue's algorithms. `k` is their parameter.

Decider decider_by_greedy_terms(Draft& draft, const Expr& k);
Decider decider_by_fusion(Draft& draft);
Decider decider_by_matching(Draft& draft);
/// Returns the name for `Decider::first_result`.
std::string define_move_by_columns(Draft& draft, const Expr& k);

}  // namespace boyi
