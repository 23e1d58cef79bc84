#include "language/evaluator.hpp"

#include "base/phrase.hpp"
#include "language/evaluator_methods.hpp"

namespace boyi {

template class BasicEvaluator<ExactNumbers>;

void refuse_long_range(Word most) {
  throw LimitError(
      most == max_range_size
          ? phrase("a range has more than 10^12 values, which is beyond search")
          : phrase(
                "a list in an expression goes through more than 10^7 values, which is the limit"));
}

void refuse_long_list() {
  throw LimitError(phrase("a list has more than 10^6 numbers, which is the limit"));
}

Sequence sequence_of(Op op, Word base) {
  assert(role(op) == Role::sequence);
  using enum Sequence::Kind;
  if (op == Op::squares) return {squares};
  if (op == Op::cubes) return {cubes};
  if (op == Op::primes) return {primes};
  return op == Op::fibonacci ? Sequence{fibonacci} : Sequence{powers, base};
}

// The digits to the square of the base are half as many, so a long number takes few long divisions.
Position ExactNumbers::digits(const Number& n, const Number& base, Budget& budget) {
  if (n < base) return {n};
  budget.spend(10 * work(n));
  Position found;
  for (const Number& pair : digits(n, base * base, budget)) {
    budget.spend(2 * work(pair));
    if (!found.empty() || pair >= base) found.emplace_back(pair / base);
    found.emplace_back(pair % base);
  }
  return found;
}

bool holds(const RuleFile& file, const Condition& condition, const Position& position,
           Budget& budget) {
  return at_rule(file, condition.line, position,
                 [&] { return Evaluator(budget, position).value(condition.test) != 0; });
}

}  // namespace boyi
