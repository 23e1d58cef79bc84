// The meaning of expressions, in exact numbers.
#pragma once

#include "base/sequences.hpp"
#include "language/rule_file.hpp"

namespace boyi {

/// A loop may have so many values, not counting those that would make a number negative. Of a
/// longer one the first few are still tried, which is all that play at a huge size needs.
inline constexpr Word max_range_size = 1'000'000'000'000;
inline constexpr Word tried_of_long_range = 1000;
[[noreturn]] void refuse_long_range();

/// The sequence that a range of that role goes through.
Sequence sequence_of(Op op, Word base = 2);

class Evaluator {
 public:
  /// Returns whether to go on, and so do the functions that take one.
  using Visit = std::function<bool(const Number&)>;

  explicit Evaluator(Budget& budget, Position values = {})
      : budget_(budget), values_(std::move(values)) {}

  /// The values of the variables, by slot.
  Position& values() { return values_; }

  /// These throw ArithmeticFault.
  Number value(const Expr& expr);
  bool for_each(const Expr& range, const Visit& visit);
  bool for_each_in_span(Number low, const Number& high, const Visit& visit);

 private:
  Number extreme(const Expr& expr);
  bool for_each_term(const Expr& range, const Visit& visit);

  Budget& budget_;
  Position values_;
};

/// Runs `work`, and turns an ArithmeticFault into an error that names the line and the position.
template <class Work>
auto at_rule(const RuleFile& file, int line, const Position& position, Work work) {
  try {
    return work();
  } catch (const ArithmeticFault& fault) {
    throw InputError(file.source->at_line(
        line, fault.what() + (position.empty() ? "" : " in position " + brief(position))));
  }
}

bool holds(const RuleFile& file, const Condition& condition, const Position& position,
           Budget& budget);

}  // namespace boyi
