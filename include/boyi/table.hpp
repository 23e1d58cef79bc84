// Tables of Grundy values, and the periods of one-heap games.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "boyi/batch.hpp"

namespace boyi {

/// For work that may take days. There is no limit on time unless one is set.
struct TableOptions {
  Limits limits = {.max_seconds = std::nullopt};
  unsigned threads = 1;  ///< So many may share the work. The values are the same.
  /// A file to resume from, and to save to at intervals, at a stop and at the end; or a folder,
  /// ending in '/', that holds a file for each game. One-heap games only. A file that is damaged,
  /// is another game's or is in use throws InputError, and is left as it is.
  std::string checkpoint;
  std::optional<std::size_t> heaps;  ///< As in `LosingQuery`.
};

/// Visits the positions with every number in 0..upto, in ascending order, with their Grundy values
/// or, in a game with scores, their margins.
void for_each_grundy(const Game& game, const Number& upto,
                     const std::function<void(const Position&, const Number& value)>& visit,
                     const TableOptions& options = {});

/// The same values in one array, whose memory counts against the limit.
struct GrundyTable {
  std::size_t width = 0;             ///< The count of numbers in a position.
  std::vector<std::int32_t> values;  ///< (upto + 1)^width, with −1 where there is no position.
};

GrundyTable grundy_table(const Game& game, const Number& upto, const TableOptions& options = {});

/// The same for the margins of a game with scores.
struct ScoreTable {
  static constexpr std::int64_t no_position = INT64_MIN;

  std::size_t width = 0;
  std::vector<std::int64_t> values;
};

ScoreTable score_table(const Game& game, const Number& upto, const TableOptions& options = {});

enum class TableFormat {
  lines,  ///< A position and its value on each line.
  csv,    ///< The same with commas, under a header.
  grid,   ///< Values only, in aligned rows.
  /// An OEIS b-file, for one heap. Its indexes are the heaps or, if the rules leave gaps between
  /// those, count them from 1.
  bfile
};

void write_table(const Game& game, const Number& upto, TableFormat format, const Writer& write,
                 const TableOptions& options = {});

struct PeriodOptions {
  std::optional<Number> upto;  ///< The last heap to work out. Without it, work goes on to a limit.
  bool outcomes = false;       ///< The period of wins and losses. Subtraction games only.
  TableOptions table;
  bool stats = false;  ///< Fill in `Period::stats`.
};

/// A heap is common if an odd number of its value's bits lie in the mask, and otherwise rare.
struct RareHeaps {
  std::uint32_t mask = 0;  ///< The one that leaves the fewest rare heaps.
  /// The heap's size, plus the count that a split takes, is added to that number of bits.
  bool by_parity = false;
  std::uint64_t count = 0;
  std::optional<std::uint64_t> last;
};

/// Of the heaps 0 to `computed` - 1.
struct PeriodStats {
  std::uint64_t losing = 0;
  std::optional<RareHeaps> rare;  ///< For games that split.
};

struct Period {
  std::string game;
  bool outcomes = false;
  std::optional<Number> preperiod;   ///< The first heap from which the period holds.
  std::optional<Number> period;      ///< Both are least and proved, or both are absent.
  std::uint64_t computed = 0;        ///< The count of values that this rests on.
  std::optional<Number> max_grundy;  ///< Absent for outcomes.
  std::optional<Number> max_at;      ///< The first heap that has it.
  std::string limit;                 ///< If a limit ended the work, its message.
  bool stopped = false;  ///< A stop, or a limit on time or memory, came before a proof and `upto`.
  std::optional<PeriodStats> stats;
};

/// For subtraction and octal games; throws InputError for others. A limit or a stop throws nothing:
/// the result then tells how far the work came.
Period find_period(const Game& game, const PeriodOptions& options = {});

/// The game names in a file: one on each line, with blank lines and `#` comments.
std::vector<std::string> read_game_list(const Reader& read);

std::string to_text(const Period& period);
std::string to_json(const Period& period);

}  // namespace boyi
