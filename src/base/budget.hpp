// Enforces `Limits`. Long work spends from the budget as it goes, and allocates from it.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <string>
#include <vector>

#include "boyi/limits.hpp"

namespace boyi {

/// A vector whose memory counts against a budget: `Counted<int> values(&budget)`.
template <class T>
using Counted = std::pmr::vector<T>;

class Budget final : public std::pmr::memory_resource {
 public:
  explicit Budget(Limits limits = {}) : limits_(std::move(limits)) {}
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;

  const Limits& limits() const { return limits_; }

  /// Starts the clock anew, for the next answer.
  void restart();

  /// Accounts for about this many nanoseconds of work, and looks at the clock now and then.
  void spend(std::uint64_t work) {
    unchecked_ += work;
    if (unchecked_ >= work_between_checks) check();
  }

  /// Records how far the work has come, for progress and for the message at a limit.
  void reached(std::string_view unit, std::uint64_t done,
               std::optional<std::uint64_t> total = std::nullopt) {
    progress_.unit = unit;
    progress_.done = done;
    progress_.total = total;
  }

  /// Throws LimitError if the time is up or a stop was requested.
  void check();

  /// Throws LimitError if this many more bytes would pass the limit.
  void require_memory(double bytes) const;

  /// Accounts for memory that comes from elsewhere. `charge` throws like `require_memory`.
  void charge(std::size_t bytes) {
    require_memory(static_cast<double>(bytes));
    memory_ += bytes;
  }
  void refund(std::size_t bytes) { memory_ -= bytes; }

  /// The time spent on this answer.
  double seconds();

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t work_between_checks = 1 << 16;

  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  std::string how_far() const;

  Limits limits_;
  std::optional<Clock::time_point> start_;  // Set at the first check: quick answers need no clock.
  double next_report_ = 0;
  std::uint64_t unchecked_ = 0;
  std::uint64_t memory_ = 0;
  Progress progress_;
};

}  // namespace boyi
