// A decider that uses no pattern, but searches the positions in reach.
#pragma once

#include "emit/draft.hpp"

namespace boyi {

/// For the job as it stands. The game must have written rules.
Decider decider_by_search(Draft& draft);
/// For its Grundy values under normal play, whatever the job's play is.
Decider values_by_search(Draft& draft, const std::string& name);

/// Whether the search keeps what it knows in an array, rather than a table. It adds what the
/// search needs to the draft's demand. The draft must follow moves.
bool choose_store(Draft& draft);

}  // namespace boyi
