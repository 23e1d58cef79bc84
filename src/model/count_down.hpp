// A family of games that count up to a target, as the game on the distance.
#pragma once

#include "check/distance.hpp"

namespace boyi {

struct CountDown {
  static constexpr std::string_view form = "distance";

  Distance distance;
  std::vector<std::string> names;  ///< Of the numbers of the family that counts up,
  std::vector<std::string> free;   ///< and of those that are kept.
  Game example;                    ///< On the distance, with some values of those.
  const Game* family = nullptr;    ///< For all their values. Null if there are none.
};

}  // namespace boyi
