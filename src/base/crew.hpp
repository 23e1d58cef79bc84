// Threads that share short rounds of numbered tasks.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>
#include <vector>

namespace boyi {

/// A round lasts microseconds, so the helpers spin between rounds, and doze only in a long pause.
class Crew {
 public:
  /// The calling thread is one of `threads`. `task` must not throw.
  Crew(unsigned threads, std::function<void(unsigned)> task) : task_(std::move(task)) {
    for (unsigned i = 1; i < threads; ++i) {
      helpers_.emplace_back([this](const std::stop_token& stop) {
        for (std::size_t idle = 0; !stop.stop_requested();) {
          if (work()) {
            idle = 0;
          } else if (++idle > 2 * spins) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
          } else if (idle > spins) {
            std::this_thread::yield();
          }
        }
      });
    }
  }

  /// Starts tasks 0..count-1. The last round must be finished.
  void start(unsigned count) {
    unfinished_ = static_cast<int>(count);
    unclaimed_ = static_cast<int>(count);
  }

  /// Takes the tasks that are left, and waits for the others.
  void finish() {
    for (std::size_t idle = 0; unfinished_ > 0;) {
      if (!work() && ++idle > spins) std::this_thread::yield();
    }
  }

 private:
  static constexpr std::size_t spins = 20'000;

  bool work() {
    int left = unclaimed_;
    while (left > 0 && !unclaimed_.compare_exchange_weak(left, left - 1)) {
    }
    if (left == 0) return false;
    task_(static_cast<unsigned>(left - 1));
    --unfinished_;
    return true;
  }

  std::function<void(unsigned)> task_;
  alignas(64) std::atomic<int> unclaimed_ = 0;
  std::atomic<int> unfinished_ = 0;
  alignas(64) std::vector<std::jthread> helpers_;  // Last, so that they end first.
};

}  // namespace boyi
