#include "queries/long_run.hpp"

#include <algorithm>
#include <thread>

#include "boyi/error.hpp"
#include "heaps/checkpoint.hpp"

namespace boyi {

void reach_with_checkpoint(HeapTable& table, std::optional<std::size_t> count,
                           const TableOptions& options, Budget& budget) {
  if (options.checkpoint.empty()) return table.reach(count);
  // Saving at once shows an unwritable path before any work is at stake.
  if (!load_checkpoint(options.checkpoint, table)) save_checkpoint(options.checkpoint, table);

  std::size_t saved = table.values().size();
  double due = 0.5;
  const auto save = [&] {
    if (table.values().size() == saved) return;
    const double start = budget.seconds();
    save_checkpoint(options.checkpoint, table);
    saved = table.values().size();
    // At doubling intervals up to a minute, and never for more than a twentieth of the time.
    const double now = budget.seconds();
    due = now + std::max(std::min(now, 60.0), 20 * (now - start));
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
  if (options.threads == 0) throw InputError("--threads must be at least 1");
  return std::min(options.threads, std::max(std::thread::hardware_concurrency(), 2U));
}

}  // namespace boyi
