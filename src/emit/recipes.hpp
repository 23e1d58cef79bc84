// What `emit` needs to know. How any of it is found is the planner's business.
#pragma once

#include "emit/draft.hpp"
#include "model/strategy.hpp"
#include "plan/planner.hpp"

namespace boyi {

/// The first draft of a job. Python may go on to one with no bound.
Draft first_draft(const EmitJob& job, const std::optional<Number>& bound = std::nullopt);

// The planner must outlive a recipe. These throw Error if there is none.

/// From a theorem or a proof or, with `may_guess`, a conjecture that the user accepts.
Recipe recipe_by_pattern(const EmitJob& job, Planner& planner, bool may_guess);
/// From the user's own formula.
Recipe recipe_by_claim(const EmitJob& job, Planner& planner);

/// The formulas for the moves that the decider calls winning, or null.
std::shared_ptr<const AllMoves> formulas_for_moves(const EmitJob& job, Planner& planner,
                                                   const Decider& decider);

}  // namespace boyi
