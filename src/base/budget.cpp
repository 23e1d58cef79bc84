#include "base/budget.hpp"

#include <fmt/format.h>

#include <chrono>

#include "base/pages.hpp"
#include "base/phrase.hpp"

namespace boyi {
namespace {

using Cause = LimitError::Cause;

/// Work beyond a day is no reason to suggest more time.
constexpr double longest_useful_seconds = 86'400;

}  // namespace

void Budget::restart() {
  start_.reset();
  next_report_ = 0;
  next_check_ = std::min(spent_ + work_between_checks, ceiling_);
  progress_ = {};
}

double Budget::seconds() {
  const double now =
      std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
  if (!start_) start_ = now;
  return now - *start_;
}

Work Budget::scaled(Work allowance) const {
  const double usual = *Limits().max_seconds;
  const double granted = limits_.max_seconds.value_or(usual);
  const double factor = std::clamp(granted, usual, longest_useful_seconds) / usual;
  return static_cast<Work>(factor * static_cast<double>(allowance));
}

bool Budget::is_interrupted() {
  constexpr double seconds_between_polls = 0.1;
  const double now = *start_ + progress_.seconds;
  if (!limits_.interrupted || now < next_poll_) return false;
  if (limits_.interrupted()) return true;
  next_poll_ = now + seconds_between_polls;
  return false;
}

void Budget::check() {
  constexpr double seconds_between_reports = 0.25;
  next_check_ = std::min(spent_ + work_between_checks, ceiling_);
  progress_.seconds = seconds();
  if (limits_.stop.stop_requested() || is_interrupted())
    throw LimitError(phrase("stopped{}", how_far()), Cause::stop);
  if (is_past_time()) {
    throw LimitError(phrase("no answer within {} seconds{}; `max_seconds` goes further",
                            fmt::format("{:.4g}", *limits_.max_seconds), how_far()),
                     Cause::time);
  }
  if (spent_ >= ceiling_) throw LimitError(phrase("this takes too much work"), Cause::time);
  if (progress_.seconds >= next_report_ + seconds_between_reports) {
    next_report_ = progress_.seconds;
    if (limits_.progress && !progress_.unit.empty()) limits_.progress(progress_);
  }
}

void Budget::require_work(double work) const {
  constexpr double margin = 3;  // Estimates of work are this rough, and machines differ.
  const double needed = work / one_second;
  if (!limits_.max_seconds || needed <= margin * *limits_.max_seconds) return;
  if (needed > longest_useful_seconds)
    throw LimitError(
        phrase("that is far beyond search, and no closed form or proved pattern answers it"));
  throw LimitError(
      phrase("no answer within {} seconds, as it would take {} or more; "
             "`max_seconds` goes further",
             fmt::format("{:.4g}", *limits_.max_seconds), fmt::format("{:.0f}", needed)),
      Cause::time);
}

void Budget::require_memory(double bytes) const {
  if (has_memory(bytes)) return;
  throw LimitError(
      phrase("no answer within {} MB of memory{}; `max_memory` goes further",
             fmt::format("{:.6g}", static_cast<double>(limits_.max_memory) / (1 << 20)), how_far()),
      Cause::memory);
}

Phrase Budget::how_far() const {
  if (progress_.unit.empty()) return "";
  return phrase(", after {} {}", progress_.done, phrase(progress_.unit));
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
  require_memory(static_cast<double>(bytes));
  void* memory = std::pmr::new_delete_resource()->allocate(bytes, alignment);
  // In small pages, a table this large spends much of its time on faults and on finding its pages.
  constexpr std::size_t large_table = 4 << 20;
  if (bytes >= large_table) prefer_large_pages(memory, bytes);
  memory_ += bytes;
  return memory;
}

void Budget::do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) {
  std::pmr::new_delete_resource()->deallocate(memory, bytes, alignment);
  refund(bytes);
}

}  // namespace boyi
