#include "heaps/long_run.hpp"

#include <algorithm>

#include "base/phrase.hpp"
#include "base/system.hpp"
#include "boyi/error.hpp"
#include "heaps/checkpoint.hpp"
#include "heaps/window_text.hpp"

namespace boyi {
namespace {

// The pause between saves doubles from the first to the longest.
constexpr double first_save_seconds = 0.5;
constexpr double longest_unsaved_seconds = 60;
/// But it is at least so many times as long as a save takes.
constexpr double work_per_save = 20;

using Pause = std::function<void()>;

void load_or_create(Checkpoint& checkpoint) {
  // Saving at once shows an unwritable path before any work is at stake.
  if (!checkpoint.load()) checkpoint.save();
}

/// Calls `save` in some of the pauses of the work, at a limit and at the end.
void work_and_save(const std::function<void(const Pause&)>& work, const std::function<void()>& save,
                   Budget& budget) {
  double due = first_save_seconds;
  try {
    work([&] {
      const double start = budget.seconds();
      if (start < due) return;
      save();
      const double now = budget.seconds();
      due = now + std::max(std::min(now, longest_unsaved_seconds), work_per_save * (now - start));
    });
  } catch (const LimitError&) {
    save();
    throw;
  }
  save();
}

}  // namespace

void reach_with_checkpoint(HeapTable& table, std::optional<std::size_t> count,
                           const TableOptions& options, Budget& budget) {
  if (options.checkpoint.empty()) return table.reach(count);
  Checkpoint checkpoint(options.checkpoint, table);
  load_or_create(checkpoint);
  std::size_t saved = table.values().size();
  const auto save = [&] {
    if (std::exchange(saved, table.values().size()) != table.values().size()) checkpoint.save();
  };
  work_and_save([&](const Pause& pause) { table.reach(count, pause); }, save, budget);
}

void search_with_checkpoint(PeriodSearch& search, HeapTable& table, const TableOptions& options,
                            Budget& budget) {
  if (options.checkpoint.empty()) return search.run();
  Checkpoint checkpoint(options.checkpoint, table);
  load_or_create(checkpoint);
  if (!checkpoint.windows().empty() && !search.resume(checkpoint.windows()))
    checkpoint.refuse(phrase("is damaged: its windows do not fit its table"));
  std::size_t saved = table.values().size();
  const auto save = [&] {
    bool changed = std::exchange(saved, table.values().size()) != table.values().size();
    if (const WindowRun* windows = search.windows()) {
      std::string text = write_windows(*windows);
      changed = changed || (windows->size() > saved && text != checkpoint.windows());
      checkpoint.set_windows(windows->size(), std::move(text));
    }
    if (changed) checkpoint.save();
  };
  work_and_save([&](const Pause& pause) { search.run(pause); }, save, budget);
}

}  // namespace boyi
