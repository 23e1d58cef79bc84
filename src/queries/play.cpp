#include "queries/play.hpp"

#include <set>

#include "base/phrase.hpp"
#include "queries/solve.hpp"

namespace boyi {
namespace {

/// In a lost position that is larger than this allows, any move will do.
constexpr Work longest_search_for_defence = 15 * millisecond;
/// A line is asked for once, so its first move is worth more.
constexpr Work longest_search_for_line = 300 * millisecond;
constexpr std::size_t longest_line = 100;

void with_lengths(Planner& planner, const std::vector<Part>& parts,
                  FunctionRef<void(Lengths&)> use) {
  planner.answer(Goal::of<Lengths>(parts.at(0).game, Quantity::length, SomeParts{&parts}),
                 [&](const Fact& fact) { use(fact.as<Lengths>()); });
}

/// The first move that wins soonest or, failing that, draws or loses latest.
std::optional<Move> perfect_move(Planner& planner, const std::vector<Part>& parts) {
  std::optional<Move> best;
  with_lengths(planner, parts, [&](Lengths& lengths) {
    Word best_merit = -1;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const Rules& rules = parts[i].game.ruleset().rules();
      rules.for_each_move(to_words(parts[i].position), planner.budget(), [&](Packed to) {
        const Remoteness found = lengths.of(parts, i, to);
        // Of equal wins, the one that an answer lists first.
        const bool ties = found.merit() == best_merit && found.loses() && best->part == i;
        if (found.merit() > best_merit || (ties && to.to_option() < best->to))
          best = Move{i, to.to_option()};
        best_merit = std::max(best_merit, found.merit());
        return true;
      });
    }
  });
  return best;
}

std::optional<Move> perfect_move_within(Planner& planner, const std::vector<Part>& parts,
                                        Work allowance) {
  std::optional<Move> found;
  try {
    planner.budget().within(allowance, [&] { found = perfect_move(planner, parts); });
  } catch (const InputError&) {
    // The rules fail in some position that the verdict did not need.
  }
  return found;
}

}  // namespace

double work_to_print(const Option& option) {
  constexpr double work_per_bit = 25;  // An estimate for a million digits.
  double bits = 0;
  for (const Position& position : option) {
    for (const Number& n : position) bits += static_cast<double>(bit_length(n));
  }
  return work_per_bit * bits;
}

std::optional<Move> small_move(const std::vector<Part>& parts, Budget& budget) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (auto to = parts[i].game.ruleset().rules().find_move(parts[i].position, budget))
      return Move{i, std::move(*to)};
  }
  return std::nullopt;
}

bool is_over(const std::vector<Part>& parts, Budget& budget) {
  try {
    return !small_move(parts, budget);
  } catch (const TooManyParts&) {
    return false;
  }
}

std::optional<std::uint64_t> length_of(Planner& planner, const std::vector<Part>& parts) {
  Remoteness found;
  try {
    with_lengths(planner, parts, [&](Lengths& lengths) { found = lengths.of_whole(parts); });
  } catch (const LimitError& error) {
    throw LimitError(phrase("`length` takes a search of every position in reach, but {}", error),
                     error.cause());
  }
  return found.is_drawn() ? std::nullopt : std::optional(found.length());
}

std::optional<Move> best_move(Planner& planner, const std::vector<Part>& parts) {
  if (parts.empty()) return std::nullopt;
  // Where play can go round, a winner who does not hurry may never win.
  if (parts[0].game.can_draw()) return perfect_move(planner, parts);

  std::vector<Move> winning;
  bool has_omitted = false;
  analyse(planner, parts, [&](Analysis& analysis) {
    MoveList list(1, false, planner.budget());
    if (analysis.winner() == Player::first) analysis.best_moves(list);
    winning = list.take_moves();
    has_omitted = list.has_omitted();
  });
  if (!winning.empty()) return std::move(winning[0]);
  if (has_omitted)
    throw LimitError(phrase("the moves are too many to try, or too large to write out"));

  const std::optional<Move> defence =
      perfect_move_within(planner, parts, longest_search_for_defence);
  return defence ? defence : small_move(parts, planner.budget());
}

Line best_line(Planner& planner, std::vector<Part> parts, bool is_searched) {
  Line line;
  double printing = 0;
  std::set<Position> met;
  for (Work allowance = longest_search_for_line; !parts.empty();
       allowance = longest_search_for_defence) {
    const bool is_drawn = parts[0].game.can_draw() && winner_of(planner, parts) == Player::draw;
    if (is_drawn && !met.insert(parts[0].position).second) return line;
    std::optional<Move> move =
        is_searched ? perfect_move(planner, parts) : perfect_move_within(planner, parts, allowance);
    if (!move) move = best_move(planner, parts);
    if (!move) break;
    if (line.moves.size() == longest_line) return line;
    planner.budget().check();
    // A line shows each move with the position before it, and what it takes.
    printing += 3 * work_to_print(move->to);
    planner.budget().require_work(printing);
    parts = after(std::move(parts), *move);
    line.moves.push_back(std::move(*move));
  }
  line.finished = true;
  return line;
}

}  // namespace boyi
