#include "boyi/error.hpp"
#include "heaps/table_stats.hpp"
#include "queries/long_run.hpp"

namespace boyi {
namespace {

/// One range of amounts that is too long to tabulate: its closed form gives the period.
Period period_of_range(Period result, const AmountRange& range) {
  result.preperiod = 0;
  result.period = range.low + range.high;
  if (!result.outcomes) {
    result.max_grundy = (*result.period - 1) / range.low;
    result.max_at = *result.max_grundy * range.low;
  }
  return result;
}

}  // namespace

Period find_period(const Game& game, const PeriodOptions& options) {
  const HeapRules* rules = game.ruleset().heap_rules();
  if (rules == nullptr) {
    throw InputError(
        fmt::format("periods are for subtraction and octal games, and {} is neither", game.name()));
  }
  if (game.misere()) throw InputError("periods are for normal play");
  if (options.outcomes && !rules->is_subtraction()) {
    throw InputError(
        fmt::format("`outcomes` is for subtraction games, and {} is not one", game.name()));
  }
  if (options.upto && *options.upto < 0) throw InputError("the last heap is negative");
  Period result{.game = game.name(), .outcomes = options.outcomes};
  if (options.stats) result.stats.emplace();
  if (rules->ranges.size() == 1 && rules->ranges[0].high > 1'000'000 && !options.upto) {
    return period_of_range(result, rules->ranges[0]);
  }

  Budget budget(options.table.limits);
  HeapTable table(*rules, budget, options.outcomes, usable_threads(options.table));
  std::optional<std::size_t> count;
  if (options.upto && *options.upto < word_limit) count = options.upto->get_ui() + 1;
  const auto covered = [&] { return std::min(table.values().size(), count.value_or(word_limit)); };
  if (!count && !table.may_prove_period() && options.table.checkpoint.empty() &&
      !options.table.limits.max_seconds) {
    result.limit =
        "boyi has no theorem that could prove one here; `upto` works out the values all the same";
    return result;
  }
  try {
    reach_with_checkpoint(table, count, options.table, budget);
    table.look_for_period(covered());
  } catch (const LimitError& error) {
    result.limit = error.what();
    result.stopped = true;
  }

  result.computed = covered();
  if (const auto& found = table.periodicity()) {
    result.preperiod = found->preperiod;
    result.period = found->period;
    result.computed = found->computed;
  }
  if (!options.outcomes && result.computed > 0) {
    const std::size_t heap = table.values().largest(result.computed);
    result.max_grundy = table[heap];
    result.max_at = heap;
  }
  if (options.stats) result.stats = table_stats(*rules, table.values(), result.computed);
  return result;
}

}  // namespace boyi
