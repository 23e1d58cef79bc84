// How a program finds the winning moves of a case, in the order in which `batch` lists them.
#pragma once

#include "emit/draft.hpp"
#include "model/strategy.hpp"

namespace boyi {

/// A function that notes the winning moves of a part, and the variables in which it does so. Only
/// those that the output needs are filled.
struct MovesCode {
  /// Forgets the moves of the last case.
  void clear(Block& block) const;

  /// It takes what the decider does. In a sum, the value to be reached and the part's index follow.
  std::string find;
  bool stops_at_first = false;  ///< The output needs no other move.
  Code count;
  Code least;
  Code most;
  Code results;  ///< For each move, the numbers of the parts that it leaves, in a row.
  Code choices;  ///< For each move its part, its take, and the values of `Output::loops`.
  Codes used;    ///< Those variables that are filled.
};

/// `formulas` may be null. They are on the job's numbers, with the parameters as a family has them.
MovesCode define_moves(Draft& draft, const Decider& decider, const AllMoves* formulas, bool is_sum);

}  // namespace boyi
