#include "heaps/period_search.hpp"

#include <cmath>
#include <limits>

#include "base/phrase.hpp"
#include "heaps/window_text.hpp"

namespace boyi {
namespace {

constexpr std::size_t longest_table = std::numeric_limits<std::size_t>::max() / 2;

std::size_t table_size(std::uint64_t count) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(count, longest_table));
}

/// Of a table that grows: a byte for each value, and two for its code.
double table_bytes(std::uint64_t count) { return 3 * static_cast<double>(count); }

}  // namespace

PeriodSearch::PeriodSearch(HeapTable& table, std::optional<std::uint64_t> count, Budget& budget,
                           unsigned threads, const WindowOptions& options)
    : table_(table), count_(count), budget_(budget), threads_(threads), options_(options) {
  assert(options.table_per_window > 2);
  if (table.rules().splits()) next_try_ = options.least_table;
}

bool PeriodSearch::resume(std::string_view windows) {
  if (!table_.rules().splits()) return false;
  const ValueTable& values = table_.values();
  if (count_ && *count_ <= values.size()) return true;
  const Octal& octal = *table_.rules().octal();
  std::optional<WindowState> state = read_windows(windows, budget_);
  if (!state || !WindowRun::fits(*state, octal, values)) return false;
  windows_.emplace(octal, std::move(*state), values, budget_);
  return true;
}

std::optional<std::size_t> PeriodSearch::table_count() const {
  return count_ ? std::optional(table_size(*count_)) : std::nullopt;
}

void PeriodSearch::run(const std::function<void()>& pause) {
  while (next_try_) {
    if (windows_ && run_windows(pause)) return;
    const std::size_t stage = std::max(*next_try_, table_.values().size());
    if (count_ && *count_ <= stage) break;
    table_.advance(stage, count_, pause);
    if (table_.periodicity()) return;
    if (is_near_the_end()) break;
    try_windows();
  }
  table_.reach(table_count(), pause);
  table_.look_for_period(table_size(size()));
}

// Windows must first find their witnesses, which for 0.6 takes as long as 10^6 heaps of its table.
bool PeriodSearch::is_near_the_end() const {
  const std::uint64_t size = table_.values().size();
  return count_ && (*count_ <= size || (*count_ <= options_.least_gain * size &&
                                        budget_.has_memory(2 * table_bytes(*count_))));
}

void PeriodSearch::try_windows() {
  const ValueTable& values = table_.values();
  const Octal& octal = *table_.rules().octal();
  const Census all = Census::of(values, values.size());
  if (all.bound() > WindowRule::value_limit) return next_try_.reset();
  const ValueClasses classes = ValueClasses().improved(octal, all.counts);
  const std::uint64_t span = last_rare(classes, all, budget_).value_or(0) + octal.digits.size();
  const std::uint64_t long_enough = options_.table_per_window * span;
  if (values.size() < long_enough) {
    // A better mask may turn up, so the next try is not put off for long.
    next_try_ = table_size(std::min(long_enough, 4 * all.heaps));
    return;
  }
  table_.rest();
  try {
    const WindowRule rule(octal, classes, values, values.size());
    windows_.emplace(octal, rule, values, options_.depth, budget_);
  } catch (const LimitError& error) {
    if (error.cause() != LimitError::Cause::memory) throw;
    next_try_.reset();
  }
}

/// Returns false if the table has taken over again.
bool PeriodSearch::run_windows(const std::function<void()>& pause) {
  try {
    if (windows_->reach(count_, threads_, pause)) return true;
  } catch (const LimitError& error) {
    if (error.cause() != LimitError::Cause::memory || !table_fits()) throw;
  }
  if (!table_fits()) {
    throw LimitError(
        phrase("no window decides heap {}, which may be a new rare one, and the whole table "
               "needs {} MB of memory; `max_memory` goes further",
               windows_->size(),
               fmt::format("{:.0f}", std::ceil(table_bytes(windows_->size()) / (1 << 20)))),
        LimitError::Cause::memory);
  }
  windows_->fill(table_.values());
  windows_.reset();
  next_try_ = table_size(std::uint64_t{2} * table_.values().size());
  return false;
}

bool PeriodSearch::table_fits() const {
  return windows_->size() < longest_table &&
         table_bytes(windows_->size()) <= static_cast<double>(budget_.limits().max_memory);
}

/// The count of heaps that were asked for and are known.
std::uint64_t PeriodSearch::size() const {
  const std::uint64_t known = windows_ ? windows_->size() : table_.values().size();
  return std::min(known, count_.value_or(known));
}

Census PeriodSearch::census(std::uint64_t count, Budget& budget) const {
  return windows_ ? windows_->census(count, budget)
                  : Census::of(table_.values(), table_size(count));
}

void PeriodSearch::report(Period& result, Budget& budget) const {
  std::uint64_t count = size();
  if (const auto& found = table_.periodicity()) {
    result.preperiod = found->preperiod;
    result.period = found->period;
    count = found->computed;
  } else if (windows_ && result.stopped) {
    if (count < windows_->size()) count = std::min<std::uint64_t>(count, table_.values().size());
  } else if (const auto cycle = windows_ ? windows_->period_from(count) : std::nullopt) {
    result.preperiod = to_number(static_cast<Word>(cycle->first));
    result.period = to_number(static_cast<Word>(cycle->length));
    // What the whole table would report, so that the counts do not depend on the method.
    count = table_.check_from(windows_->whole_table_proof(*cycle));
    count = std::min(count, count_.value_or(count));
  }
  result.computed = count;
  if (result.stats) result.stats = stats(count, budget);
  if (result.outcomes || count == 0) return;
  if (windows_) {
    // A period holds no new value.
    const Census all = census(result.period ? windows_->size() : count, budget);
    result.max_grundy = all.largest();
    result.max_at = to_number(static_cast<Word>(all.largest_at));
  } else {
    const std::size_t heap = table_.values().largest(table_size(count));
    result.max_grundy = table_[heap];
    result.max_at = heap;
  }
}

PeriodStats PeriodSearch::stats(std::uint64_t count, Budget& budget) const {
  if (!table_.rules().splits()) {
    PeriodStats found;
    for (std::size_t heap = 0; heap < count; ++heap) found.losing += table_[heap] == 0 ? 1 : 0;
    return found;
  }
  const Census all = census(count, budget);
  if (count == 0) return {};
  const ValueClasses classes = ValueClasses().improved(*table_.rules().octal(), all.counts);
  return {.losing = all.with_value(0),
          .rare = RareHeaps{.mask = classes.mask(),
                            .by_parity = classes.by_parity(),
                            .count = all.rare(classes),
                            .last = last_rare(classes, all, budget)}};
}

std::optional<std::uint64_t> PeriodSearch::last_rare(const ValueClasses& classes, const Census& all,
                                                     Budget& budget) const {
  const ValueTable& values = table_.values();
  std::size_t heap = std::min(values.size(), table_size(all.heaps));
  if (const std::uint64_t rare = all.rare(classes);
      heap < all.heaps && census(heap, budget).rare(classes) < rare) {
    // These are not the classes of the windows, so the counts must tell where the last one is.
    std::uint64_t low = heap;
    for (std::uint64_t high = all.heaps; low + 1 < high;) {
      const std::uint64_t middle = low + (high - low) / 2;
      (census(middle, budget).rare(classes) < rare ? low : high) = middle;
    }
    return low;
  }
  while (heap-- > 0) {
    if (!classes.is_common(values[heap], heap)) return heap;
  }
  return std::nullopt;
}

}  // namespace boyi
