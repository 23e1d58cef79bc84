// How a game ends under best play, and how soon, in one number (Smith, 1966).
#pragma once

#include <optional>

#include "base/numbers.hpp"

namespace boyi {

/// Twice the count of moves when the winner hurries and the loser stalls, plus 1 if the player to
/// move wins. Or a draw.
struct Remoteness {
  static constexpr std::uint32_t draw = ~std::uint32_t{0};

  static Remoteness at_end(bool won) { return {won ? 1U : 0U}; }

  bool is_drawn() const { return code == draw; }
  bool wins() const { return !is_drawn() && code % 2 == 1; }
  bool loses() const { return code % 2 == 0; }
  std::uint32_t length() const { return code / 2; }
  /// Of a position whose best move leads to this one.
  Remoteness before() const { return is_drawn() ? *this : Remoteness{(code ^ 1) + 2}; }
  /// How good it is to move here. A draw ranks above every loss, however slow.
  Word merit() const { return loses() ? word_limit - code : code; }

  std::uint32_t code = draw;
};

}  // namespace boyi
