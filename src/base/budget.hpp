// Enforces `Limits`. Long work spends from the budget as it goes, and allocates from it.
//
// Work is counted in nanoseconds of a reference machine, by estimate. A step gets an allowance of
// that work, within the allowance of the step round it, so the steps form a tree. Whether a step
// succeeds therefore never depends on how busy the machine is: the clock only stops the whole.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/phrase.hpp"
#include "boyi/error.hpp"
#include "boyi/limits.hpp"

namespace boyi {

/// A vector whose memory counts against a budget: `Counted<int> values(&budget)`.
template <class T>
using Counted = std::pmr::vector<T>;

using Work = std::uint64_t;
inline constexpr Work microsecond = 1000;
inline constexpr Work millisecond = 1000 * microsecond;
inline constexpr Work one_second = 1000 * millisecond;
inline constexpr Work unlimited = ~Work{0} / 2;

class Budget final : public std::pmr::memory_resource {
 public:
  explicit Budget(Limits limits = {}) : limits_(std::move(limits)) {}
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;

  const Limits& limits() const { return limits_; }

  /// Starts the clock anew, for the next answer.
  void restart();

  /// Accounts for work, and looks at the limits now and then.
  void spend(Work work) {
    spent_ += work;
    if (spent_ >= next_check_) check();
  }
  Work spent() const { return spent_; }

  /// Runs a step, and returns why it did not finish: it used up its allowance, or met a limit of
  /// memory or size. If the time or an outer allowance runs out, that is thrown on.
  template <class Step>
  std::optional<LimitError> failure_within(Work allowance, const Step& step) {
    try {
      const Ceiling ceiling(*this, allowance);
      step();
      return std::nullopt;
    } catch (const LimitError& error) {
      const bool is_late = error.cause() == LimitError::Cause::time && is_past_time();
      if (is_late || error.cause() == LimitError::Cause::stop) throw;
      check();
      return error;
    }
  }

  /// The same, and returns whether it finished.
  template <class Step>
  bool within(Work allowance, const Step& step) {
    return !failure_within(allowance, step);
  }

  /// The allowance, enlarged for a user who grants more time than usual.
  Work scaled(Work allowance) const;

  /// Records how far the work has come, for progress and for the message at a limit.
  void reached(std::string_view unit, std::uint64_t done,
               std::optional<std::uint64_t> total = std::nullopt) {
    progress_.unit = unit;
    progress_.done = done;
    progress_.total = total;
  }

  /// Throws LimitError if the time or the allowance is up, or a stop was requested.
  void check();

  /// Throws LimitError if so much work is plainly more than the time allows.
  void require_work(double work) const;

  /// Whether so many more bytes are within the limit; `require_memory` throws LimitError if not.
  bool has_memory(double bytes) const {
    return static_cast<double>(memory_) + bytes <= static_cast<double>(limits_.max_memory);
  }
  void require_memory(double bytes) const;

  /// Accounts for memory that comes from elsewhere. `charge` throws like `require_memory`.
  void charge(std::size_t bytes) {
    require_memory(static_cast<double>(bytes));
    memory_ += bytes;
  }
  void refund(std::size_t bytes) {
    assert(bytes <= memory_);
    memory_ -= bytes;
  }

  /// The time spent on this answer. It may decide when to report or to save, never what to try.
  double seconds();

 private:
  /// Long beside reading the clock, and short beside a person's patience.
  static constexpr Work work_between_checks = 64 * microsecond;

  class Ceiling {
   public:
    Ceiling(Budget& budget, Work allowance) : budget_(budget), outer_(budget.ceiling_) {
      budget.ceiling_ = std::min(outer_, budget.spent_ + std::min(allowance, unlimited));
      budget.next_check_ = std::min(budget.next_check_, budget.ceiling_);
    }
    Ceiling(const Ceiling&) = delete;
    Ceiling& operator=(const Ceiling&) = delete;
    ~Ceiling() { budget_.ceiling_ = outer_; }

   private:
    Budget& budget_;
    Work outer_;
  };

  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
  Phrase how_far() const;
  bool is_interrupted();
  bool is_past_time() const {
    return limits_.max_seconds && progress_.seconds > *limits_.max_seconds;
  }

  Limits limits_;
  std::optional<double> start_;  // Set at the first check: quick answers need no clock.
  double next_report_ = 0;
  double next_poll_ = 0;  // By the clock itself, so that many short answers put it off no further.
  Work spent_ = 0;
  Work next_check_ = work_between_checks;
  Work ceiling_ = unlimited;
  std::uint64_t memory_ = 0;
  Progress progress_;
};

}  // namespace boyi
