#include "queries/solve.hpp"

#include <algorithm>
#include <numeric>

#include "base/phrase.hpp"
#include "methods/table.hpp"
#include "model/analysis.hpp"
#include "queries/play.hpp"
#include "queries/turns.hpp"

namespace boyi {
namespace {

void fill_in(Answer& answer, Analysis& analysis, const SolveOptions& options, Budget& budget) {
  answer.winner = analysis.winner();
  answer.score = analysis.score();
  const bool is_won = answer.winner == Player::first || answer.score;
  MoveList moves(options.max_moves, options.count_moves && is_won, budget);
  try {
    if (is_won || answer.winner == Player::draw) analysis.best_moves(moves);
  } catch (const TooManyParts&) {
    if (options.count_moves) throw;
    moves.omit();
  }
  answer.basis = analysis.basis();
  answer.grundy = analysis.grundy();
  (is_won ? answer.moves : answer.drawing_moves) = moves.take_moves();
  answer.truncated = moves.is_truncated();
  answer.moves_omitted = moves.has_omitted();
  if (options.count_moves) answer.move_count = is_won ? moves.count() : 0;
}

Phrase explain_end(Player winner) {
  if (winner == Player::draw) return phrase("The game is over, and is drawn.");
  return winner == Player::first ? phrase("The game is over, and the player to move has won.")
                                 : phrase("The game is over, and the player to move has lost.");
}

bool are_small(std::span<const std::uint64_t> numbers) {
  return std::reduce(numbers.begin(), numbers.end(), std::uint64_t{0}, std::bit_or<>()) <
         std::uint64_t{word_limit};
}

}  // namespace

std::vector<Part> completed(std::vector<Part> parts, Budget& budget) {
  std::vector<Part> checked;
  for (Part& part : parts) {
    for (Part& piece : parts_of(part.game, std::exchange(part.position, {}), budget))
      checked.push_back(std::move(piece));
  }
  return checked;
}

Player winner_of(Planner& planner, const std::vector<Part>& parts) {
  Player winner{};
  analyse(planner, parts, [&](Analysis& analysis) { winner = analysis.winner(); });
  return winner;
}

Player winner_of(Planner& planner, const Game& game, const Position& numbers) {
  const Ruleset& ruleset = game.ruleset();
  if (!ruleset.shape.separate || numbers.size() < 2)
    return winner_of(planner,
                     parts_of(game, ruleset.started(numbers, planner.budget()), planner.budget()));

  ruleset.check_can_be_added(game.misere());
  for (const Number& n : numbers) {
    if (n < 0) throw InputError(phrase("{} is negative", brief(n)));
    if (ruleset.shape.as_typed) continue;
    Position heap = {n};
    ruleset.complete(heap, planner.budget());
  }
  bool wins = false;
  planner.answer(
      Goal::of<Outcomes>(game, Quantity::outcome, OnePosition{numbers}, planner.accepted()),
      [&](const Fact& fact) { wins = fact.as<Outcomes>().wins(numbers); });
  return winner_if(wins);
}

std::optional<Number> value_of(Planner& planner, const Part& part) {
  if (!part.game.ruleset().can_be_added(part.game.misere())) return std::nullopt;
  const Goal goal =
      Goal::of<Values>(part.game, Quantity::value, OnePosition{part.position}, planner.accepted());
  if (part.game.misere() && !planner.may_find(goal)) return std::nullopt;
  Number value;
  planner.answer(goal, [&](const Fact& fact) { value = fact.as<Values>().grundy(part.position); });
  return value;
}

std::shared_ptr<QuickVerdicts> quick_verdicts(Planner& planner, const Game& game) {
  return planner.find_as<QuickVerdicts>(
      Goal::of<QuickVerdicts>(game, Quantity::outcome, AllPositions{any_width}));
}

Answer solve(Planner& planner, std::vector<Part> parts, const SolveOptions& options) {
  if (parts.empty()) throw InputError(phrase("a position needs at least one part"));
  check_sum(parts);
  const Game& game = parts[0].game;
  const bool has_ended = options.explain && is_over(parts, {}, planner.budget());

  // The search for the length comes first, as it may tell who wins too.
  Answer answer;
  Explanation steps;
  if (options.length) answer.length = length_of(planner, parts);
  analyse(planner, parts, [&](Analysis& analysis) {
    fill_in(answer, analysis, options, planner.budget());
    if (options.explain && !has_ended) steps = analysis.explain();
  });

  if (has_ended) {
    steps = {explain_end(answer.winner)};
  } else if (options.explain && parts.size() == 1 && game.ruleset().shape.is_usual()) {
    Explanation theorem = explain_by_theorem(planner, parts[0]);
    if (!theorem.empty()) steps = std::move(theorem);
    const std::optional<Advice> advice =
        answer.winner == Player::first ? advice_for(planner, parts[0]) : std::nullopt;
    if (advice) steps.push_back(advice->words);
  }
  for (const Phrase& step : steps) answer.explanation.push_back(step.spelled());
  if (options.grundy && !answer.grundy && !game.misere())
    answer.grundy = value_of(planner, parts[0]);
  if (options.line) answer.line = best_line(planner, parts, answer.length.has_value());

  double printing = 0;
  for (const Move& move : answer.moves) printing += work_to_print(move.to);
  planner.budget().require_work(printing);
  answer.parts = std::move(parts);
  return answer;
}

Solver::Solver(Limits limits)
    : planner_(std::make_unique<Planner>(std::move(limits), method_table())) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Player Solver::winner(const Game& game, const Position& numbers) {
  planner_->budget().restart();
  return winner_of(*planner_, game, numbers);
}

// Rows go by blocks. A block of small numbers takes the game's word arithmetic if it has any, and
// every other row is a goal of its own.
void Solver::wins(const Game& game, std::span<const std::uint64_t> numbers, std::size_t width,
                  std::span<bool> verdicts) {
  // Few enough to stay in the first cache between the test of their size and the verdicts.
  constexpr std::size_t numbers_per_block = 2048;
  constexpr Work work_per_row = 100;
  planner_->budget().restart();
  static_assert(sizeof(bool) == sizeof(std::uint8_t));
  if (game.ruleset().shape.presets.empty()) game.ruleset().check_count(width);
  if (numbers.size() != width * verdicts.size())
    throw InputError(phrase("there must be one verdict for each row of numbers"));
  Budget& budget = planner_->budget();
  const auto quick = quick_verdicts(*planner_, game);
  const std::size_t rows_per_block = 1 + numbers_per_block / std::max<std::size_t>(width, 1);
  Position position(width);
  for (std::size_t row = 0; row < verdicts.size();) {
    const std::size_t end = std::min(row + rows_per_block, verdicts.size());
    const auto block = numbers.subspan(row * width, (end - row) * width);
    budget.reached("rows", row, verdicts.size());
    budget.spend(block.size());
    if (quick && are_small(block)) {
      quick->decide(block, width, reinterpret_cast<std::uint8_t*>(&verdicts[row]));
      row = end;
    }
    for (; row < end; ++row) {
      budget.spend(work_per_row);
      for (std::size_t i = 0; i < width; ++i) {
        mpz_import(position[i].get_mpz_t(), 1, 1, sizeof(std::uint64_t), 0, 0,
                   &numbers[row * width + i]);
      }
      try {
        verdicts[row] = winner_of(*planner_, game, position) == Player::first;
      } catch (const InputError& error) {
        throw InputError(phrase("row {}: {}", row, error));
      }
    }
  }
}

Answer Solver::solve(const Game& game, const Position& numbers, const SolveOptions& options) {
  planner_->budget().restart();
  Budget& budget = planner_->budget();
  return boyi::solve(*planner_, parts_of(game, game.ruleset().started(numbers, budget), budget),
                     options);
}

Answer Solver::solve(std::vector<Part> parts, const SolveOptions& options) {
  planner_->budget().restart();
  return boyi::solve(*planner_, completed(std::move(parts), planner_->budget()), options);
}

Answer solve(const Game& game, const Position& numbers, const SolveOptions& options) {
  return Solver().solve(game, numbers, options);
}

std::vector<Part> after(std::vector<Part> parts, const Move& move) {
  if (move.part >= parts.size() ||
      (move.to.empty() && !parts[move.part].game.ruleset().shape.splits))
    throw InputError(phrase("there is no such move"));
  const Game game = parts[move.part].game;
  auto place = parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(move.part));
  place = parts.insert(place, move.to.size(), {game, {}});
  for (const Position& position : move.to) (place++)->position = position;
  return parts;
}

}  // namespace boyi
