// One call into the library. It runs without the GIL, and takes it back only to look for signals,
// to report progress, or to run a game's function. A function keeps the GIL until the next look for
// signals: to hand it back after each position would cost a wait whenever another thread is busy.
#pragma once

#include <exception>
#include <functional>

#include "convert.hpp"

namespace boyi::python {

class Call {
 public:
  /// Within the default limits.
  Call() : limits_{.progress = report, .interrupted = is_interrupted} {}
  /// `keywords` are those of `boyi.Limits`, and must outlive the call.
  explicit Call(const nb::dict& keywords, std::optional<double> seconds = Limits().max_seconds);

  /// They serve any later call too, so a solver may keep them.
  const Limits& limits() const { return limits_; }

  /// Runs the work, which must not touch Python. An exception from a signal handler or a callback
  /// stops it as a stop token would, and is then thrown in place of whatever it made of that.
  void run(const std::function<void()>& work);

  template <class Work>
  auto result_of(const Work& work) {
    std::optional<decltype(work())> result;
    run([&] { result.emplace(work()); });
    return std::move(*result);
  }

  /// From within the work: runs a step with the GIL. Its exceptions pass through the library.
  static void in_python(const std::function<void()>& step);

 private:
  static bool is_interrupted();
  static void report(const Progress& progress);
  static void trace(std::string_view line);
  static void warn(std::string_view conjecture);
  /// Runs a step with the GIL, and keeps its exception for later.
  void tell(const std::function<void()>& step);

  void take_gil();
  void release_gil();

  Limits limits_;
  nb::handle progress_;
  nb::handle trace_;
  PyThreadState* released_ = nullptr;
  bool is_in_python_ = false;
  std::exception_ptr pending_;
};

/// Of the words that later calls make, in any thread.
void set_language(Language language);

/// Makes the library's exceptions those of the package.
void translate_errors();

}  // namespace boyi::python
