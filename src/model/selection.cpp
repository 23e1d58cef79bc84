#include "model/selection.hpp"

#include <cmath>

namespace boyi {

bool Selection::is_tally() const {
  const bool is_number = purpose == Purpose::count || purpose == Purpose::sum;
  return is_number && !where && !total && extent.upto && !extent.most;
}

Box Selection::box() const {
  assert(space.has_names());
  const std::size_t width = space.width();
  double count = extent.upto ? 1 : HUGE_VAL;
  for (std::size_t i = 1; extent.upto && i <= width; ++i) {
    const double side = std::max(roughly(*extent.upto - from) + 1, 0.0);
    count *= side / static_cast<double>(is_sorted() ? i : 1);
  }
  if (extent.upto && (!extent.most || roughly(*extent.most) >= count))
    return {Position(width, *extent.upto), std::max(count, 1.0), false, nullptr, threads};

  // No fewer positions are looked at than are wanted, and they fill a box.
  count = std::max(roughly(extent.most.value_or(1)), 1.0);
  const Number side(std::floor(std::pow(count, 1 / static_cast<double>(width))));
  return {Position(width, from + side - 1), count, true};
}

}  // namespace boyi
