// Guessing how the periods of a family depend on its parameters. Nothing here proves anything.
#pragma once

#include "language/rule_file.hpp"

namespace boyi {

/// Some values of the parameters, and the period along each number that has a varying one.
struct PeriodCase {
  Expr guard = Expr::constant(1);  ///< On the family's names. It is 1 for the only case.
  std::map<std::size_t, Linear> moduli;
};

/// The verdict or the value of a position of the family, or nothing if there is no such position.
using FamilyOracle = std::function<std::optional<Word>(Words)>;

/// The cases cover all values of the last `count` numbers that have no default.
std::vector<PeriodCase> guess_moduli(const RuleFile& family, std::size_t count,
                                     const FamilyOracle& oracle);

}  // namespace boyi
