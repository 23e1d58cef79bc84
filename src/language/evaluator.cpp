#include "language/evaluator.hpp"

#include <algorithm>
#include <utility>

namespace boyi {
namespace {

/// An operation on small numbers, most of it their allocation.
constexpr Work step_work = 40;

}  // namespace

void refuse_long_range() {
  throw LimitError("a range has more than 10^12 values, which is beyond search");
}

Sequence sequence_of(Op op, Word base) {
  assert(role(op) == Role::sequence);
  using enum Sequence::Kind;
  if (op == Op::squares) return {squares};
  if (op == Op::cubes) return {cubes};
  if (op == Op::primes) return {primes};
  return op == Op::fibonacci ? Sequence{fibonacci} : Sequence{powers, base};
}

Number Evaluator::value(const Expr& expr) {
  if (expr.op == Op::number) return expr.value;
  if (expr.op == Op::variable) return values_[expr.slot];
  if (role(expr.op) == Role::extreme) return extreme(expr);
  const Number left = value(expr.args[0]);
  if (expr.op == Op::choice) return value(expr.args[left != 0 ? 1 : 2]);
  if (expr.op == Op::both && left == 0) return 0;
  if (expr.op == Op::either && left != 0) return 1;
  Number result = apply(expr.op, left, expr.args.size() > 1 ? value(expr.args[1]) : left);
  budget_.spend(step_work + bit_length(left) + bit_length(result));
  return result;
}

Number Evaluator::extreme(const Expr& expr) {
  const Expr& range = expr.args[0];
  const bool least = expr.op == Op::least_of;
  std::optional<Number> best;
  if (range.op == Op::span) {
    if (value(range.args[0]) <= value(range.args[1])) best = value(range.args[least ? 0 : 1]);
  } else {
    for_each(range, [&](const Number& n) {
      if (!best || (n < *best) == least) best = n;
      return true;
    });
  }
  if (!best) throw ArithmeticFault(fmt::format("the {} of an empty range", about(expr.op).name));
  return *best;
}

bool Evaluator::for_each_in_span(Number low, const Number& high, const Visit& visit) {
  const bool too_long = clamp_to_word(high - low) >= max_range_size;
  for (Word count = 0; low <= high; ++low, ++count) {
    if (too_long && count == tried_of_long_range) refuse_long_range();
    budget_.spend(step_work);
    if (!visit(low)) return false;
  }
  return true;
}

bool Evaluator::for_each(const Expr& range, const Visit& visit) {
  if (role(range.op) == Role::sequence) return for_each_term(range, visit);
  if (range.op == Op::list) {
    return std::all_of(range.args.begin(), range.args.end(), [&](const Expr& item) {
      budget_.spend(step_work);
      return visit(value(item));
    });
  }
  const Number n = value(range.args[0]);
  if (range.op == Op::span) return for_each_in_span(n, value(range.args[1]), visit);
  if (range.op == Op::divisors) {
    return for_each_divisor(n < 0 ? 0 : to_word(n), budget_,
                            [&](Word divisor) { return visit(to_number(divisor)); });
  }
  assert(range.op == Op::digits);
  if (n < 0) throw ArithmeticFault("the digits of a negative number");
  const std::string digits = n.get_str();
  return std::all_of(digits.begin(), digits.end(), [&](char digit) { return visit(digit - '0'); });
}

bool Evaluator::for_each_term(const Expr& range, const Visit& visit) {
  const Number base = value(range.args[0]);
  if (base < 2) throw ArithmeticFault("powers of a base below 2");
  const Number last = value(range.args[1]);
  bool more = true;
  if (range.op == Op::powers || range.op == Op::fibonacci) {
    for (Number term = 1, before = 1; more && term <= last;) {
      budget_.spend(step_work + bit_length(term));
      more = visit(term);
      Number next = range.op == Op::powers ? Number(term * base) : Number(term + before);
      before = std::exchange(term, std::move(next));
    }
    return more;
  }
  sequence_of(range.op).for_each(1, clamp_to_word(last), budget_,
                                 [&](Word term) { return more = visit(to_number(term)); });
  if (more && last > 0) to_word(last);  // Refuses a cut-off that the terms cannot reach.
  return more;
}

bool holds(const RuleFile& file, const Condition& condition, const Position& position,
           Budget& budget) {
  return at_rule(file, condition.line, position,
                 [&] { return Evaluator(budget, position).value(condition.test) != 0; });
}

}  // namespace boyi
