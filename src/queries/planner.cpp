#include "queries/planner.hpp"

#include <algorithm>
#include <utility>

#include "base/words.hpp"

namespace boyi {
namespace {

/// The moves of a list are dear, so a second search for its verdict would take half as long again.
bool length_gives_verdict(const std::vector<Part>& parts) {
  if (parts.size() != 1) return false;
  const Ruleset& game = parts[0].game.ruleset();
  return game.shape.has_list() && !game.shape.splits && !game.shape.draws &&
         !game.theorem.knowledge;
}

}  // namespace

GamePlanner& Planner::of(const Game& game) {
  return games_.try_emplace({&game.ruleset(), game.misere()}, game, *sums_, budget_, &families_)
      .first->second;
}

void Planner::forget_games() {
  games_.clear();
  sums_.emplace(budget_);
  lengths_.emplace(budget_);
}

Family* Planner::proved_family(const Game& game, const Names& free, bool grundy) {
  Family* family = game.ruleset().file() != nullptr ? families_.of(game, free, grundy) : nullptr;
  return family != nullptr && family->prove(Effort::quick) ? family : nullptr;
}

void Planner::analyse(const std::vector<Part>& parts, const Ask& ask) {
  if (parts.empty()) throw InputError(tr("a position needs at least one part"));
  if (parts.size() == 1) return of(parts[0].game).analyse(parts, ask);
  const bool misere = parts[0].game.misere();
  for (const Part& part : parts) {
    if (part.game.misere() != misere)
      throw InputError(tr("normal and misère parts cannot be mixed"));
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

bool Planner::is_drawn(const std::vector<Part>& parts) {
  return parts.size() == 1 && parts[0].game.can_draw() && fate(parts).is_drawn();
}

Outcome Planner::outcome(const std::vector<Part>& parts) {
  if (wins(parts)) return Outcome::first;
  return is_drawn(parts) ? Outcome::draw : Outcome::second;
}

Outcome Planner::outcome(const Game& game, const Position& numbers) {
  GamePlanner& own = of(game);
  if (!game.ruleset().shape.separate || numbers.size() < 2 || !own.adds_by_value())
    return outcome(parts_of(game, numbers, budget_));
  game.ruleset().check_can_be_added(game.misere());
  NimSum<Number> sum;
  Position heap(1);
  for (const Number& n : numbers) {
    budget_.spend(50);
    if (n < 0) throw InputError(tr("{} is negative", brief(n)));
    heap[0] = n;
    game.ruleset().complete(heap, budget_);
    sum.add(own.values_for(heap).grundy(heap));
  }
  return sum.wins(game.misere()) ? Outcome::first : Outcome::second;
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
  const bool has_ended = options.explain && !parts.empty() && is_over(parts);
  Answer answer;
  const Ask fill = [&](Analysis& analysis) {
    MoveList moves(options.max_moves, options.count_moves, budget_);
    const bool wins = analysis.wins();
    try {
      if (wins) analysis.winning_moves(moves);
    } catch (const TooManyParts&) {
      if (options.count_moves) throw;
      moves.omit();
    }
    answer = {.winner = wins ? Player::first : Player::second,
              .basis = analysis.basis(),
              .grundy = analysis.grundy(),
              .moves = moves.take_moves(),
              .truncated = moves.is_truncated(),
              .moves_omitted = moves.has_omitted()};
    if (options.count_moves) answer.move_count = moves.count();
    if (options.explain && !has_ended) answer.explanation = analysis.explain();
  };
  if (options.length && length_gives_verdict(parts)) {
    length(parts);  // The search itself, so that a limit is put down to the length.
    ask_lengths(*lengths_, parts, budget_, fill);
  } else {
    analyse(parts, fill);
  }
  answer.drawn = is_drawn(parts);
  if (answer.drawn) {
    MoveList moves(options.max_moves, false, budget_);
    of(parts[0].game).backward()->drawing_moves(parts[0].position, moves);
    answer.drawing_moves = moves.take_moves();
    answer.truncated = moves.is_truncated();
  } else if (options.length) {
    answer.length = length(parts);
  }
  if (has_ended) {
    answer.explanation = {answer.drawn ? tr("The game is over, and is drawn.")
                          : answer.winner == Player::first
                              ? tr("The game is over, and the player to move has won.")
                              : tr("The game is over, and the player to move has lost.")};
  } else if (options.explain && parts.size() == 1) {
    Explanation theorem = of(parts[0].game).explain_by_theorem(parts[0].position);
    if (!theorem.empty()) answer.explanation = std::move(theorem);
  }
  const Game& game = parts[0].game;
  if (options.grundy && !answer.grundy && !game.misere() && game.ruleset().can_be_added(false))
    answer.grundy = of(game).values_for(parts[0].position).grundy(parts[0].position);
  if (options.line) answer.line = best_line(parts, answer.length.has_value());

  double printing = 0;
  for (const Move& move : answer.moves) printing += work_to_print(move.to);
  budget_.require_work(printing);
  answer.parts = std::move(parts);
  return answer;
}

}  // namespace boyi
