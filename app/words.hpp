// The command line's own words, and the choice of their language.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "boyi/language.hpp"

namespace boyi::app {

inline std::string tr(std::string_view english) { return std::string(translated(english)); }

/// As fmt::format, with the catalogue's entry for the English.
template <class First, class... Rest>
std::string tr(fmt::format_string<First, Rest...> english, First&& first, Rest&&... rest) {
  const fmt::string_view key = english;
  return fmt::vformat(translated({key.data(), key.size()}), fmt::make_format_args(first, rest...));
}

/// Takes --lang out of the arguments, wherever it stands. Without it the locale decides. With
/// --json the language is English, as some of its fields hold words.
Language take_language(std::vector<std::string>& arguments);

}  // namespace boyi::app
