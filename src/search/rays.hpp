// The moves of a game as rays and single steps. A ray takes the amounts first, first + step,
// first + 2·step, and so on without end. A move is open if it leaves no number negative.
#pragma once

#include <set>

#include "language/rule_file.hpp"

namespace boyi {

/// What a move takes from each number. A negative amount is added.
using Amounts = std::vector<Word>;

struct Ray {
  auto operator<=>(const Ray&) const = default;

  Amounts first;
  Amounts step;
};

struct Rays {
  /// Whether they stay the same when the numbers change places.
  bool is_symmetric() const;
  /// Whether no move makes this number larger.
  bool only_lowers(std::size_t number) const;

  /// Those that lead out of a row, in which only the last number varies. Nothing if some move does
  /// not lower the last number and stays in the row.
  std::optional<Rays> between_rows() const;

  std::set<Ray> rays;
  std::set<Amounts> steps;
};

/// Nothing unless any amount may be taken from any one number, and the rules say no more than
/// finitely many rays and steps do. It goes by the meaning of a rule, not by how that is written.
std::optional<Rays> rays_of(const RuleFile& file, Budget& budget);

}  // namespace boyi
