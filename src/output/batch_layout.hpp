// `batch` for an input that a layout describes.
#pragma once

#include "output/layout_walk.hpp"
#include "output/members.hpp"

namespace boyi {

void batch_by_layout(GameFamily family, const Streams& streams, const BatchOptions& options);

/// Tells `members` what the layout's cases will need.
void prepare_for(const Layout& layout, Members& members);

/// The complete parts of a case, whose words have these values.
std::vector<Part> parts_of_case(const LayoutCase& one, const Layout& layout, Members& members,
                                FunctionRef<Number(Word)> exact);

}  // namespace boyi
