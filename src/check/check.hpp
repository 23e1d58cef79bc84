// The proof that an automaton holds exactly the losing positions. If every play ends, one set alone
// has this property: a position is in it exactly when no move leads into it.
#pragma once

#include "check/translate.hpp"

namespace boyi {

/// Whether every move lowers one measure, from a value that is not negative, and keeps those before
/// it. Then play ends.
bool play_ends(const RuleFile& file, const std::vector<Linear>& measures, const Automata& automata);

/// Whether the set has that property, adjusted for endings and for misère play.
bool equation_holds(const RuleFile& file, bool misere, const Automaton& losing,
                    const Automata& automata);

/// Whether no position, in which the game is not over, has a move of which `about` holds.
bool no_move_is(const RuleFile& file, const Translator::About& about, const Automata& automata);

/// The measure of the position whose numbers are these variables.
Linear measured(const Linear& measure, const Formula::Variables& position);

}  // namespace boyi
