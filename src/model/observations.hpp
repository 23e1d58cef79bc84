// What can be said of the losing positions short of their pattern. It is seen in a box, and is not
// proved.
#pragma once

#include "check/description.hpp"

namespace boyi {

struct Observations {
  static constexpr std::string_view form = "observations";

  /// Of the positions whose numbers are all below the side.
  struct Tally {
    Word side = 0;
    Word positions = 0;
    Word losing = 0;
  };

  Tally whole;
  Tally half;
  /// Directions near which almost all the outer ones lie. The largest number of each is 1.
  std::vector<std::vector<double>> directions;
  std::vector<Permutation> symmetries;
};

}  // namespace boyi
