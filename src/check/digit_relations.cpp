// Each relation is a small machine that reads its numbers side by side, the highest digit first,
// and takes no notice of leading zeros. A state that no digit leaves stands for a mismatch.
#include "check/digit_relations.hpp"

#include <memory>

#include "base/phrase.hpp"

namespace boyi {
namespace {

/// How many zeros a multiplication by `base` appends.
std::uint64_t zeros_of(const Number& base, const Numeration& numeration) {
  std::uint64_t zeros = 1;
  Number power = numeration.a;
  for (; numeration.is_base() && power < base; power *= numeration.a) ++zeros;
  if (!numeration.is_base() || power != base)
    throw OutsideProver(phrase("powers and valuations of {0} need base {0}", brief(base)));
  return zeros;
}

}  // namespace

Formula::Relation bitwise_relation(Op op, bool x_inverted, bool y_inverted, bool z_inverted) {
  const auto on_bits = [op](bool x, bool y) {
    if (op == Op::bit_and) return x && y;
    if (op == Op::bit_or) return x || y;
    assert(op == Op::bit_xor);
    return x != y;
  };
  return [=](const Automata& automata) {
    if (automata.numeration() != Numeration{2, 0})
      throw OutsideProver(phrase("bitwise operators need base 2"));
    const auto step = [&](std::uint64_t wrong, Automata::Column column) -> std::uint64_t {
      const bool x = (column[0] != 0) != x_inverted;
      const bool y = (column[1] != 0) != y_inverted;
      const bool z = (column[2] != 0) != z_inverted;
      return on_bits(x, y) == z ? wrong : 1;
    };
    return automata.from_machine({0, 1, 2}, step, [](std::uint64_t wrong) { return wrong == 0; });
  };
}

// A 1 and then zeros, in a count that `period` divides. The state is 0 before the 1, and then 1
// more than the count of zeros modulo the period.
Formula::Relation sequence_relation(const std::optional<Number>& base) {
  return [=](const Automata& automata) {
    if (!base && automata.numeration() != Numeration{1, 1})
      throw OutsideProver(phrase("the Fibonacci numbers need Zeckendorf numerals"));
    const std::uint64_t period = base ? zeros_of(*base, automata.numeration()) : 1;
    const std::uint64_t wrong = period + 1;
    const auto step = [&](std::uint64_t state, Automata::Column column) -> std::uint64_t {
      if (state == 0) return column[0] <= 1 ? column[0] : wrong;
      if (state == wrong || column[0] != 0) return wrong;
      return state % period + 1;
    };
    return automata.from_machine({0}, step, [](std::uint64_t state) { return state == 1; });
  };
}

// The state is 0 before the first digit, and then 1 more than the count of the last zeros.
Formula::Relation valuation_relation(const Number& base, int modulus, int remainder) {
  assert(0 <= remainder && remainder < modulus);
  return [=](const Automata& automata) {
    const std::uint64_t zeros = zeros_of(base, automata.numeration());
    const auto step = [&](std::uint64_t state, Automata::Column column) -> std::uint64_t {
      if (column[0] != 0) return 1;
      return state == 0 ? 0 : state % (zeros * modulus) + 1;
    };
    return automata.from_machine({0}, step, [&](std::uint64_t state) {
      const std::uint64_t last_zeros = state == 0 ? 0 : state - 1;
      return last_zeros / zeros == static_cast<std::uint64_t>(remainder);
    });
  };
}

// The state is the count of ones so far, modulo the modulus.
Formula::Relation popcount_relation(int modulus, int remainder) {
  assert(0 <= remainder && remainder < modulus);
  return [=](const Automata& automata) {
    if (automata.numeration() != Numeration{2, 0})
      throw OutsideProver(phrase("bitwise operators need base 2"));
    return automata.from_machine(
        {0},
        [&](std::uint64_t ones, Automata::Column column) { return (ones + column[0]) % modulus; },
        [&](std::uint64_t ones) { return ones == static_cast<std::uint64_t>(remainder); });
  };
}

// The power has one digit, a 1, and that stands at the last digit of x that is not 0.
Formula::Relation lowest_place_relation(const Number& base) {
  return [=](const Automata& automata) {
    if (zeros_of(base, automata.numeration()) != 1)
      throw OutsideProver(phrase("a valuation in another base"));
    enum State : std::uint64_t { before, after, wrong };  // The digit of the power.
    const auto step = [](std::uint64_t state, Automata::Column column) -> std::uint64_t {
      if (state == before && column[1] == 0) return before;
      if (state == before && column[1] == 1 && column[0] != 0) return after;
      return state == after && column[0] == 0 && column[1] == 0 ? after : wrong;
    };
    const Automaton positive =
        automata.from_machine({0, 1}, step, [](std::uint64_t state) { return state == after; });
    return automata.either(positive, automata.both(automata.pinned(0, 0), automata.pinned(1, 1)));
  };
}

Automaton shifted_pairs(const Automata& automata) {
  assert(automata.numeration().degree() == 2);
  // Four times the digit that x must show next, plus 2 once x has started, plus 1 after an odd
  // count of zeros.
  constexpr std::uint64_t odd = 1;
  constexpr std::uint64_t started = 2;
  constexpr std::uint64_t wrong = 4 * 64;
  const auto step = [](std::uint64_t state, Automata::Column column) -> std::uint64_t {
    if (state == wrong || column[0] != state / 4) return wrong;
    const std::uint64_t next = std::uint64_t{4} * column[1];
    if (column[0] != 0) return next + started;
    if ((state & started) == 0) return next;
    return next + ((state % 4) ^ odd);
  };
  return automata.from_machine({0, 1}, step,
                               [](std::uint64_t state) { return state == 0 || state == started; });
}

// For b = 1 and t = a, pair i has A = ⌊i·(2 − t + √Δ)/2⌋ with Δ = t² + 4. So ⌊m·√Δ⌋ is the A of
// pair 2m, plus (t − 2)·m. And √factor is r·√Δ/s, if factor·Δ is a square.
Formula::Relation root_relation(const Number& factor) {
  return [=, made = std::make_shared<Automaton>()](const Automata& automata) {
    if (!made->accepts.empty() && made->numeration == automata.numeration()) return *made;
    const int t = automata.numeration().a;
    const Number delta = t * t + 4;
    const Number square = factor * delta;
    if (!automata.numeration().is_metallic() || factor < 1 ||
        mpz_perfect_square_p(square.get_mpz_t()) == 0)
      throw OutsideProver(phrase("a square root needs a numeration of its own"));
    const Number common = gcd(sqrt(square), delta);
    const Number s = delta / common;
    const Linear m = Linear().add(variable(0), sqrt(square) / common);
    const Linear left_over = Linear(variable(2)).add(m, t - 2).add(variable(1), -s);
    const Automaton pairs = shifted_pairs(automata);
    return *made = compile(
               Formula::exists({2, 3},
                               {Formula::member(pairs, {2, 3}),
                                Formula::equal(variable(3), Linear(variable(2)).add(m, 2 * t)),
                                Formula::at_most({0}, left_over), Formula::less(left_over, {s})}),
               automata, {0, 1});
  };
}

}  // namespace boyi
