// The parts of the language that are not linear, but that an automaton can read off the digits in
// the right numeration. In any other, these throw OutsideProver.
#pragma once

#include "check/formula.hpp"

namespace boyi {

/// (x, y, z) where z is x `op` y, bit by bit. A flag says that the number stands inverted.
Formula::Relation bitwise_relation(Op op, bool x_inverted, bool y_inverted, bool z_inverted);

/// The powers of the base, or with none the Fibonacci numbers.
Formula::Relation sequence_relation(const std::optional<Number>& base);

/// The x with valuation(x, base) % modulus == remainder.
Formula::Relation valuation_relation(const Number& base, int modulus, int remainder);

/// The x with popcount(x) % modulus == remainder.
Formula::Relation popcount_relation(int modulus, int remainder);

/// (x, base^valuation(x, base)), in that base.
Formula::Relation lowest_place_relation(const Number& base);

/// (x, y) where y is isqrt(factor · x²).
Formula::Relation root_relation(const Number& factor);

/// In a recurrence of degree 2: (x, x'), where x is 0 or ends in an even count of zeros, and x' has
/// one more. These are the pairs (A, s·A + t·i) for s = b and t = a + 1 − b, where A is the least
/// number in no earlier pair (Fraenkel, 1982 and 1998).
Automaton shifted_pairs(const Automata& automata);

}  // namespace boyi
