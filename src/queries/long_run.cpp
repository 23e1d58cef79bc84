#include "queries/long_run.hpp"

#include <algorithm>

#include "base/system.hpp"
#include "base/words.hpp"
#include "boyi/error.hpp"
#include "heaps/checkpoint.hpp"

namespace boyi {
namespace {

// The pause between saves doubles from the first to the longest.
constexpr double first_save_seconds = 0.5;
constexpr double longest_unsaved_seconds = 60;
/// But it is at least so many times as long as a save takes.
constexpr double work_per_save = 20;

}  // namespace

void reach_with_checkpoint(HeapTable& table, std::optional<std::size_t> count,
                           const TableOptions& options, Budget& budget) {
  if (options.checkpoint.empty()) return table.reach(count);
  Checkpoint checkpoint(options.checkpoint, table);
  // Saving at once shows an unwritable path before any work is at stake.
  if (!checkpoint.load()) checkpoint.save();

  std::size_t saved = table.values().size();
  double due = first_save_seconds;
  const auto save = [&] {
    if (table.values().size() == saved) return;
    const double start = budget.seconds();
    checkpoint.save();
    saved = table.values().size();
    const double now = budget.seconds();
    due = now + std::max(std::min(now, longest_unsaved_seconds), work_per_save * (now - start));
  };
  try {
    table.reach(count, [&] {
      if (budget.seconds() >= due) save();
    });
  } catch (const LimitError&) {
    save();
    throw;
  }
  save();
}

unsigned usable_threads(const TableOptions& options) {
  if (options.threads == 0) throw InputError(tr("`threads` must be at least 1"));
  return std::min(options.threads, std::max(processor_count(), 2U));
}

}  // namespace boyi
