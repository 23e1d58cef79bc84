// The guesses of the window method, in a buffer that slides along the heaps.
#pragma once

#include "heaps/window_rule.hpp"

namespace boyi {

/// Guesses and checks go by so many heaps: they stay in the cache, and are worth a thread's while.
inline constexpr std::size_t guess_step = 1 << 15;

class WindowGuesses {
 public:
  /// Starts from `window`, the indexes of at least `rule.span()` common heaps just before `heap`.
  /// Up to `kept` heaps stay readable before those that were last guessed.
  WindowGuesses(const WindowRule& rule, std::uint64_t heap, std::span<const std::uint8_t> window,
                std::size_t kept, Budget& budget);

  static double bytes_for(std::size_t kept) { return static_cast<double>(room_for(kept)); }

  /// The first heap that has no guess yet.
  std::uint64_t end() const { return end_; }

  const std::uint8_t* at(std::uint64_t heap) const {
    assert(heap >= first_);
    return row_.data() + (heap - first_);
  }

  /// Guesses all heaps below `heap`, and perhaps a few more. What `at` returned is then void.
  void extend(std::uint64_t heap);

  // The two halves of one step of `extend`. The second throws nothing and moves nothing, so one
  // thread may run it while another reads.
  void prepare_step();
  void step_towards(std::uint64_t heap);

 private:
  static std::size_t room_for(std::size_t kept) { return kept + kept / 4 + 4 * guess_step; }
  unsigned suitable_groups() const;

  Budget* budget_;
  std::size_t kept_;
  Counted<std::uint8_t> row_;
  std::uint64_t first_;  // The heap at the start of the row.
  std::uint64_t end_;
  GuessPlan plan_;
  std::size_t slow_ = 0;  // The guesses of the last step that the plan did not make quick.
};

}  // namespace boyi
