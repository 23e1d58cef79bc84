// Sets of positions that are made from others.
#pragma once

#include "model/position_set.hpp"

namespace boyi {

/// The members with `offset` added to every number.
std::shared_ptr<PositionSet> shifted(std::shared_ptr<PositionSet> set, Number offset);

/// Every order of each member of a set of ascending positions.
std::shared_ptr<PositionSet> permuted(std::shared_ptr<PositionSet> set, Budget& budget);

/// The same members, with another meaning of `sum`.
std::shared_ptr<PositionSet> with_total(const std::shared_ptr<PositionSet>& set,
                                        std::function<Number(PositionSet&, const Extent&)> total);

/// The members of a chain, or of a set of heaps, that have no number below `from`. The set must
/// outlive them.
std::shared_ptr<IndexedSet> tail_of(IndexedSet& set, const Number& from, Budget& budget);

/// The heaps from `from` on that are not in the set, which must outlive them.
std::shared_ptr<IndexedSet> gaps_in(IndexedSet& set, Number from, Budget& budget);

/// The positions of so many numbers, none of them below `from`; with `sorted`, the ascending ones.
struct Orthant {
  std::size_t width = 1;
  bool sorted = false;
  Number from;
};

/// The positions of `all` that are not in `others`. They can only be counted and summed up to a
/// bound, which is done by subtraction.
std::shared_ptr<PositionSet> all_but(std::shared_ptr<PositionSet> others, Orthant all);

}  // namespace boyi
