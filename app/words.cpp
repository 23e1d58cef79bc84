#include "words.hpp"

#include <algorithm>
#include <cstdlib>

#include "boyi/error.hpp"

namespace boyi::app {
namespace {

/// Whether a tag or a locale, such as zh, zh-CN or zh_CN.UTF-8, is of that language.
bool is_of(std::string_view name, std::string_view language) {
  return name.substr(0, name.find_first_of("-_.@")) == language;
}

Language language_of_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != 0)
      return is_of(value, "zh") ? Language::chinese : Language::english;
  }
  return Language::english;
}

Language language_named(std::string_view name) {
  if (is_of(name, "zh")) return Language::chinese;
  if (is_of(name, "en")) return Language::english;
  throw InputError("--lang takes en or zh (中文)");
}

}  // namespace

Language take_language(std::vector<std::string>& arguments) {
  constexpr std::string_view joined_form = "--lang=";
  Language language = language_of_locale();
  bool is_json = false;
  for (auto at = arguments.begin(); at != arguments.end() && *at != "--";) {
    if (*at == "--lang") {
      language = language_named(at + 1 == arguments.end() ? "" : at[1]);
      at = arguments.erase(at, at + 2);
    } else if (at->starts_with(joined_form)) {
      language = language_named(at->substr(joined_form.size()));
      at = arguments.erase(at);
    } else {
      is_json = is_json || *at == "--json";
      ++at;
    }
  }
  return is_json ? Language::english : language;
}

}  // namespace boyi::app
