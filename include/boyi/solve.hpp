// Who wins, and how.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "boyi/game.hpp"
#include "boyi/limits.hpp"

namespace boyi {

/// `first` is the player to move.
enum class Player { first, second };

/// Why an answer is right, from the strongest reason to the weakest.
enum class Basis {
  theorem,     ///< A closed form.
  search,      ///< Exhaustive search.
  proved,      ///< A pattern that boyi proved.
  conjectured  ///< A pattern that boyi only observed; never used unless asked for.
};

/// Replaces one part by the positions in `to`: one, or several in ascending order after a split.
struct Move {
  std::size_t part = 0;
  std::vector<Position> to;

  bool operator==(const Move&) const = default;
};

struct SolveOptions {
  std::size_t max_moves = 100;
  bool count_moves = false;
  bool explain = false;
  bool line = false;
  /// Under normal play, give the Grundy value even if the verdict needs none.
  bool grundy = false;
};

/// A game of best play. Each move's `part` counts the parts as they stand by then.
struct Line {
  std::vector<Move> moves;  ///< At most 100.
  bool finished = false;
};

struct Answer {
  Player winner = Player::second;
  Basis basis = Basis::theorem;
  std::optional<Number> grundy;  ///< Only where the answer needed it.
  std::vector<Part> parts;
  std::vector<Move> moves;  ///< The winning moves, in order of `part`, then of `to`.
  bool truncated = false;   ///< There are more than `max_moves`.
  std::optional<Number> move_count;
  std::vector<std::string> explanation;
  std::optional<Line> line;
};

class Planner;

/// Answers many questions, and keeps the tables that it builds. One thread at a time.
/// Every call throws InputError for an impossible position and LimitError past the limits.
class Solver {
 public:
  explicit Solver(Limits limits = {});
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// The verdict alone. With a closed form it costs a few multiplications.
  Player winner(const Game& game, const Position& numbers);

  Answer solve(const Game& game, const Position& numbers, const SolveOptions& options = {});

  /// The sum of one or more parts, which share one convention.
  Answer solve(std::vector<Part> parts, const SolveOptions& options = {});

 private:
  std::unique_ptr<Planner> planner_;
};

/// One question, within the default limits.
Answer solve(const Game& game, const Position& numbers, const SolveOptions& options = {});

/// The parts after `move`, which is not checked against the rules.
std::vector<Part> after(std::vector<Part> parts, const Move& move);

}  // namespace boyi
