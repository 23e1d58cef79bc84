// Games in which the players collect points.
#pragma once

#include "model/knowledge.hpp"
#include "model/rules.hpp"

namespace boyi {

/// The margin of a position: under best play from there, the total of the player to move less the
/// other's.
class Scores {
 public:
  static constexpr std::string_view form = "scores";
  virtual ~Scores() = default;

  virtual Word margin(Words position) = 0;
};

/// What a move is worth to the player who makes it, given the margin after it. It may be no word.
inline Word worth_of_move(Word gain, bool again, Word margin) {
  return again ? gain + margin : gain - margin;
}

inline Player winner_by(const Number& margin) {
  return margin > 0 ? Player::first : margin < 0 ? Player::second : Player::draw;
}

}  // namespace boyi
