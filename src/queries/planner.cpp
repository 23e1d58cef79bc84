#include "queries/planner.hpp"

#include <algorithm>
#include <utility>

namespace boyi {
namespace {

/// In a lost position that is larger than this allows, any move will do.
constexpr Work longest_search_for_defence = 15 * millisecond;
constexpr std::size_t longest_line = 100;

/// About the work of writing the numbers in decimal, which a caller is sure to do.
double work_to_print(const Option& option) {
  constexpr double work_per_bit = 25;  // An estimate for a million digits.
  double bits = 0;
  for (const Position& position : option) {
    for (const Number& n : position) bits += static_cast<double>(bit_length(n));
  }
  return work_per_bit * bits;
}

}  // namespace

GamePlanner& Planner::of(const Game& game) {
  return games_.try_emplace({&game.ruleset(), game.misere()}, game, *sums_, budget_, &families_)
      .first->second;
}

void Planner::forget_games() {
  games_.clear();
  sums_.emplace(budget_);
}

Family* Planner::proved_family(const Game& game, const Names& free, bool grundy) {
  Family* family = game.ruleset().file() != nullptr ? families_.of(game, free, grundy) : nullptr;
  return family != nullptr && family->prove(Effort::quick) ? family : nullptr;
}

void Planner::analyse(const std::vector<Part>& parts, const Ask& ask) {
  if (parts.empty()) throw InputError("a position needs at least one part");
  if (parts.size() == 1) return of(parts[0].game).analyse(parts, ask);
  const bool misere = parts[0].game.misere();
  for (const Part& part : parts) {
    if (part.game.misere() != misere) throw InputError("normal and misère parts cannot be mixed");
    part.game.ruleset().check_can_be_added(misere);
  }
  if (!std::ranges::all_of(parts, [&](const Part& part) { return of(part.game).adds_by_value(); }))
    return ask_sums(*sums_, parts, ask);
  std::vector<Values*> values;
  values.reserve(parts.size());
  for (const Part& part : parts) values.push_back(&of(part.game).values_for(part.position));
  ask_values(values, parts, budget_, ask);
}

bool Planner::wins(const std::vector<Part>& parts) {
  bool wins = false;
  analyse(parts, [&](Analysis& analysis) { wins = analysis.wins(); });
  return wins;
}

bool Planner::wins(const Game& game, const Position& numbers) {
  GamePlanner& own = of(game);
  if (!game.ruleset().shape.separate || numbers.size() < 2 || !own.adds_by_value())
    return wins(parts_of(game, numbers, budget_));
  game.ruleset().check_can_be_added(game.misere());
  NimSum<Number> sum;
  Position heap(1);
  for (const Number& n : numbers) {
    budget_.spend(50);
    if (n < 0) throw InputError(brief(n) + " is negative");
    heap[0] = n;
    game.ruleset().complete(heap, budget_);
    sum.add(own.values_for(heap).grundy(heap));
  }
  return sum.wins(game.misere());
}

std::vector<Part> Planner::completed(std::vector<Part> parts) {
  std::vector<Part> checked;
  for (Part& part : parts) {
    for (Part& piece : parts_of(part.game, std::exchange(part.position, {}), budget_))
      checked.push_back(std::move(piece));
  }
  return checked;
}

Answer Planner::solve(std::vector<Part> parts, const SolveOptions& options) {
  const bool is_over = options.explain && !parts.empty() && !small_move(parts);
  Answer answer;
  analyse(parts, [&](Analysis& analysis) {
    MoveList moves(options.max_moves, options.count_moves, budget_);
    const bool wins = analysis.wins();
    if (wins) analysis.winning_moves(moves);
    answer = {.winner = wins ? Player::first : Player::second,
              .basis = analysis.basis(),
              .grundy = analysis.grundy(),
              .moves = moves.take_moves(),
              .truncated = moves.full()};
    if (options.count_moves) answer.move_count = moves.count();
    if (options.explain && !is_over) answer.explanation = analysis.explain();
  });
  if (is_over) {
    answer.explanation = {fmt::format("The game is over, and the player to move has {}.",
                                      answer.winner == Player::first ? "won" : "lost")};
  } else if (options.explain && parts.size() == 1) {
    Explanation theorem = of(parts[0].game).explain_by_theorem(parts[0].position);
    if (!theorem.empty()) answer.explanation = std::move(theorem);
  }
  const Game& game = parts[0].game;
  if (options.grundy && !answer.grundy && !game.misere() && game.ruleset().can_be_added(false))
    answer.grundy = of(game).values_for(parts[0].position).grundy(parts[0].position);
  if (options.line) answer.line = best_line(parts);

  double printing = 0;
  for (const Move& move : answer.moves) printing += work_to_print(move.to);
  budget_.require_work(printing);
  answer.parts = std::move(parts);
  return answer;
}

std::optional<Move> Planner::small_move(const std::vector<Part>& parts) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (auto to = parts[i].game.ruleset().rules().find_move(parts[i].position, budget_))
      return Move{i, std::move(*to)};
  }
  return std::nullopt;
}

std::optional<Move> Planner::best_move(const std::vector<Part>& parts) {
  std::vector<Move> winning;
  analyse(parts, [&](Analysis& analysis) {
    MoveList list(1, false, budget_);
    if (analysis.wins()) analysis.winning_moves(list);
    winning = list.take_moves();
  });
  if (!winning.empty()) return std::move(winning[0]);
  std::optional<Move> defence;
  try {
    budget_.within(longest_search_for_defence, [&] { defence = longest_defence(parts, budget_); });
  } catch (const InputError&) {
    // The rules fail in some position that the verdict did not need.
  }
  return defence ? defence : small_move(parts);
}

Line Planner::best_line(std::vector<Part> parts) {
  Line line;
  double printing = 0;
  while (std::optional<Move> move = best_move(parts)) {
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
