// The line of output for each case of a stream.
#pragma once

#include "contest/layout.hpp"
#include "contest/line_stream.hpp"
#include "queries/planner.hpp"

namespace boyi {

class CaseWriter {
 public:
  CaseWriter(const BatchOptions& options, LineStream& stream);

  /// Whether the line is the word for the verdict, and no more.
  bool is_plain() const { return !options_.json && !options_.print; }
  /// Whether it says more of the case than that.
  bool needs_answer() const { return solve_.has_value(); }
  std::size_t count() const { return count_; }

  void say(Outcome outcome);
  /// For plain lines: 1 where the first player wins, and 0 where the second does.
  void say_all(std::span<const std::uint8_t> wins);
  /// The parts are complete. There may be none.
  void answer(std::vector<Part> parts, bool misere, Planner& planner);

 private:
  void write(Outcome outcome, const Answer& answer);

  const BatchOptions& options_;
  LineStream& stream_;
  std::vector<Printed> pieces_;
  std::optional<SolveOptions> solve_;
  std::size_t count_ = 0;
  std::string line_;
};

}  // namespace boyi
