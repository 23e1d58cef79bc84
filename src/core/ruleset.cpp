#include "core/ruleset.hpp"

#include <fmt/ranges.h>

#include "boyi/error.hpp"
#include "core/text.hpp"

namespace boyi {

void Ruleset::check_count(std::size_t count) const {
  if (shape_.separate || shape_.names.empty()) {
    if (count == 0) throw InputError(fmt::format("{} needs at least one number", name_));
    return;
  }
  const std::size_t most = shape_.names.size();
  const std::size_t least = most - shape_.defaults;
  if (count < least || count > most) {
    throw InputError(fmt::format("{} needs {}{} ({}), not {}", name_,
                                 least < most ? fmt::format("{} to ", least) : "",
                                 plural(most, "number"), fmt::join(shape_.names, ", "), count));
  }
}

}  // namespace boyi
