// Statements of a theorem that are no formula, and their comparison with what is proved.
#pragma once

#include <variant>

#include "check/formula.hpp"

namespace boyi {

/// A test on the columns of digits, from the highest. It goes through stages, and may mark some of
/// the numbers on the way. Of a column it sees the sum of the marked digits, and that of the
/// others.
struct ColumnRule {
  static constexpr std::size_t most_stages = 6;

  struct Sums {
    auto operator<=>(const Sums&) const = default;

    int marked = 0;
    int others = 0;
  };

  /// Which numbers are marked after a step.
  enum class Marks { same, none, those_with_a_digit, those_without };
  static constexpr std::size_t kinds_of_marks = 4;

  struct Step {
    auto operator<=>(const Step&) const = default;

    int stage = 0;
    Marks marks = Marks::same;
  };

  struct Stage {
    bool passes = false;         ///< If no column is left.
    std::map<Sums, Step> steps;  ///< Any other column fails.
  };

  /// The marks, as a bit for each number, after a column.
  static unsigned marked_after(Marks marks, unsigned before, Automata::Column column);
  static Sums sums_of(unsigned marked, Automata::Column column);

  std::vector<Stage> stages;
};

/// Number i of the rearranged position is number order[i] of the given one.
using Permutation = std::vector<std::size_t>;

/// The formula holds after some rearrangements by the generators, or after none.
struct Rearranged {
  Expr formula;
  std::vector<Permutation> generators;
};

/// In either order, pair i is (A, times·A + per_index·i + plus), where A is the least number in no
/// earlier pair.
struct LeastUnused {
  static constexpr std::size_t most = 1000;

  int times = 1;
  int per_index = 1;
  int plus = 0;
};

using Description = std::variant<ColumnRule, Rearranged, LeastUnused>;

/// The tuples of so many numbers of which it holds. Throws OutsideProver.
Automaton set_of(const Rearranged& some, std::size_t width, const Automata& automata);

/// Whether, of the positions that exist, it describes exactly the losing ones. Throws
/// OutsideProver.
bool describes(const Description& description, const Automaton& losing, const Automaton& existing,
               const Automata& automata);

}  // namespace boyi
