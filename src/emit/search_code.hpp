// A decider that uses no pattern, but searches the positions in reach.
#pragma once

#include "emit/draft.hpp"

namespace boyi {

/// For the job as it stands. The game must have written rules.
Decider decider_by_search(Draft& draft);
/// For its Grundy values under normal play, whatever the job's play is.
Decider values_by_search(Draft& draft, const std::string& name);

/// What the move is worth to its player, given the margin after it. Its loops are among the
/// variables.
Code worth_of_move(Draft& draft, const Rule& rule, const Code& margin);

// Where one part ends the game.
inline constexpr int cold_zero = 2;
inline Code with_heat(Code x, Code y) {
  return Code::call("with_heat", Code::Type::number, {std::move(x), std::move(y)});
}
inline Code heat_wins(const Code& heat) { return all_hold({heat > 0, differs(heat, cold_zero)}); }

/// Whether the search keeps what it knows in an array, rather than a table. It adds what the
/// search needs to the draft's demand. The draft must follow moves.
bool choose_store(Draft& draft);

}  // namespace boyi
