// The positions and moves of a rule file, in exact numbers. `Machine` does the same faster where
// words suffice.
#pragma once

#include "language/evaluator.hpp"
#include "language/rule_plan.hpp"
#include "model/rules.hpp"

namespace boyi {

/// As `Rules::complete`.
std::optional<Phrase> complete_position(const RuleFile& file, Position& position, Budget& budget);

/// What a user gives, with the presets filled in. If `has_list`, the list is given even if it is
/// empty.
Position with_presets(const RuleFile& file, Position given, bool has_list, Budget& budget);

std::optional<bool> ending_of(const RuleFile& file, const Position& position, Budget& budget);

/// The moves of one rule, whether or not the game is over. Their parts are as the rule has them:
/// not sorted, and not known to meet a `require`. With `aim`, moves that have other numbers than it
/// has may be passed over. Returns false if `visit` did, and throws ArithmeticFault.
bool for_each_raw_option(const RuleFile& file, const RulePlan& plan, const Position& position,
                         Budget& budget, const OptionVisitor& visit, const Option* aim = nullptr);

/// The real moves among those, with their parts complete and in order. A fault names its line.
bool for_each_option(const RuleFile& file, const RulePlan& plan, const Position& position,
                     Budget& budget, const OptionVisitor& visit, const Option* aim = nullptr);

/// The same, with the values of the rule's loops and its score. That is worked out when it is asked
/// for.
struct Choice {
  std::span<const Number> loops;
  FunctionRef<Number()> gain;
};
using ChoiceVisitor = FunctionRef<bool(const Option&, const Choice&)>;
bool for_each_choice(const RuleFile& file, const RulePlan& plan, const Position& position,
                     Budget& budget, ChoiceVisitor visit, const Option* aim = nullptr);

}  // namespace boyi
