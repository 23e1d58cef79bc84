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

/// The moves of single rules from one position, whether or not the game is over. Their parts are
/// as the rule has them: not sorted, and not known to meet a `require`.
class RuleMoves {
 public:
  /// With `aim`, moves that have other numbers than it has may be passed over, so that a move can
  /// be found in a huge range.
  RuleMoves(const Position& position, Budget& budget, const Option* aim = nullptr);

  /// Returns false if `visit` did. Throws ArithmeticFault.
  bool for_each(const Rule& rule, const OptionVisitor& visit, std::size_t loop = 0);

  /// During a visit, the values of the position's numbers and then of the loops.
  const Position& values() { return evaluator_.values(); }

 private:
  std::optional<Position> aimed_values(const Rule& rule, std::size_t slot);
  void narrow(const Rule& rule, Number& low, Number& high);

  Evaluator evaluator_;
  Position aims_;
};

/// The real moves of one rule, with their parts complete and in order.
bool for_each_option(const RuleFile& file, const Rule& rule, const Position& position,
                     Budget& budget, const OptionVisitor& visit, const Option* aim = nullptr);

}  // namespace boyi
