#include "base/text.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cassert>
#include <numeric>
#include <optional>

#include "boyi/language.hpp"

namespace boyi {
namespace {

/// What a character stands for in ASCII: nothing for an invisible mark, nullopt for itself.
std::optional<std::string> ascii_form(char32_t code) {
  if (code >= 0xFF01 && code <= 0xFF5E) return std::string(1, static_cast<char>(code - 0xFEE0));
  if (code >= 0x2000 && code <= 0x200A) return " ";
  if ((code >= 0x200B && code <= 0x200F) || (code >= 0x202A && code <= 0x202E)) return "";
  static const std::vector<std::pair<std::u32string_view, std::string>> forms = {
      {U"\uFEFF\u2060\x1A", ""},
      {U"\u00A0\u202F\u3000", " "},
      {U"、", ","},
      {U"。", "."},
      {U"【", "["},
      {U"】", "]"},
      {U"“”„", "\""},
      {U"‘’", "'"},
      {U"−–—", "-"},
      {U"×", "*"},
      {U"≤", "<="},
      {U"≥", ">="},
      {U"≠", "!="}};
  for (const auto& [codes, form] : forms) {
    if (codes.find(code) != std::u32string_view::npos) return form;
  }
  return std::nullopt;
}

bool is_wide(char32_t code) {
  return (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xF900 && code <= 0xFAFF) ||
         (code >= 0xFF01 && code <= 0xFF60) || (code >= 0x20000 && code <= 0x3FFFD);
}

/// Counts insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

bool all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (is_letter(c)) c |= 0x20;
  }
  return lower;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; !text.empty() && start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    pieces.push_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return pieces;
}

std::size_t decode_utf8(std::string_view text, char32_t& code) {
  assert(!text.empty());
  constexpr std::size_t longest_character = 4;
  code = static_cast<unsigned char>(text[0]);
  if (is_ascii(text[0])) return 1;
  text = text.substr(0, longest_character);
  auto end = text.begin();
  if (utf8::find_invalid(text.begin(), text.end()) == text.begin()) return 0;
  code = utf8::unchecked::next(end);
  return end - text.begin();
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    char32_t code = 0;
    text.remove_prefix(std::max<std::size_t>(decode_utf8(text, code), 1));
    width += is_wide(code) ? 2 : 1;
  }
  return width;
}

std::string plain_text(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    char32_t code = 0;
    std::size_t length = decode_utf8(text, code);
    if (length == 1 && code >= ' ') {
      plain += text[0];
    } else if (length > 0) {
      plain += ascii_form(code).value_or(std::string(text.substr(0, length)));
    } else if (text.size() > 1 && text[0] == '\xA3' && static_cast<unsigned char>(text[1]) > 0xA0) {
      plain += static_cast<char>(text[1] & 0x7F);  // GBK keeps full-width ASCII in row A3.
      length = 2;
    } else if (text.starts_with("\xA1\xA1")) {
      plain += ' ';
      length = 2;
    } else {
      plain += text[0] == '\xA0' ? ' ' : text[0];  // Latin-1's no-break space.
      length = 1;
    }
    text.remove_prefix(length);
  }
  return plain;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    char32_t code = 0;
    const std::size_t length = decode_utf8(text, code);
    if (length == 0 || (code < ' ' && code != '\t') || (code >= 0x7F && code < 0xA0)) {
      shown += fmt::format("\\x{:02X}", static_cast<unsigned char>(text[0]));
      text.remove_prefix(1);
    } else {
      shown += text.substr(0, length);
      text.remove_prefix(length);
    }
  }
  return shown;
}

std::string quote(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 72);
  while (length > 68 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  return "'" + printable(text.substr(0, length)) + (length < text.size() ? "...'" : "'");
}

Phrase suggestion(std::string_view word, const std::vector<std::string>& names) {
  const std::string lower = lower_case(word.substr(0, 64));
  std::size_t least = 1 + (lower.size() + 2) / 3;
  Phrase text;
  for (const std::string& name : names) {
    const std::size_t distance = edit_distance(lower, lower_case(name.substr(0, 64)));
    if (distance < least && distance < name.size()) {
      least = distance;
      text = phrase("; did you mean '{}'?", name);
    }
  }
  return text;
}

}  // namespace boyi
