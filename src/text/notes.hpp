// What `discover` adds to a theorem, or says for want of one.
#pragma once

#include "queries/discover.hpp"

namespace boyi {

std::vector<std::string> notes_on(const Finding& finding);

}  // namespace boyi
