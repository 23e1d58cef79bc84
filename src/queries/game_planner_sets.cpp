// The planner's work on many positions at once: the losing positions of a theorem, boxes and
// tables.
#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "model/periodic_set.hpp"
#include "queries/long_run.hpp"
#include "queries/set_question.hpp"

namespace boyi {

PositionSet* GamePlanner::losing_by_theorem(const Space& space) {
  if (!space.is_usual()) return nullptr;
  std::shared_ptr<PositionSet>& losing = known().losing;
  if (losing || heap_rules() == nullptr || !adds_by_value()) return losing.get();
  const int lost = game_.misere() ? 1 : 0;
  if (const std::optional<Periodic> closed = Periodic::closed_form(*heap_rules())) {
    losing = std::make_shared<PeriodicSet>(*closed, lost, budget_);
  } else if (heap_rules()->is_subtraction() && !game_.misere()) {
    losing = table_heaps(outcome_table_.emplace(*heap_rules(), budget_, true), lost, budget_);
  } else {
    losing = table_heaps(table(), lost, budget_);
  }
  return losing.get();
}

void GamePlanner::select(const Selection& selection, const std::function<void(PositionSet&)>& ask) {
  SetQuestion question(*this, selection, ask);
  if (question.is_settled()) return question.by_search();
  if (!question.by_shortcut()) climb(question);
}

/// One part with its defaults and in order, until the next call.
std::optional<Words> GamePlanner::completed(Words numbers) {
  if (shape_.as_typed) return numbers;
  const Rules& rules = game_.ruleset().rules();
  if (numbers.size() < shape_.names.size() || shape_.has_list()) {
    budget_.spend(100 * numbers.size());
    Position position = to_position(numbers);
    if (rules.complete(position, budget_)) return std::nullopt;
    return scratch_ = to_words(position);
  }
  if (shape_.separate) {
    const auto exists = [&](const Word& heap) { return rules.exists({&heap, 1}, budget_); };
    return std::ranges::all_of(numbers, exists) ? std::optional(numbers) : std::nullopt;
  }
  if (!std::ranges::is_sorted(numbers) && game_.ruleset().written()->unordered) {
    scratch_.assign(numbers.begin(), numbers.end());
    std::ranges::sort(scratch_);
    numbers = scratch_;
  }
  return rules.exists(numbers, budget_) ? std::optional(numbers) : std::nullopt;
}

std::optional<bool> GamePlanner::wins_small(Words numbers) {
  budget_.spend(work_per_look);
  const std::optional<Words> position = completed(numbers);
  if (!position) return std::nullopt;
  if (shape_.draws) return !backward()->fate(*position).loses();
  const std::size_t each = shape_.separate ? 1 : position->size();
  if (Outcomes* own = each == position->size() ? outcomes() : nullptr) {
    const bool sieved = sieve() != nullptr && sieve()->covers(*position);
    return (sieved ? sieve() : own)->wins_small(*position);
  }
  NimSum<Word> sum;
  std::vector<Part> parts;
  for (std::size_t at = 0; at == 0 || at < position->size(); at += std::max<std::size_t>(each, 1)) {
    if (adds_by_value()) {
      sum.add(values().grundy_small(position->subspan(at, each)));
    } else {
      parts.push_back({game_, to_position(position->subspan(at, each))});
    }
  }
  return adds_by_value() ? sum.wins(game_.misere()) : sums_.wins(parts);
}

Sample GamePlanner::solve_box(std::size_t width, Word side, bool grundy) {
  std::vector<Word> numbers(width, side - 1);
  const double cells = std::pow(static_cast<double>(side), static_cast<double>(width));
  budget_.require_memory((grundy ? 10 : 2) * cells);
  if (!grundy && sieve() != nullptr && width == shape_.names.size() && sieve()->cover(numbers) &&
      shape_.as_typed) {
    const auto count = static_cast<std::size_t>(std::llround(cells));
    budget_.spend(count / 2);
    Sample sample{width, side, std::vector<std::uint8_t>(count), std::vector<bool>(count)};
    for (Words rest = sieve()->losing(); !rest.empty(); rest = rest.subspan(width)) {
      if (std::ranges::max(rest.first(width)) < side)
        sample.members[sample.index(rest.first(width))] = 1;
    }
    return sample;
  }
  if (known().values && by_table_) cover(table(), to_number(side), budget_);
  Sample sample{width, side};
  numbers.assign(width, 0);
  do {
    grundy ? sample.add_value(value_small(numbers)) : sample.add(wins_small(numbers));
  } while (next_in_box(numbers, side - 1));
  return sample;
}

Tallies GamePlanner::tallies(const Number& bound) {
  if (known().values && by_table_) cover(table(), bound, budget_);
  if (const Periodic* periodic = period(0)) return tally(*periodic, bound, budget_);
  budget_.require_work(static_cast<double>(clamp_to_word(bound)) * work_per_look);
  Tallies found;
  for (Word heap = 0, last = to_word(bound); heap <= last; ++heap) {
    const std::optional<Word> value = value_small(values(), {&heap, 1});
    if (!value) continue;
    budget_.require_memory(400.0 * static_cast<double>(*value));
    found.resize(std::max<std::size_t>(found.size(), *value + 1));
    ++found[*value].count;
    found[*value].sum += to_number(heap);
  }
  return found;
}

Values& GamePlanner::values_upto(const Space& space, Word top, const TableOptions& options) {
  if (space.is_usual() && heap_rules() != nullptr) {
    // Even where there is a closed form, the table is the quicker for all heaps in a row.
    assert(!known_);
    table_.emplace(*heap_rules(), budget_, false, usable_threads(options));
    reach_with_checkpoint(*table_, top + 1, options, budget_);
    return *(searched_values_ = table_values(*table_, budget_));
  }
  if (!options.checkpoint.empty())
    throw InputError(tr("`checkpoint` is for subtraction and octal games"));
  // The far corner first, so that a theorem's table is made at its full size, or refused, at once.
  if (known().values) value_small(values(), std::vector(space.width(), top));
  return values();
}

std::optional<Word> GamePlanner::value_small(Values& values, Words numbers) {
  budget_.spend(work_per_look);
  // For one heap, the general way makes a printed table a tenth slower.
  if (shape_.as_typed && numbers.size() == 1) return values.grundy_small(numbers);
  const std::optional<Words> position = completed(numbers);
  if (!position) return std::nullopt;
  if (!shape_.separate) return values.grundy_small(*position);
  Word sum = 0;
  for (const Word& heap : *position) sum ^= values.grundy_small({&heap, 1});
  return sum;
}

}  // namespace boyi
