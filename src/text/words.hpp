// Words for people, in the language that is in force. The source has the English, and that is the
// key to the catalogue, words/zh.json. tests/words_test.py finds an entry that is missing or idle.
#pragma once

#include <fmt/format.h>

#include "base/phrase.hpp"
#include "boyi/language.hpp"

/// From this folder on, a Phrase may stand wherever a text is formatted.
template <>
struct fmt::formatter<boyi::Phrase> : fmt::formatter<fmt::string_view> {
  template <class Context>
  auto format(const boyi::Phrase& words, Context& context) const {
    return fmt::formatter<fmt::string_view>::format(words.spelled(), context);
  }
};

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
inline std::string after_a_word(const std::string& text) {
  return after_a_word(Phrase(text)).spelled();
}

/// "1 number", "2 numbers". Its entry is "{} number".
inline std::string plural(std::uint64_t count, std::string_view noun) {
  return plural_phrase(count, noun).spelled();
}

/// "heap 2". Its entry is "heap {}".
inline std::string numbered(std::string_view noun, const Phrase& number) {
  return numbered_phrase(noun, number).spelled();
}

}  // namespace boyi
