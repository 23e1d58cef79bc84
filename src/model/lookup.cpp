#include "model/lookup.hpp"

#include <algorithm>

namespace boyi {

Lookup::Lookup(const Game& game, Fact fact, Budget& budget)
    : game_(game.ruleset()),
      shape_(game_.shape),
      fact_(std::move(fact)),
      outcomes_(fact_.is<Outcomes>() ? &fact_.as<Outcomes>() : nullptr),
      values_(fact_.is<Values>() ? &fact_.as<Values>() : nullptr),
      budget_(budget) {}

std::optional<Words> Lookup::completed(Words numbers) {
  constexpr Work work_to_complete = 100;
  const Rules& rules = game_.rules();
  if (numbers.size() < shape_.names.size() || shape_.can_resize()) {
    budget_.spend(work_to_complete * numbers.size());
    Position position = to_position(numbers);
    if (rules.complete(position, budget_)) return std::nullopt;
    return scratch_ = to_words(position);
  }
  if (shape_.separate) {
    const auto exists = [&](const Word& heap) { return rules.exists({&heap, 1}, budget_); };
    return std::ranges::all_of(numbers, exists) ? std::optional(numbers) : std::nullopt;
  }
  if (!std::ranges::is_sorted(numbers) && game_.written()->unordered) {
    scratch_.assign(numbers.begin(), numbers.end());
    std::ranges::sort(scratch_);
    numbers = scratch_;
  }
  return rules.exists(numbers, budget_) ? std::optional(numbers) : std::nullopt;
}

std::optional<Word> Lookup::in_general(Words numbers) {
  const std::optional<Words> position = shape_.as_typed ? numbers : completed(numbers);
  if (!position) return std::nullopt;
  if (outcomes_ != nullptr) {
    if (outcomes_->wins_small(*position)) return won;
    return shape_.draws && outcomes_->is_drawn(*position) ? drawn : lost;
  }
  if (values_ == nullptr) return fact_.as<Scores>().margin(*position);
  if (!shape_.separate) return values_->grundy_small(*position);
  Word sum = 0;
  for (const Word& heap : *position) sum ^= values_->grundy_small({&heap, 1});
  return sum;
}

std::optional<Word> Lookup::outcome(Position numbers) {
  constexpr Work work_per_number = 200;
  assert(outcomes_ != nullptr);
  if (shape_.draws) return (*this)(to_words(numbers));
  budget_.spend(work_per_number * numbers.size());
  const auto is_absent = [&](Position& part) {
    return !shape_.as_typed && game_.rules().complete(part, budget_).has_value();
  };
  if (!shape_.separate && is_absent(numbers)) return std::nullopt;
  for (std::size_t i = 0; shape_.separate && i < numbers.size(); ++i) {
    if (Position heap = {numbers[i]}; is_absent(heap)) return std::nullopt;
  }
  return outcomes_->wins(numbers) ? won : lost;
}

void Lookup::scan(std::size_t width, bool sorted, Word& top, FunctionRef<bool(Words, Word)> visit) {
  const auto offer = [&](Words numbers) {
    const std::optional<Word> found = (*this)(numbers);
    return !found || visit(numbers, *found);
  };
  std::vector<Word> numbers(width);
  while (visit_shell(numbers, 0, top, sorted, offer)) ++top;
}

}  // namespace boyi
