// The window method: the values of a game that splits, in constant memory.
//
// Once all rare heaps are known, they give every option with a common value, and the least common
// value that is no option is the *guess* for a heap. The guess is right if each rare value below it
// is an option too, which the *check* shows by finding a split with a small part. Both need only
// the first heaps and the last. docs/periods.md has the argument that this proves a period.
#pragma once

#include <functional>

#include "heaps/window_check.hpp"
#include "heaps/window_history.hpp"

namespace boyi {

/// All that a run needs to go on from where it was, beside the table that it started from.
struct WindowState {
  unsigned mask = 0;
  bool by_parity = false;
  std::size_t start = 0;  ///< The count of heaps that came from the table.
  std::vector<Milestone> milestones;
  /// All heaps so far. Its window is as long as the checks have needed.
  Milestone last;
  std::optional<Cycle> cycle;
};

class WindowRun {
 public:
  /// Goes on from the end of the table, which must outlive the run and be over twice as long as the
  /// rule's span. At first the smaller part of a split is below `depth`, or the first common heap.
  WindowRun(const Octal& octal, const WindowRule& rule, const ValueTable& table, std::size_t depth,
            Budget& budget);
  /// The state must fit the table: see `fits`.
  WindowRun(const Octal& octal, WindowState state, const ValueTable& table, Budget& budget);
  WindowRun(const WindowRun&) = delete;
  WindowRun& operator=(const WindowRun&) = delete;

  /// Whether the parts of a state have the sizes and the order that a run on this table gives them.
  static bool fits(const WindowState& state, const Octal& octal, const ValueTable& table);

  /// The count of heaps whose values are exact.
  std::uint64_t size() const { return history_.census().heaps; }

  /// Works until there are `count` heaps or a period is proved, and calls `pause` now and then.
  /// Returns false if no window that is possible decides heap `size()`. The run is sound after an
  /// exception.
  bool reach(std::optional<std::uint64_t> count, unsigned threads,
             const std::function<void()>& pause);

  /// The least preperiod and period, if the first `count` heaps prove them.
  std::optional<Cycle> period_from(std::uint64_t count) const;
  /// The count of values from which the theorem of Guy and Smith gives a period.
  std::uint64_t whole_table_proof(const Cycle& cycle) const;

  /// Of the first `count` heaps. Beyond `size()` there must be a proved period. Only `size()`
  /// itself, and a count within the table, cost no guesses.
  Census census(std::uint64_t count, Budget& budget) const;

  /// Adds the run's values to its table.
  void fill(ValueTable& table) const;

  // The parts of a `WindowState`.
  const ValueClasses& classes() const { return rule_.classes(); }
  std::size_t start() const { return start_; }
  const WindowHistory& history() const { return history_; }
  std::span<const std::uint8_t> window() const;

 private:
  void open(std::span<const std::uint8_t> window);
  Replay replay(std::uint64_t first) const;
  Counted<std::uint8_t> indexes(std::uint64_t first, std::size_t count) const;
  std::uint64_t proof_size(const Cycle& cycle) const;
  Census repeated_census(std::uint64_t count, Budget& budget) const;
  bool make_guess_common();
  bool widen();

  const ValueTable& table_;
  Budget& budget_;
  std::size_t start_;
  WindowRule rule_;
  WindowHistory history_;
  std::size_t depth_ = 0;  // The smaller parts that have decided heaps are all below this.
  std::optional<WindowCheck> check_;
  std::optional<WindowGuesses> guesses_;
};

}  // namespace boyi
