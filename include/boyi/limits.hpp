// How much one answer may cost, and how to watch and stop the work.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>

namespace boyi {

struct Progress {
  std::string_view unit;  ///< What is being counted, in the plural: "positions", "heaps".
  std::uint64_t done = 0;
  std::optional<std::uint64_t> total;
  double seconds = 0;  ///< Since the question was asked.
};

/// Work that passes a limit, or is stopped, throws LimitError.
struct Limits {
  std::optional<double> max_seconds = 30;             ///< For each answer.
  std::uint64_t max_memory = std::uint64_t{4} << 30;  ///< Bytes, for tables and searches.
  std::stop_token stop;
  std::function<void(const Progress&)> progress;  ///< Called a few times a second on long work.
  /// If set, a conjecture may answer where search and proof cannot. It is told what is conjectured.
  std::function<void(std::string_view conjecture)> guess;
  /// For a stop that has to be looked for. Long work asks some ten times a second, on the caller's
  /// thread, and takes true as it takes `stop`.
  std::function<bool()> interrupted;
  /// If set, it is told how an answer is sought, a line at a time: the goal, each method tried with
  /// its work and its result, and the fact used. The lines are for people, and may change.
  std::function<void(std::string_view line)> trace;
};

}  // namespace boyi
