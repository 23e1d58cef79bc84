// From the words of a case to its games and positions, for `batch` and `generate`.
#pragma once

#include "contest/layout_walk.hpp"
#include "contest/members.hpp"

namespace boyi {

/// Tells `members` what the layout's cases will need.
void prepare_for(const Layout& layout, Members& members);

/// Visits the complete parts of a case, whose words have these values, until `visit` returns false.
/// Returns whether it came to the end.
bool for_each_part(const LayoutCase& one, const Layout& layout, Members& members,
                   FunctionRef<Number(Word)> exact, FunctionRef<bool(Part&)> visit);

/// Adds the part to the others, and its memory to the charge.
void keep_part(Part part, std::vector<Part>& parts, Charge& charge);

}  // namespace boyi
