// The first losing positions and values that `discover` shows.
#pragma once

#include "queries/discover.hpp"

namespace boyi {

/// What the list is worth before anything else, and at most.
inline constexpr Work first_list = 10 * millisecond;
inline constexpr Work longest_list = 200 * millisecond;

/// It writes into a finding. A list that is full is left as it is.
class FirstPositions {
 public:
  FirstPositions(Planner& planner, const Space& space, Quantity quantity, Finding& found)
      : planner_(planner), space_(space), quantity_(quantity), found_(found) {}

  /// Throws InputError if the rules fail on a small position.
  void search(Work allowance);
  void take_from(PositionSet& set);

 private:
  std::size_t width() const { return found_.names.size(); }
  void list_values(Lookup& lookup);

  Planner& planner_;
  const Space& space_;
  Quantity quantity_;
  Finding& found_;
};

}  // namespace boyi
