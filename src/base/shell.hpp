// The order of positions: by their largest number, then number by number.
#pragma once

#include <algorithm>

#include "base/numbers.hpp"

namespace boyi {

/// Visits the positions whose largest number is `top`, until `visit` returns false. With
/// `ascending`, only the sorted ones. `numbers` is filled up to `place`.
template <class Visit>
bool visit_shell(std::vector<Word>& numbers, std::size_t place, Word top, bool ascending,
                 const Visit& visit) {
  const bool last = place + 1 == numbers.size();
  const auto filled = numbers.begin() + static_cast<Word>(place);
  Word least = ascending && place > 0 ? numbers[place - 1] : 0;
  if (last && std::find(numbers.begin(), filled, top) == filled) least = top;
  for (numbers[place] = least; numbers[place] <= top; ++numbers[place]) {
    if (!(last ? visit(Words(numbers)) : visit_shell(numbers, place + 1, top, ascending, visit)))
      return false;
  }
  return true;
}

}  // namespace boyi
