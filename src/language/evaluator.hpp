// The meaning of rules, in exact numbers. `Machine` does the same faster where words suffice.
#pragma once

#include <functional>

#include "boyi/error.hpp"
#include "language/syntax.hpp"
#include "model/theory.hpp"

namespace boyi {

/// An expression has no value. Whoever knows the rule and the position makes it an InputError.
class ArithmeticFault : public InputError {
 public:
  using InputError::InputError;
};

/// An operator on values; a unary one takes `a`. A result may have about `max_bits`.
Number apply(Expr::Op op, const Number& a, const Number& b, std::size_t max_bits = 34'000'000);

/// A loop may have so many values, not counting those that would make a number negative.
inline constexpr Word max_range_size = 1'000'000'000'000;

class Evaluator {
 public:
  explicit Evaluator(Budget& budget, Position values = {})
      : budget_(budget), values_(std::move(values)) {}

  /// The values of the variables, by slot.
  Position& values() { return values_; }

  /// Lets `for_each_move` pass over moves that have numbers other than those of `option`, so that a
  /// move can be found in a huge range.
  void aim_at(const Option& option);

  Number value(const Expr& expr);

  /// The visitors return whether to go on, and so do these.
  bool for_each(const Range& range, const std::function<bool(const Number&)>& visit);
  /// Visits the moves of one rule, whether or not the game is over. Their positions are not sorted.
  bool for_each_move(const Rule& rule, const std::function<bool(const Option&)>& visit,
                     std::size_t loop = 0);

 private:
  bool for_each_in_span(Number low, const Number& high,
                        const std::function<bool(const Number&)>& visit);
  bool for_each_divisor(const Number& n, const std::function<bool(const Number&)>& visit);
  std::optional<Position> aimed_values(const Rule& rule, std::size_t slot);
  void narrow(const Rule& rule, Number& low, Number& high);

  Budget& budget_;
  Position values_;
  Position aims_;
};

/// Runs `work`, and turns an ArithmeticFault into an error that names the line and the position.
template <class Work>
auto at_rule(const RuleFile& file, int line, const Position& position, Work work) {
  try {
    return work();
  } catch (const ArithmeticFault& fault) {
    throw InputError(
        file.at_line(line, fmt::format("{} in position {}", fault.what(), brief(position))));
  }
}

/// Fills in the defaults, and sorts an unordered position.
void complete_position(const RuleFile& file, Position& position);

std::optional<bool> ending_of(const RuleFile& file, const Position& position, Budget& budget);

/// Throws InputError if, in a small position, the cut-off of an endless range hides a move.
void refuse_hidden_moves(const RuleFile& file);

}  // namespace boyi
