#include "base/words.hpp"

#include <array>
#include <unordered_map>
#include <utility>

#include "base/text.hpp"

namespace boyi {
namespace {

thread_local Language language_in_force = Language::english;

using WordCatalogue = std::unordered_map<std::string_view, std::string_view>;

WordCatalogue chinese_catalogue() {
  // The build makes this list from words/zh.json: each English text, and then its Chinese.
  static constexpr auto texts = std::to_array<const char*>(
#include "zh.inc"
  );
  static_assert(texts.size() % 2 == 0);
  WordCatalogue catalogue;
  for (std::size_t i = 0; i < texts.size(); i += 2) catalogue.emplace(texts[i], texts[i + 1]);
  return catalogue;
}

bool is_wide(char32_t code) {
  return (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xF900 && code <= 0xFAFF) ||
         (code >= 0xFF01 && code <= 0xFF60) || (code >= 0x20000 && code <= 0x3FFFD);
}

}  // namespace

LanguageScope::LanguageScope(Language language)
    : outer_(std::exchange(language_in_force, language)) {}

LanguageScope::~LanguageScope() { language_in_force = outer_; }

Language current_language() { return language_in_force; }

std::string_view translated(std::string_view english) {
  if (language_in_force == Language::english) return english;
  static const WordCatalogue catalogue = chinese_catalogue();
  const auto entry = catalogue.find(english);
  return entry == catalogue.end() ? english : entry->second;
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

std::string padded(std::string text, std::size_t width) {
  text.append(width - std::min(width, display_width(text)), ' ');
  return text;
}

std::string after_a_word(std::string text) {
  if (language_in_force == Language::chinese && !text.empty() && is_ascii(text[0]))
    text.insert(0, " ");
  return text;
}

std::string plural(std::uint64_t count, std::string_view noun) {
  const std::string english = fmt::format("{{}} {}", noun);
  const bool takes_s = count != 1 && language_in_force == Language::english;
  return fmt::format(fmt::runtime(translated(english)), count) + (takes_s ? "s" : "");
}

std::string numbered(std::string_view noun, std::string_view number) {
  return fmt::format(fmt::runtime(translated(fmt::format("{} {{}}", noun))), number);
}

}  // namespace boyi
