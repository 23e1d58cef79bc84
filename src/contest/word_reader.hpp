// The words of a stream, between any white space. Clean text comes from the vector scan, and
// anything else through the reader of positions.
#pragma once

#include <deque>

#include "base/budget.hpp"
#include "base/numbers.hpp"
#include "contest/line_stream.hpp"

namespace boyi {

class WordReader {
 public:
  WordReader(LineStream& stream, Budget& budget) : stream_(stream), budget_(budget) {}

  /// The numbers that are scanned and not yet taken. There may be none.
  std::span<const std::uint64_t> scanned() const {
    return ahead_.empty() ? scanned_ : scanned_.first(0);
  }
  void drop_scanned(std::size_t count) {
    scanned_ = scanned_.subspan(count);
    count_ += count;
  }

  bool at_end() { return scanned_.empty() && !look_ahead(1); }
  /// Takes these words, if they are next.
  bool accept(const std::vector<std::string>& words);
  /// Throws InputError, which says that `name` was expected, if the next word is no number.
  Number number(std::string_view name);
  void skip();

  std::size_t count() const { return count_; }
  /// Makes the stream's line, and `shown`, those of the last word taken.
  void locate();
  const std::string_view& shown() const { return shown_; }

 private:
  struct Ahead {
    std::string text;
    std::size_t line = 0;
  };

  /// Whether so many words are in hand. Unless one is wanted and is scanned, they are in `ahead_`.
  bool look_ahead(std::size_t count);
  void leave_scan(std::size_t taken);
  bool take_text();

  LineStream& stream_;
  Budget& budget_;
  const NumberScan* scan_ = nullptr;
  std::span<const std::uint64_t> scanned_;
  std::deque<Ahead> ahead_;
  Ahead last_;
  std::string_view shown_;
  std::size_t count_ = 0;
  Position numbers_;
};

}  // namespace boyi
