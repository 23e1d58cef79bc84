#include "base/phrase.hpp"

#include <fmt/args.h>

#include <span>

#include "base/words.hpp"

namespace boyi {

std::string Phrase::spelled() const {
  std::vector<std::string> words;
  words.reserve(fields.size());
  for (const Phrase& field : fields) words.push_back(field.spelled());
  if (kind == Kind::text) return text;
  if (kind == Kind::after_a_word) return after_a_word(words.at(0));
  if (kind == Kind::list)
    return fmt::to_string(fmt::join(std::span(words).subspan(1), words.at(0)));
  if (words.empty()) return tr(text);

  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const std::string& word : words) store.push_back(word);
  return fmt::vformat(translated(text), store);
}

}  // namespace boyi
