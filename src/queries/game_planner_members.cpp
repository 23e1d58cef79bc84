// The planner's work on one member of a set: its verdict, its winning takes, and an expression's
// value there.
#include <algorithm>
#include <numeric>

#include "base/words.hpp"
#include "language/evaluator.hpp"
#include "queries/set_question.hpp"

namespace boyi {

std::optional<std::vector<Part>> GamePlanner::parts_if_any(const Position& numbers) {
  constexpr Work work_per_number = 200;
  budget_.spend(work_per_number * numbers.size());
  std::vector<Part> parts(shape_.separate ? numbers.size() : 1, {game_, {}});
  for (std::size_t i = 0; i < parts.size(); ++i) {
    Position& position = parts[i].position;
    position = shape_.separate ? Position{numbers[i]} : numbers;
    if (!shape_.as_typed && game_.ruleset().rules().complete(position, budget_))
      return std::nullopt;
  }
  return parts;
}

void GamePlanner::analyse_parts(const std::vector<Part>& parts, const Ask& ask) {
  if (parts.size() == 1) return analyse(parts, ask);
  if (!adds_by_value()) return ask_sums(sums_, parts, ask);
  std::vector<Values*> sources;
  sources.reserve(parts.size());
  for (const Part& part : parts) sources.push_back(&values_for(part.position));
  ask_values(sources, parts, budget_, ask);
}

bool GamePlanner::is_decided(Words numbers, bool winning) {
  if (wins_small(numbers) != winning) return false;
  return !winning || !shape_.draws || backward()->fate(*completed(numbers)).wins();
}

std::function<bool(Words)> GamePlanner::decider(std::size_t width, bool winning) {
  const bool is_lone = !shape_.draws && (!shape_.separate || width == 1);
  Outcomes* const own = is_lone && sieve() == nullptr ? outcomes() : nullptr;
  if (own == nullptr)
    return [this, winning](Words numbers) { return is_decided(numbers, winning); };
  return [this, own, winning](Words numbers) {
    budget_.spend(work_per_look);
    const std::optional<Words> position = completed(numbers);
    return position && own->wins_small(*position) == winning;
  };
}

bool GamePlanner::is_decided(const Position& numbers, bool winning) {
  if (shape_.draws) return is_decided(to_words(numbers), winning);
  const std::optional<std::vector<Part>> parts = parts_if_any(numbers);
  bool found = false;
  if (parts) analyse_parts(*parts, [&](Analysis& analysis) { found = analysis.wins() == winning; });
  return found;
}

std::pair<Number, Number> GamePlanner::take_range(const Position& numbers) {
  const std::vector<Part> parts = parts_if_any(numbers).value();
  const auto size = [&](const Position& part) {
    return std::accumulate(part.begin(), part.end() - static_cast<Word>(shape_.defaults),
                           Number(0));
  };
  Position takes;
  analyse_parts(parts, [&](Analysis& analysis) {
    MoveList moves(SIZE_MAX, true, budget_);
    if (analysis.wins()) analysis.winning_moves(moves);
    if (moves.is_truncated())
      throw LimitError(
          tr("position {} has too many moves to find `least` or `most`", brief(numbers)));
    takes.clear();
    for (const Move& move : moves.take_moves()) {
      Number fall = size(parts[move.part].position);
      for (const Position& part : move.to) fall -= size(part);
      takes.emplace_back(abs(fall));
    }
  });
  if (takes.empty()) return {};
  return {std::ranges::min(takes), std::ranges::max(takes)};
}

Number GamePlanner::value_at(const Selection& selection, const Expr& expr, std::string_view origin,
                             const Position& numbers) {
  Evaluator evaluator(budget_, numbers);
  Position& slots = evaluator.values();
  if (numbers.size() < selection.take_slot()) game_.ruleset().complete(slots, budget_);
  if (expr.uses(selection.take_slot())) {
    slots.resize(selection.sorted_slot());
    if (expr.uses(selection.take_slot(), selection.sorted_slot()))
      std::tie(slots[selection.take_slot()], slots.back()) = take_range(numbers);
    slots.insert(slots.end(), numbers.begin(), numbers.end());
    std::sort(slots.end() - std::ssize(numbers), slots.end());
  }
  try {
    return evaluator.value(expr);
  } catch (const ArithmeticFault& fault) {
    throw InputError(tr("{}: {} in position {}", origin, fault.what(), brief(numbers)));
  }
}

Number GamePlanner::total_at(const Selection& selection, const Expr& total,
                             const Position& numbers) {
  return value_at(selection, total, "`total`", numbers);
}

}  // namespace boyi
