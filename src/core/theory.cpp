#include "core/theory.hpp"

#include <algorithm>

namespace boyi {

void MoveList::add_all(std::vector<Option> options) {
  std::sort(options.begin(), options.end());
  options.erase(std::unique(options.begin(), options.end()), options.end());
  for (Option& option : options) add(std::move(option));
}

}  // namespace boyi
