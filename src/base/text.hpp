// Small tools for the text that users type, and for the messages that quote it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/phrase.hpp"

namespace boyi {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
inline bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\v' || c == '\f'; }
inline bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

bool all_digits(std::string_view text);
std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);

/// The trimmed pieces between separators. Empty text has none.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The length of the UTF-8 character that starts `text`, which goes to `code`; 0 if it is invalid.
std::size_t decode_utf8(std::string_view text, char32_t& code);

/// Turns full-width digits and punctuation (in UTF-8 or GBK), typographic quotes, dashes and spaces
/// into ASCII, and drops invisible marks. Other characters stay.
std::string plain_text(std::string_view text);

/// The text with control characters and invalid bytes spelled out, so that a terminal shows them.
std::string printable(std::string_view text);

/// Printable text in quotes for a message, cut short if it is long.
std::string quote(std::string_view text);

/// "; did you mean 'x'?" for the nearest of `names`, or nothing if none is near.
Phrase suggestion(std::string_view word, const std::vector<std::string>& names);

}  // namespace boyi
