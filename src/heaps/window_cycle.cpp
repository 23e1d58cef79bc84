// The least period and preperiod, from a window that has come back. A window determines all later
// guesses, so those repeat at a distance from a heap on exactly if the windows there are equal.
#include "heaps/window_history.hpp"

namespace boyi {
namespace {

class CycleFinder {
 public:
  CycleFinder(const WindowRule& rule, const WindowHistory& history, Budget& budget)
      : rule_(rule), history_(history), budget_(budget) {}

  /// The least period divides every other.
  std::uint64_t least_period(const Cycle& cycle) const {
    std::uint64_t period = cycle.length;
    for (std::uint64_t rest = period, factor = 2; rest > 1; ++factor) {
      if (factor * factor > rest) factor = rest;
      for (bool divides = true; rest % factor == 0; rest /= factor) {
        divides = divides && repeats(cycle.first, period / factor);
        if (divides) period /= factor;
      }
    }
    return period;
  }

  std::uint64_t least_preperiod(std::uint64_t known, std::uint64_t period) const {
    const auto start = [&](const Milestone& milestone) { return milestone.heap() - rule_.span(); };
    const auto too_early = [&](const Milestone& milestone) {
      return start(milestone) < known && !repeats(start(milestone), period);
    };
    const std::vector<Milestone>& all = history_.milestones();
    const auto inside = std::partition_point(all.begin(), all.end(), too_early);
    if (inside != all.begin()) {
      const std::uint64_t end = inside == all.end() ? known : std::min(known, start(*inside));
      return after_last_difference(start(*(inside - 1)), end, period);
    }
    // The heap before is rare, and so unlike any later one, or else it is heap 0.
    const bool from_zero =
        rule_.first_common() == 1 && rule_.value(replay(period).next(1)[0], period) == 0;
    return from_zero ? 0 : rule_.first_common();
  }

 private:
  Replay replay(std::uint64_t first) const {
    return {rule_, history_.before(first + rule_.span()), first, budget_};
  }

  /// Whether the values repeat at this distance from `first` on.
  bool repeats(std::uint64_t first, std::uint64_t distance) const {
    // With parity in the classes, odd and even common heaps have no value in common.
    if (rule_.classes().by_parity() && distance % 2 == 1) return false;
    return after_last_difference(first, first + rule_.span(), distance) == first;
  }

  /// The least heap in first..end from which all below `end` equal those `distance` later.
  std::uint64_t after_last_difference(std::uint64_t first, std::uint64_t end,
                                      std::uint64_t distance) const {
    Replay early = replay(first);
    Replay late = replay(first + distance);
    while (early.heap() < end) {
      const auto these = early.next(end - early.heap());
      const auto those = late.next(these.size());
      const auto differs = std::mismatch(these.rbegin(), these.rend(), those.rbegin()).first;
      if (differs != these.rend()) first = early.heap() - (differs - these.rbegin());
    }
    return first;
  }

  const WindowRule& rule_;
  const WindowHistory& history_;
  Budget& budget_;
};

}  // namespace

Cycle least_cycle(const WindowRule& rule, const WindowHistory& history, Budget& budget) {
  assert(history.cycle);
  const CycleFinder finder(rule, history, budget);
  const std::uint64_t period = finder.least_period(*history.cycle);
  return {finder.least_preperiod(history.cycle->first, period), period, true};
}

}  // namespace boyi
