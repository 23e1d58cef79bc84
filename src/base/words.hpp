// Words for people, in the language that is in force. The source has the English, and that is the
// key to the catalogue, words/zh.json. tests/words_test.py finds an entry that is missing or idle.
#pragma once

#include <fmt/format.h>

#include "boyi/language.hpp"

namespace boyi {

/// A text with nothing to fill in. Its braces are plain characters.
inline std::string tr(std::string_view english) { return std::string(translated(english)); }

/// As fmt::format. A translation may number its fields, to reorder them or to leave some out.
template <class First, class... Rest>
std::string tr(fmt::format_string<First, Rest...> english, First&& first, Rest&&... rest) {
  const fmt::string_view key = english;
  return fmt::vformat(translated({key.data(), key.size()}), fmt::make_format_args(first, rest...));
}

/// The text as it follows a Chinese word, which a space parts from a formula but not from Chinese.
std::string after_a_word(std::string text);

/// "1 number", "2 numbers". Its entry is "{} number".
std::string plural(std::uint64_t count, std::string_view noun);

/// "heap 2". Its entry is "heap {}".
std::string numbered(std::string_view noun, std::string_view number);

}  // namespace boyi
