// What a run in windows remembers of its past: enough to work any part of it out again, and to see
// that a window has come back.
#pragma once

#include <bitset>

#include "heaps/census.hpp"
#include "heaps/window_guesses.hpp"

namespace boyi {

struct Milestone {
  std::uint64_t heap() const { return census.heaps; }

  Census census;                 ///< Of all heaps before it.
  Counted<std::uint8_t> window;  ///< The indexes of the last `span` of them.
};

/// The guesses from heap `first` on are those from `first + length` on.
struct Cycle {
  std::uint64_t first = 0;
  std::uint64_t length = 0;
  bool least = false;  ///< They are the preperiod and the period of the values.
};

/// The first milestone has the first window of common heaps. The others lie at the multiples of a
/// spacing, which doubles whenever there would be too many. Of any run of windows that is as long
/// as the spacing, and a period further on, one equals a milestone's. So it is enough to look at
/// some such runs, and a period of any length is seen soon after its first repetition.
class WindowHistory {
 public:
  /// Covers the first `count` heaps of the table. Only a `periodic` game is searched for a cycle.
  WindowHistory(const WindowRule& rule, bool periodic, const ValueTable& table, std::size_t count,
                Budget& budget);
  /// As it was saved.
  WindowHistory(const WindowRule& rule, bool periodic, std::vector<Milestone> milestones,
                Census census, Budget& budget);

  /// Of all heaps so far.
  const Census& census() const { return census_; }
  const std::vector<Milestone>& milestones() const { return milestones_; }

  /// Adds the next heaps. A window's indexes must lie before theirs.
  void add(std::span<const std::uint8_t> indexes);

  /// The last milestone that is not beyond `heap`, or else the first.
  const Milestone& before(std::uint64_t heap) const;

  std::optional<Cycle> cycle;

 private:
  std::uint64_t spacing() const;
  void add_milestone(const std::uint8_t* end);
  void hash_milestones();
  void look_for_cycle(std::span<const std::uint8_t> indexes);

  static constexpr int filter_bits = 16;

  const WindowRule& rule_;
  bool periodic_;
  Budget& budget_;
  std::vector<Milestone> milestones_;
  Census census_;
  std::vector<std::uint64_t> hashes_;     // Of the milestones' windows.
  std::bitset<1 << filter_bits> filter_;  // The top bits of those.
};

/// Reads the indexes of common heaps in order, by guessing them again from a milestone.
class Replay {
 public:
  Replay(const WindowRule& rule, const Milestone& start, std::uint64_t first, Budget& budget)
      : guesses_(rule, start.heap(), start.window, rule.span() + guess_step, budget), heap_(first) {
    assert(first + rule.span() >= start.heap());
  }

  std::uint64_t heap() const { return heap_; }

  /// The next `count` indexes, but at most `guess_step`. They last until the next call.
  std::span<const std::uint8_t> next(std::uint64_t count) {
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(count, guess_step));
    guesses_.extend(heap_ + size);
    return {guesses_.at(std::exchange(heap_, heap_ + size)), size};
  }

 private:
  WindowGuesses guesses_;
  std::uint64_t heap_;
};

/// The least form of the history's cycle. It costs a few percent of the guesses so far.
Cycle least_cycle(const WindowRule& rule, const WindowHistory& history, Budget& budget);

}  // namespace boyi
