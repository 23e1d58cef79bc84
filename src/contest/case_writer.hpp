// The line of output for each case of a stream.
#pragma once

#include "contest/layout.hpp"
#include "contest/line_stream.hpp"

namespace boyi {

class CaseWriter {
 public:
  CaseWriter(const BatchOptions& options, LineStream& stream);

  /// Whether the line is the word for the verdict, and no more.
  bool is_plain() const { return !options_.json && !options_.print; }
  /// If it says more of the case than its verdict: what the answer must have.
  const std::optional<SolveOptions>& wanted() const { return solve_; }
  /// The memory that the line of these parts will take.
  double bytes_to_write(const std::vector<Part>& parts) const;

  void say(Player winner);
  /// For plain lines: 1 where the first player wins, and 0 where the second does.
  void say_all(std::span<const std::uint8_t> wins);
  void write(const Answer& answer);

 private:
  void write_line(Player winner, const Answer& answer);

  const BatchOptions& options_;
  LineStream& stream_;
  std::vector<Printed> pieces_;
  std::optional<SolveOptions> solve_;
  std::size_t count_ = 0;
  std::string line_;
};

}  // namespace boyi
