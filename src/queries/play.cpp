#include "queries/play.hpp"

#include <set>

#include "base/phrase.hpp"
#include "queries/solve.hpp"
#include "queries/turns.hpp"

namespace boyi {
namespace {

/// In a lost position that is larger than this allows, any move will do.
constexpr Work longest_search_for_defence = 15 * millisecond;
/// A line is asked for once, so its first move is worth more.
constexpr Work longest_search_for_line = 300 * millisecond;
constexpr std::size_t longest_line = 100;

void with_lengths(Planner& planner, const std::vector<Part>& parts,
                  FunctionRef<void(Lengths&)> use) {
  const Shape& shape = parts.at(0).game.ruleset().shape;
  if (shape.has_scores ||
      (shape.joining != Joining::side_by_side && (parts.size() > 1 || shape.splits)))
    throw InputError(
        phrase("`length` is not for scores, nor for parts that are not played side by side"));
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

/// The first of an analysis, if it has any.
std::optional<Move> first_best_move(Planner& planner, const std::vector<Part>& parts,
                                    bool even_if_lost) {
  std::vector<Move> best;
  bool has_omitted = false;
  analyse(planner, parts, [&](Analysis& analysis) {
    MoveList list(1, false, planner.budget());
    if (even_if_lost || analysis.winner() == Player::first) analysis.best_moves(list);
    best = list.take_moves();
    has_omitted = list.has_omitted();
  });
  if (!best.empty()) return std::move(best[0]);
  if (has_omitted)
    throw LimitError(phrase("the moves are too many to try, or too large to write out"));
  return std::nullopt;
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

std::optional<Move> small_move(const std::vector<Part>& parts, const Turn& turn, Budget& budget) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (!is_due(turn, i)) continue;
    if (auto to = parts[i].game.ruleset().rules().find_move(parts[i].position, budget))
      return Move{i, std::move(*to)};
  }
  return std::nullopt;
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

std::optional<Move> best_move(Planner& planner, const std::vector<Part>& parts, const Turn& turn) {
  if (parts.empty()) return std::nullopt;
  const Shape& shape = parts[0].game.ruleset().shape;
  if (shape.has_scores) return first_best_move(planner, parts, true);
  // Where play can go round, a winner who does not hurry may never win.
  if (shape.draws) return perfect_move(planner, parts);
  if (shape.joining == Joining::together) {
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (const auto own =
              is_due(turn, i) ? first_best_move(planner, {parts[i]}, true) : std::nullopt)
        return Move{i, own->to};
    }
    return std::nullopt;
  }
  if (shape.joining == Joining::first_to_end && is_over(parts, turn, planner.budget()))
    return std::nullopt;
  if (std::optional<Move> winning = first_best_move(planner, parts, false)) return winning;

  const std::optional<Move> defence =
      perfect_move_within(planner, parts, longest_search_for_defence);
  return defence ? defence : small_move(parts, turn, planner.budget());
}

Line best_line(Planner& planner, std::vector<Part> parts, bool is_searched) {
  Line line;
  double printing = 0;
  std::set<Position> met;
  Turn turn;
  for (Work allowance = longest_search_for_line; !parts.empty() && !turn.has_ended;
       allowance = longest_search_for_defence) {
    const bool is_drawn = parts[0].game.can_draw() && winner_of(planner, parts) == Player::draw;
    if (is_drawn && !met.insert(parts[0].position).second) return line;
    std::optional<Move> move =
        is_searched ? perfect_move(planner, parts) : perfect_move_within(planner, parts, allowance);
    if (!move) move = best_move(planner, parts, turn);
    if (!move) break;
    if (line.moves.size() == longest_line) return line;
    planner.budget().check();
    // A line shows each move with the position before it, and what it takes.
    printing += 3 * work_to_print(move->to);
    planner.budget().require_work(printing);
    advance(parts, turn, *move, planner.budget());
    line.moves.push_back(std::move(*move));
  }
  line.finished = true;
  return line;
}

}  // namespace boyi
