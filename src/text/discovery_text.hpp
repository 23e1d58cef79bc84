// A finding in words.
#pragma once

#include "queries/discover.hpp"

namespace boyi {

/// One sentence: the theorem, the conjecture or the claim.
std::string statement_of(const Finding& finding);

/// How it was proved, or what stopped the proof and what the user can do.
std::string method_of(const Finding& finding);

/// All but the texts of files, and the table of an automaton.
Discovery discovery_of(const Finding& found);

}  // namespace boyi
