// What `batch` and `judge` share: input, the fast scan of it, and output that is never held back.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/budget.hpp"
#include "input/text_input.hpp"
#include "kernels/scan_numbers.hpp"

namespace boyi {

class LineStream {
 public:
  /// A long line or word must fit in the budget's memory.
  LineStream(const Streams& streams, const Budget& budget);

  TextInput& input() { return input_; }

  /// Scans what has arrived. Where scans keep finding nothing to use, they are tried less often,
  /// and the result is null.
  const NumberScan* scan(char separator);

  /// Drops the first bytes of the text last scanned.
  void consume_scanned(std::size_t bytes);

  void write(std::string_view text);
  void write_line(std::string_view line);

  /// Writes a line for each verdict: `first` for 1 and `second` for 0.
  void write_verdicts(std::span<const std::uint8_t> wins, std::string_view first,
                      std::string_view second);

  void note(const std::string& text);

  /// Runs `work`, then writes what is left. An error gains the number of its line, and its text
  /// from `current`.
  void run(const std::function<void()>& work, const std::string_view& current);

 private:
  void flush();

  const Streams& streams_;
  TextInput input_;
  std::string output_;
  std::unique_ptr<NumberScan> scan_ = std::make_unique<NumberScan>();
  std::size_t pause_ = 0;
  std::size_t next_pause_ = 0;
};

}  // namespace boyi
