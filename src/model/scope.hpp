// The positions that a goal or a fact is about.
#pragma once

#include <span>
#include <variant>

#include "base/budget.hpp"
#include "boyi/game.hpp"

namespace boyi {

struct Judgement;
struct Pattern;
struct PeriodOptions;
struct Selection;
struct TableOptions;

/// One complete position or, in a game of one heap, several heaps.
struct OnePosition {
  std::span<const Number> numbers;
};

/// The sum of some parts, which may be of different games.
struct SomeParts {
  const std::vector<Part>* parts;
};

/// Positions that are nowhere larger than the corner. Numbers with a default may be left out.
struct Box {
  Position corner;
  double count = 1;                     ///< How many of them will be asked about, at least.
  bool is_open = false;                 ///< Others may follow, beyond the corner.
  const TableOptions* table = nullptr;  ///< If they are for a table.
  unsigned threads = 1;                 ///< So many may share the work.
};

/// As large a box from 0 as the allowance gives, up to so many cells.
struct SmallPositions {
  std::size_t width;
  double cells = 0;
  Work allowance = 0;
};

/// Those that `losing` asks for.
struct Selected {
  const Selection* selection;
};

/// The heaps 0, 1, 2, ... of a game of one heap, until their values are proved to repeat.
struct UntilPeriod {
  const PeriodOptions* options;
};

inline constexpr std::size_t any_width = SIZE_MAX;

/// All positions, by so many of their first numbers, or of `any_width`.
struct AllPositions {
  std::size_t width;
};

/// The same for all values of some parameters: those that the game has left free.
struct AllParameters {
  std::size_t width;
};

/// The lists of every length.
struct AllLengths {};

/// Wherever a pattern on so many numbers speaks. 0 stands for the lists of every length.
struct Claimed {
  /// What it takes to refute the pattern.
  enum class Evidence {
    any,         ///< That it fails the checker.
    by_checker,  ///< A counterexample from the checker. Search has had its turn.
    counterexample,
    least_counterexample
  };

  std::shared_ptr<const Pattern> pattern;
  std::size_t width;
  std::shared_ptr<Judgement> so_far;  ///< Methods note here how far they have come.
  Evidence evidence = Evidence::counterexample;
};

using Scope = std::variant<OnePosition, SomeParts, Box, SmallPositions, Selected, UntilPeriod,
                           AllPositions, AllParameters, AllLengths, Claimed>;

/// The count of numbers in one of its positions, or 0 if they have no one count.
std::size_t width_of(const Scope& scope);

/// Whether it is about positions of any size.
bool is_general(const Scope& scope);

/// Whether what is known of the first scope is known of the second.
bool covers(const Scope& known, const Scope& wanted);

}  // namespace boyi
