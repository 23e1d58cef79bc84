// The language of text for people.
#pragma once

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

}  // namespace boyi
