// Moves in words, and why one is not allowed. What is allowed comes from the rules alone.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

/// A legal move: "take 2", "take 1 from both heaps", "move to 3 4".
std::string describe_move(const Ruleset& game, const Position& from, const Option& to);

/// Why the move is illegal; empty if it is legal. `to` has complete positions, in order.
std::string objection(const Ruleset& game, const Position& from, const Option& to, Budget& budget);

/// The move that a player means by changing some numbers of `from` to those of `changed`, legal or
/// not. The rules say what becomes of the numbers that keep the books, and of any that must rise.
Position meant_move(const Ruleset& game, const Position& from, const Position& changed,
                    Budget& budget);

/// Such a number records something about the play so far, and is no heap.
inline bool has_default(const Shape& shape, std::size_t index) {
  return shape.defaults > 0 && index >= shape.given();
}

/// What follows a move's words in a game with scores: ", score 4". Otherwise nothing.
std::string score_words(const Game& game, const Move& move);

}  // namespace boyi
