// What the methods for a selection of positions share.
#pragma once

#include "plan/common_goals.hpp"

namespace boyi {

/// To make a member of a closed form or an automaton, and to list the winning moves of a position.
inline constexpr double work_per_member = 500;
inline constexpr double work_per_takes = 2 * microsecond;

/// The selection of a goal for a `SelectedSet` whose numbers have names, or null.
const Selection* named_selection(const Goal& goal);

/// Applies `where`, unless the set is `narrowed` to it, and `total`, both by listing.
std::shared_ptr<PositionSet> finished_by_listing(Planner& planner, const Selection& selection,
                                                 std::shared_ptr<PositionSet> set,
                                                 bool narrowed = false);

/// The cost of going through so many members, beyond that of their source.
Cost cost_of_listing(const Selection& selection, const Number& members, Cost source = {});

Fact selected_set(const Goal& goal, std::function<std::shared_ptr<PositionSet>()> make);

/// The members of the selection as an automaton.
struct SelectedAutomaton {
  static constexpr std::string_view form = "automaton of the selection";

  std::shared_ptr<PositionSet> members;
  bool is_narrowed = false;  ///< To `where`.
  bool has_total = false;    ///< Its `sum` is that of `total`.
  Cost cost;
};

}  // namespace boyi
