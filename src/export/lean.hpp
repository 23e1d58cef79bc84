// A theorem and its proof for Lean 4, with no library but Lean's own.
#pragma once

#include "model/strategy.hpp"

namespace boyi {

/// The strategy is for the outcome. `losing_moves` are needed under misère play alone. Throws
/// Error, with the reason, for a theorem that cannot be written.
std::string lean_file(const Strategy& strategy, const LosingMoves* losing_moves, Budget& budget);

// Its two halves, each from its own file.

/// The position's numbers in Lean, as they are written in the places that need them.
struct LeanPosition {
  explicit LeanPosition(const RuleFile& rules);

  /// With those of a rule's loops after them.
  std::vector<std::string> names_with_loops(const RuleFile& rules, const Rule& rule) const;

  std::vector<std::string> names;
  std::vector<std::string> names_after;
  std::string before;  ///< "a b"
  std::string after;   ///< "a' b'"
  std::string tuple;   ///< "(a, b)"
  std::string tuple_after;
};

/// All that a reader must compare with the game: the rules, winning and losing, and the claim.
std::string lean_definitions(const Strategy& strategy, Budget& budget);

}  // namespace boyi
