#include "base/words.hpp"
#include "queries/long_run.hpp"
#include "queries/planner.hpp"

namespace boyi {
namespace {

/// A closed form with a longer period is not tabulated.
constexpr int longest_tabulated_range = 1'000'000;

Period closed_period(Period result, const Periodic& closed) {
  result.preperiod = 0;
  result.period = closed.period;
  if (!result.outcomes) {
    result.max_grundy = closed[closed.period - 1];
    result.max_at = *result.max_grundy * closed.stair;
  }
  return result;
}

}  // namespace

Period find_period(const Game& game, const PeriodOptions& options) {
  return Planner(options.table.limits).of(game).find_period(options);
}

Period GamePlanner::find_period(const PeriodOptions& options) {
  const HeapRules* rules = heap_rules();
  if (rules == nullptr) {
    throw InputError(
        tr("periods are for subtraction and octal games, and {} is neither", game_.name()));
  }
  if (game_.misere()) throw InputError(tr("periods are for normal play"));
  if (options.outcomes && !rules->is_subtraction()) {
    throw InputError(tr("`outcomes` is for subtraction games, and {} is not one", game_.name()));
  }
  if (options.upto && *options.upto < 0) throw InputError(tr("the last heap is negative"));
  Period result{.game = game_.name(), .outcomes = options.outcomes};
  if (options.stats) result.stats.emplace();
  const std::optional<Periodic> closed = Periodic::closed_form(*rules);
  if (closed && *rules->reach() > longest_tabulated_range && !options.upto)
    return closed_period(result, *closed);

  HeapTable table(*rules, budget_, options.outcomes, usable_threads(options.table));
  std::optional<std::uint64_t> count;
  if (options.upto && is_small(*options.upto)) count = to_word(*options.upto) + 1;
  if (!count && !table.may_prove_period() && options.table.checkpoint.empty() &&
      !options.table.limits.max_seconds) {
    result.limit = tr(
        "boyi has no theorem that could prove one here; `upto` works out the values all the same");
    return result;
  }
  PeriodSearch search(table, count, budget_, usable_threads(options.table));
  try {
    search_with_checkpoint(search, table, options.table, budget_);
    Period finished = result;
    search.report(finished, budget_);
    return finished;
  } catch (const LimitError& error) {
    result.limit = error.what();
    result.stopped = true;
  }
  Budget afterwards({.max_seconds = std::nullopt});
  search.report(result, afterwards);
  return result;
}

}  // namespace boyi
