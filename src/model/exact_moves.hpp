// The positions and moves of a rule file, in exact numbers. `Machine` does the same faster where
// words suffice.
#pragma once

#include "language/evaluator.hpp"
#include "model/rules.hpp"

namespace boyi {

/// As `Rules::complete`.
std::optional<std::string> complete_position(const RuleFile& file, Position& position,
                                             Budget& budget);

std::optional<bool> ending_of(const RuleFile& file, const Position& position, Budget& budget);

/// How much the expression grows with the variable, if it is linear in that one.
std::optional<Expr> slope(const Expr& expr, std::size_t variable);

/// Whether the number, or each number of the list, changes by equal steps with the variable.
bool is_affine(const Expr& expr, std::size_t variable);

/// Visits the numbers of a list, each with how often it stands there. `[E] * K` takes one step.
template <class Numbers, class Visit>
void for_each_counted(BasicEvaluator<Numbers>& evaluator, const Expr& list,
                      const typename Numbers::Int& times, const Visit& visit) {
  if (list.op == Op::joined) {
    for (const Expr& side : list.args) for_each_counted(evaluator, side, times, visit);
  } else if (list.op == Op::choice) {
    for_each_counted(evaluator, list.args[evaluator.value(list.args[0]) != 0 ? 1 : 2], times,
                     visit);
  } else if (list.op == Op::repeated) {
    const auto count = Numbers::operate(Op::multiply, times, evaluator.value(list.args[1]));
    if (count > 0) for_each_counted(evaluator, list.args[0], count, visit);
  } else {
    std::vector<typename Numbers::Int> numbers;
    evaluator.append(list, numbers);
    for (const auto& n : numbers) visit(n, times);
  }
}

/// The moves of single rules from one position, whether or not the game is over. Their parts are
/// as the rule has them: not sorted, and not known to meet a `require`.
class RuleMoves {
 public:
  /// With `aim`, moves that have other numbers than it has may be passed over, so that a move can
  /// be found in a huge range.
  RuleMoves(const RuleFile& file, const Position& position, Budget& budget,
            const Option* aim = nullptr);

  /// Returns false if `visit` did. Throws ArithmeticFault.
  bool for_each(const Rule& rule, const OptionVisitor& visit, std::size_t loop = 0);

  /// During a visit, the values of the position's numbers and then of the loops.
  const Position& values() { return evaluator_.values(); }

 private:
  /// A number that is start + step · variable.
  struct Line {
    Number start;
    Number step;
  };

  /// Of a number or a list among the targets, if it has them.
  std::vector<Line> lines(const Expr& item, std::size_t slot);
  std::optional<Position> aimed_values(const Rule& rule, std::size_t slot);
  void narrow(const Rule& rule, std::size_t slot, Number& low, Number& high);
  /// At the loops' present values. Nothing if a number is negative.
  std::optional<Option> option(const Rule& rule);

  std::size_t width_;
  Evaluator evaluator_;
  std::size_t aimed_numbers_ = 0;  // How many of a part's numbers the aim gives.
  Position aims_;
};

/// The real moves of one rule, with their parts complete and in order.
bool for_each_option(const RuleFile& file, const Rule& rule, const Position& position,
                     Budget& budget, const OptionVisitor& visit, const Option* aim = nullptr);

}  // namespace boyi
