// The search for the period of a one-heap game: in its table, and in windows while they serve.
#pragma once

#include "boyi/table.hpp"
#include "heaps/heap_table.hpp"
#include "heaps/window_run.hpp"

namespace boyi {

/// These affect time and memory, and no value.
struct WindowOptions {
  /// A shorter table is too cheap to replace, and its rare heaps have seldom ended.
  std::size_t least_table = 1 << 18;
  /// The rare heaps count as ended when the table is so many times as long as a window. The windows
  /// and their milestones then take about the memory that the table did.
  std::size_t table_per_window = 32;
  /// A table that need grow by no more than this factor, and has the room, does so.
  std::size_t least_gain = 3;
  /// Where to look for smaller parts at first. 0.106 needs about 10,000 in its first 10^9 heaps.
  std::size_t depth = 1 << 15;
};

class PeriodSearch {
 public:
  /// Goes as far as `count` heaps, if there is one. The table must outlive the search.
  PeriodSearch(HeapTable& table, std::optional<std::uint64_t> count, Budget& budget,
               unsigned threads = 1, const WindowOptions& options = {});

  /// Null while the table holds all values.
  const WindowRun* windows() const { return windows_ ? &*windows_ : nullptr; }

  /// Goes on from `write_windows`. Returns false if the text is not that of a run on this table.
  bool resume(std::string_view windows);

  /// Works until the count or a proof. `pause` is called now and then, when both the table and the
  /// windows are sound; so they are after a LimitError.
  void run(const std::function<void()>& pause = {});

  /// Fills in what has been found. That may take work from `budget`, though seldom if the result
  /// is marked as stopped.
  void report(Period& result, Budget& budget) const;

 private:
  std::optional<std::size_t> table_count() const;
  bool is_near_the_end() const;
  void try_windows();
  bool run_windows(const std::function<void()>& pause);
  bool table_fits() const;
  std::uint64_t size() const;
  Census census(std::uint64_t count, Budget& budget) const;
  PeriodStats stats(std::uint64_t count, Budget& budget) const;
  std::optional<std::uint64_t> last_rare(const ValueClasses& classes, const Census& all,
                                         Budget& budget) const;

  HeapTable& table_;
  std::optional<std::uint64_t> count_;
  Budget& budget_;
  unsigned threads_;
  WindowOptions options_;
  std::optional<std::size_t> next_try_;  // The size of table at which windows are next considered.
  std::optional<WindowRun> windows_;
};

}  // namespace boyi
