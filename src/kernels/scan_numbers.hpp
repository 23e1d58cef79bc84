// Reads the numbers of clean text, many at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace boyi {

/// As `separator`: numbers stand between any spaces and tabs, and lines do not matter.
inline constexpr char any_blanks = 0;

/// The numbers in the longest clean prefix of some text. Clean text consists of
///  - numbers of up to 19 digits,
///  - LF and CRLF,
///  - the separator, if a digit follows it. After a comma a number has no leading zero, as that is
///    how grouped digits look (1,000).
/// A number counts once the byte after it is in the prefix.
struct NumberScan {
  static constexpr std::size_t max_text = 8192;
  static constexpr std::size_t capacity = max_text / 2 + 64;
  /// So many bytes before and after the text must be readable. It does not start in mid-number.
  static constexpr std::size_t padding = 64;

  std::size_t length = 0;  ///< Of the prefix.
  std::size_t count = 0;
  std::size_t line_feeds = 0;
  std::size_t line_ends = 0;  ///< The count of numbers that end a line.
  alignas(64) std::array<std::uint64_t, capacity> values{};
  alignas(64) std::array<std::uint64_t, capacity> scratch{};
  std::array<std::uint32_t, capacity> ends{};  ///< The place of the byte after each number.
};

/// `text` has at most `NumberScan::max_text` bytes. `separator` is ' ', '\t', ',', ';' or
/// `any_blanks`.
void scan_numbers(std::string_view text, char separator, NumberScan& scan);
void scan_numbers_scalar(std::string_view text, char separator, NumberScan& scan);

}  // namespace boyi
