// The language of text for people.
#pragma once

#include <string>
#include <string_view>

namespace boyi {

enum class Language { english, chinese };

/// While a scope lives, the words that this thread's calls make are in its language: messages,
/// moves, explanations, statements, the catalogue, and the labels of pictures. Fields that hold
/// such words change with it, in JSON too, so leave English in force where a program reads them.
/// Names of fields, their fixed values, formulas, proof files and emitted programs never change.
class LanguageScope {
 public:
  explicit LanguageScope(Language language);
  ~LanguageScope();
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;

 private:
  Language outer_;
};

Language current_language();

/// The catalogue's entry for an English text, in the language in force, or else that text.
std::string_view translated(std::string_view english);

/// The columns that the text takes in a terminal, where a Chinese character takes two.
std::size_t display_width(std::string_view text);

/// The text, with spaces after it up to that many columns.
std::string padded(std::string text, std::size_t width);

}  // namespace boyi
