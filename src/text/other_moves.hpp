// Typed moves that say more, or less, than where they lead.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

/// A move in a game with scores, such as "move to 3, score 5 and move again".
struct ScoreWords {
  std::string rest;  ///< What comes before the score.
  std::optional<Word> score;
  std::optional<bool> again;
};

ScoreWords read_score_words(std::string_view text);

/// Of the part's moves that lead where this one does and fit the words, the one that scores most.
/// Unless the words say otherwise, it is one that passes the turn, if any does. Throws InputError.
Move with_score(const Part& part, Move move, const ScoreWords& said, Budget& budget);

/// "cut edge 3" or "part 2: step to 5", where a move adds a number to the position. Nothing if the
/// parts have no such game. Throws InputError.
std::optional<Move> read_added_number(const std::vector<Part>& parts, std::string_view text);

}  // namespace boyi
