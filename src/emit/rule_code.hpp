// The moves of a rule as code: its loops, its condition, and the tests that the result exists.
#pragma once

#include "emit/draft.hpp"
#include "language/rule_plan.hpp"

namespace boyi {

/// Where a move leads, as the rule has it: not sorted. It exists.
struct OptionCode {
  std::vector<Codes> parts;
  std::optional<Code> listed;  ///< Instead, if their count varies: a list with a row for each part.
};

/// In it the rule's loops are among the draft's variables.
using OptionBody = FunctionRef<void(Block&, const OptionCode&)>;

/// Gives the draft its `reach` and its `exists`, before any function on positions is begun.
void follow_moves(Draft& draft);

/// Starts a function of a tidy position and the parameters.
Function begin_on_position(Draft& draft, const std::string& name, Code::Type result);
/// Leaves the function where the game is over, with what `result` says for that ending.
void leave_if_over(Draft& draft, Block& block,
                   FunctionRef<std::optional<Code>(const Condition&)> result);

void for_each_option(Draft& draft, Block& block, const RulePlan& plan, OptionBody body);
/// The move with these values of the rule's loops, if it is one. The loops must be spans, and the
/// plan's guard is not tested.
void at_loop_values(Draft& draft, Block& block, const RulePlan& plan, const Codes& values,
                    OptionBody body);

void for_each_part(Draft& draft, Block& block, const OptionCode& option,
                   FunctionRef<void(Block&, const Codes&)> body);

/// A position's numbers from its row.
Codes numbers_in_row(const Draft& draft, const Code& row);

}  // namespace boyi
