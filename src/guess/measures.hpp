// The search for measures that show that play ends. `play_ends` has the last word on them.
#pragma once

#include "check/checker.hpp"

namespace boyi {

std::optional<std::vector<Expr>> find_measures(const RuleFile& file, const Automata& automata);

/// A member of the set, which is not empty, from which play can reach no other member. The measures
/// must show that play ends.
Position last_in_play(Automaton set, const std::vector<Expr>& measures, const Automata& automata);

}  // namespace boyi
