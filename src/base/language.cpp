#include "boyi/language.hpp"

#include <utility>

namespace boyi {
namespace {

thread_local Language language_in_force = Language::english;

}  // namespace

LanguageScope::LanguageScope(Language language)
    : outer_(std::exchange(language_in_force, language)) {}

LanguageScope::~LanguageScope() { language_in_force = outer_; }

Language current_language() { return language_in_force; }

}  // namespace boyi
