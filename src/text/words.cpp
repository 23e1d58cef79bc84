#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace boyi {
namespace {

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

std::string_view in_chinese(std::string_view english) {
  static const WordCatalogue catalogue = chinese_catalogue();
  const auto entry = catalogue.find(english);
  return entry == catalogue.end() ? english : entry->second;
}

constexpr Lexicon chinese_lexicon = {in_chinese, "", " "};

void put_in_force(Language language) {
  lexicon_in_force() = language == Language::chinese ? &chinese_lexicon : nullptr;
}

}  // namespace

LanguageScope::LanguageScope(Language language) : outer_(current_language()) {
  put_in_force(language);
}

LanguageScope::~LanguageScope() { put_in_force(outer_); }

Language current_language() {
  return lexicon_in_force() == &chinese_lexicon ? Language::chinese : Language::english;
}

std::string_view translated(std::string_view english) {
  return current_language() == Language::chinese ? in_chinese(english) : english;
}

std::string padded(std::string text, std::size_t width) {
  text.append(width - std::min(width, display_width(text)), ' ');
  return text;
}

}  // namespace boyi
