// Who wins, and how.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "boyi/game.hpp"
#include "boyi/limits.hpp"

namespace boyi {

/// Who wins. `first` is the player to move. Only a game that `can_draw` has `draw`.
enum class Player { first, second, draw };

/// Why an answer is right, from the strongest reason to the weakest.
enum class Basis {
  theorem,     ///< A closed form.
  search,      ///< Exhaustive search.
  proved,      ///< A pattern that boyi proved.
  conjectured  ///< A pattern that boyi only observed; never used unless asked for.
};

/// Replaces one part by the positions in `to`: one or, after a split, any count in ascending order.
struct Move {
  std::size_t part = 0;
  std::vector<Position> to;
  std::int64_t score = 0;  ///< What its player gains, in a game with scores.
  bool again = false;      ///< The same player moves next.

  bool operator==(const Move&) const = default;
};

struct SolveOptions {
  std::size_t max_moves = 100;
  bool count_moves = false;
  bool explain = false;
  bool line = false;
  /// Under normal play, give the Grundy value even if the verdict needs none.
  bool grundy = false;
  bool length = false;  ///< It takes a search of every position in reach.
};

/// A game of best play, in which the winner hurries and the loser stalls if search can tell how.
/// In a draw it stops where a position comes back. Each move's `part` counts the parts as they
/// stand by then.
struct Line {
  std::vector<Move> moves;  ///< At most 100.
  bool finished = false;
};

struct Answer {
  Player winner = Player::second;
  Basis basis = Basis::theorem;
  std::optional<Number> grundy;  ///< Only where the answer needed it.
  std::vector<Part> parts;
  std::vector<Move>
      moves;  ///< The winning moves or, with scores, the best. In order of `part`, then of `to`.
  bool truncated = false;  ///< There are more than `max_moves`.
  std::optional<Number> move_count;
  std::vector<std::string> explanation;
  std::optional<Line> line;
  std::vector<Move> drawing_moves;  ///< In a draw, where `truncated` is about these.
  /// If asked for: the count of moves when the winner hurries and the loser stalls. None in a draw.
  std::optional<std::uint64_t> length;
  /// `moves` is `truncated` because some were too many to try, or too large to write out.
  bool moves_omitted = false;
  /// With scores: the total of the player to move less the other's, under best play.
  std::optional<Number> score;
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

  /// Sets verdicts[i] to whether the player to move wins row i; a draw is no win. The rows lie one
  /// after another in `numbers`, and have `width` numbers each. The limits are for them all.
  void wins(const Game& game, std::span<const std::uint64_t> numbers, std::size_t width,
            std::span<bool> verdicts);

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
