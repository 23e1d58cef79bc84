// A guess that fails the check is mended where it fails, however far out that is.
#pragma once

#include "guess/describe.hpp"

namespace boyi {

/// The positions that are nowhere below an origin, and a box of them that is solved.
struct Cone {
  Position origin;
  Sample box;  ///< Its positions are counted from the origin.
};

/// The least cone that holds all the failures. If no move raises a number, no position outside it
/// can reach one, so there the guess is right.
Position origin_of(const Automaton& failures, const Automata& automata);

/// With so long a side. The rules are ordered, and no move raises a number.
Cone solve_cone(const RuleFile& rules, bool misere, const Automaton& guess, Position origin,
                Word side, const Automata& automata);

/// The first formula outside the cone, and the second, counted from the origin, within it.
Expr joined_at(const Position& origin, const Expr& outside, const Expr& inside);
Automaton joined_at(const Position& origin, const Automaton& outside, const Automaton& inside,
                    const Automata& automata);

}  // namespace boyi
