// `verify`, with the tables to fall back on.
#pragma once

#include "check/verify.hpp"
#include "plan/planner.hpp"

namespace boyi {

Verdict verify_with_tables(Planner& planner, const Proof& proof);

/// Whether the proof's rules are the game's, or those of so many heaps of it, apart from names,
/// comments, the order of lines and how parameters got their values.
bool is_about(Planner& planner, const Proof& proof, const Game& game);

}  // namespace boyi
