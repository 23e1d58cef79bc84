// A stream of text as users save it: UTF-8 or UTF-16, with LF, CRLF or CR.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "boyi/batch.hpp"

namespace boyi {

class TextInput {
 public:
  static constexpr std::size_t max_line = std::size_t{64} << 20;
  /// So many bytes round `buffered()` are readable.
  static constexpr std::size_t padding = 64;

  explicit TextInput(Reader read);

  /// The next line without its ending, valid until the next call.
  /// Throws InputError if it is longer than `max_line`.
  std::optional<std::string_view> next_line();

  /// Likewise, the next stretch between blanks and line endings.
  std::optional<std::string_view> next_word();

  /// The number, from 1, of the line that holds what was last returned.
  std::size_t line_number() const { return line_number_; }

  /// For a reader that has looked ahead.
  void set_line_number(std::size_t line) { line_number_ = line; }

  /// What has arrived and was not yet returned. Nothing is read.
  std::string_view buffered();

  /// How long that is, give or take a line feed. It may be asked while the reader is called.
  std::size_t pending() const { return end_ - begin_; }

  /// Drops the front of `buffered()`, which holds so many line feeds.
  void consume(std::size_t bytes, std::size_t line_feeds) {
    begin_ += bytes;
    lines_passed_ += line_feeds;
  }

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };

  template <class IsEnd>
  std::optional<std::string_view> read_until(IsEnd is_end);
  bool refill();
  void detect_encoding();
  void decode_utf16();

  Reader read_;
  Encoding encoding_ = Encoding::unknown;
  std::string buffer_;
  std::string undecoded_;
  std::size_t begin_ = padding;
  std::size_t end_ = padding;
  std::size_t lines_passed_ = 0;
  std::size_t line_number_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

/// Reads from memory, which must outlive the reader.
Reader text_reader(std::string_view text);

}  // namespace boyi
