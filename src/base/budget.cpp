#include "base/budget.hpp"

#include <fmt/format.h>

#include "boyi/error.hpp"

namespace boyi {

void Budget::restart() {
  start_.reset();
  next_report_ = 0;
  unchecked_ = 0;
  progress_ = {};
}

double Budget::seconds() {
  const Clock::time_point now = Clock::now();
  if (!start_) start_ = now;
  return std::chrono::duration<double>(now - *start_).count();
}

void Budget::check() {
  constexpr double seconds_between_reports = 0.25;
  unchecked_ = 0;
  progress_.seconds = seconds();
  if (limits_.stop.stop_requested()) throw LimitError("stopped" + how_far());
  if (limits_.max_seconds && progress_.seconds > *limits_.max_seconds) {
    throw LimitError(fmt::format("no answer within {:.4g} seconds{}; --max-seconds goes further",
                                 *limits_.max_seconds, how_far()));
  }
  if (progress_.seconds >= next_report_ + seconds_between_reports) {
    next_report_ = progress_.seconds;
    if (limits_.progress && !progress_.unit.empty()) limits_.progress(progress_);
  }
}

void Budget::require_memory(double bytes) const {
  const auto most = static_cast<double>(limits_.max_memory);
  if (static_cast<double>(memory_) + bytes > most) {
    throw LimitError(
        fmt::format("no answer within {:.6g} MB of memory{}; --max-memory goes further",
                    most / (1 << 20), how_far()));
  }
}

std::string Budget::how_far() const {
  if (progress_.unit.empty()) return "";
  return fmt::format(", after {} {}", progress_.done, progress_.unit);
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
  require_memory(static_cast<double>(bytes));
  void* memory = std::pmr::new_delete_resource()->allocate(bytes, alignment);
  memory_ += bytes;
  return memory;
}

void Budget::do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) {
  std::pmr::new_delete_resource()->deallocate(memory, bytes, alignment);
  memory_ -= bytes;
}

}  // namespace boyi
