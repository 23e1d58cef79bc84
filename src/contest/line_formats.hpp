// The formats that go by lines are spellings of a layout: plain lines, `cases`, `counted` and
// `columns`.
#pragma once

#include "contest/layout.hpp"

namespace boyi {

/// Of the numbers of a position. The last may be a list.
Names position_names(const Shape& shape);

/// The same without those ahead of a list that have a preset, and are never read.
Names given_names(const Shape& shape);

/// The text of the layout that these options mean. Notes in `layout` what a text cannot say.
std::string spelled_as_layout(const GameFamily& game, const BatchOptions& options,
                              std::optional<std::size_t> heaps, Layout& layout);

}  // namespace boyi
