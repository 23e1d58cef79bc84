// The planner's choice of moves: for a match, for a line of play, and for the length of a game.
#include <set>

#include "base/words.hpp"
#include "queries/planner.hpp"

namespace boyi {
namespace {

/// In a lost position that is larger than this allows, any move will do.
constexpr Work longest_search_for_defence = 15 * millisecond;
/// A line is asked for once, so its first move is worth more.
constexpr Work longest_search_for_line = 300 * millisecond;
constexpr std::size_t longest_line = 100;

}  // namespace

double work_to_print(const Option& option) {
  constexpr double work_per_bit = 25;  // An estimate for a million digits.
  double bits = 0;
  for (const Position& position : option) {
    for (const Number& n : position) bits += static_cast<double>(bit_length(n));
  }
  return work_per_bit * bits;
}

std::optional<Move> Planner::small_move(const std::vector<Part>& parts) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (auto to = parts[i].game.ruleset().rules().find_move(parts[i].position, budget_))
      return Move{i, std::move(*to)};
  }
  return std::nullopt;
}

bool Planner::is_over(const std::vector<Part>& parts) {
  try {
    return !small_move(parts);
  } catch (const TooManyParts&) {
    return false;
  }
}

Fate Planner::fate(const std::vector<Part>& parts, std::size_t changed, Packed to) {
  if (BackwardSearch* backward = of(parts[0].game).backward())
    return changed == 0 ? backward->fate(to.numbers) : backward->fate(to_words(parts[0].position));
  for (const Part& part : parts) {
    // Unlike a verdict, a length cannot be lucky.
    if (changed == SIZE_MAX) budget_.require_work(of(part.game).likely_work(part.position));
  }
  return lengths_->fate(parts, changed, to);
}

std::uint32_t Planner::length(const std::vector<Part>& parts) {
  try {
    return fate(parts).length();
  } catch (const LimitError& error) {
    throw LimitError(tr("`length` takes a search of every position in reach, but {}", error.what()),
                     error.cause());
  }
}

std::optional<Move> Planner::perfect_move(const std::vector<Part>& parts) {
  std::optional<Move> best;
  Word best_merit = -1;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Rules& rules = parts[i].game.ruleset().rules();
    rules.for_each_move(to_words(parts[i].position), budget_, [&](Packed to) {
      const Fate found = fate(parts, i, to);
      // Of equal wins, the one that an answer lists first.
      const bool ties = found.merit() == best_merit && found.loses() && best->part == i;
      if (found.merit() > best_merit || (ties && to.to_option() < best->to))
        best = Move{i, to.to_option()};
      best_merit = std::max(best_merit, found.merit());
      return true;
    });
  }
  return best;
}

std::optional<Move> Planner::perfect_move_within(const std::vector<Part>& parts, Work allowance) {
  std::optional<Move> found;
  try {
    budget_.within(allowance, [&] { found = perfect_move(parts); });
  } catch (const InputError&) {
    // The rules fail in some position that the verdict did not need.
  }
  return found;
}

std::optional<Move> Planner::best_move(const std::vector<Part>& parts) {
  if (parts.empty()) return std::nullopt;
  // Where play can go round, a winner who does not hurry may never win.
  if (parts[0].game.can_draw()) return perfect_move(parts);
  std::vector<Move> winning;
  analyse(parts, [&](Analysis& analysis) {
    MoveList list(1, false, budget_);
    if (analysis.wins()) analysis.winning_moves(list);
    winning = list.take_moves();
    if (winning.empty() && list.has_omitted())
      throw LimitError(tr("the moves are too many to try, or too large to write out"));
  });
  if (!winning.empty()) return std::move(winning[0]);
  const std::optional<Move> defence = perfect_move_within(parts, longest_search_for_defence);
  return defence ? defence : small_move(parts);
}

Line Planner::best_line(std::vector<Part> parts, bool is_searched) {
  Line line;
  double printing = 0;
  std::set<Position> met;
  for (Work allowance = longest_search_for_line; !parts.empty();
       allowance = longest_search_for_defence) {
    if (is_drawn(parts) && !met.insert(parts[0].position).second) return line;
    std::optional<Move> move =
        is_searched ? perfect_move(parts) : perfect_move_within(parts, allowance);
    if (!move) move = best_move(parts);
    if (!move) break;
    if (line.moves.size() == longest_line) return line;
    budget_.check();
    // A line shows each move with the position before it, and what it takes.
    printing += 3 * work_to_print(move->to);
    budget_.require_work(printing);
    parts = after(std::move(parts), *move);
    line.moves.push_back(std::move(*move));
  }
  line.finished = true;
  return line;
}

}  // namespace boyi
