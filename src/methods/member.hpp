// One member of a family, as the case that it belongs to sees it.
#pragma once

#include "methods/cases.hpp"

namespace boyi {

/// The goals about all values of the parameters that could serve a goal about a member. There are
/// none unless some of its parameters are large.
std::vector<Goal> goals_on_families(Planner& planner, const Goal& goal);

/// The values of the family's parameters in this member.
Position parameters_of(const Game& member, const Game& family);

/// What each number of the family is in the member, and after them the value that a play sees.
std::vector<Expr> slots_in_member(const Game& member, const Game& family);

}  // namespace boyi
