#include "base/phrase.hpp"

#include <memory>
#include <utility>

#include <fmt/args.h>

#include <span>

#include "base/text.hpp"

namespace boyi {
namespace {

constexpr Lexicon english_lexicon = {[](std::string_view text) { return text; }, "s", ""};

std::string filled_in(std::string_view sentence, const std::vector<std::string>& words) {
  if (words.empty()) return std::string(sentence);
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const std::string& word : words) store.push_back(word);
  return fmt::vformat(sentence, store);
}

}  // namespace

const Lexicon*& lexicon_in_force() {
  thread_local const Lexicon* lexicon = nullptr;
  return lexicon;
}

Phrase::Phrase(std::string plain) : text(std::move(plain)) {}
Phrase::Phrase(std::string_view plain) : text(plain) {}
Phrase::Phrase(const char* plain) : text(plain) {}
Phrase::Phrase(Kind own_kind, std::string_view key, std::initializer_list<Phrase> own_fields)
    : kind(own_kind), text(key), fields(own_fields) {}

Phrase& Phrase::operator+=(const Phrase& more) {
  if (more.empty()) return *this;
  if (empty()) return *this = more;
  if (kind == Kind::text && more.kind == Kind::text) {
    text += more.text;
  } else if (kind == Kind::list && fields[0].empty()) {
    fields.push_back(more);
  } else {
    *this = joined({*this, more}, "");
  }
  return *this;
}

std::string Phrase::spelled() const {
  if (kind == Kind::text) return text;
  const Lexicon* chosen = lexicon_in_force();
  const Lexicon& language = chosen != nullptr ? *chosen : english_lexicon;
  std::vector<std::string> words;
  words.reserve(fields.size());
  for (const Phrase& field : fields) words.push_back(field.spelled());
  if (kind == Kind::sentence) return filled_in(language.look_up(text), words);
  if (kind == Kind::plural)
    return filled_in(language.look_up(text), words).append(language.plural_ending);

  std::string first = std::move(words.at(0));
  if (kind == Kind::list) return fmt::to_string(fmt::join(std::span(words).subspan(1), first));
  if (kind == Kind::clause) first.replace(0, 1, lower_case(first.substr(0, 1)));
  if (kind == Kind::after_a_word && !first.empty() && is_ascii(first[0]))
    first.insert(0, language.before_formula);
  return first;
}

std::string Phrase::english() const {
  const auto restore = [](const Lexicon* before) { lexicon_in_force() = before; };
  const std::unique_ptr<const Lexicon, decltype(restore)> before(
      std::exchange(lexicon_in_force(), nullptr));
  return spelled();
}

Phrase as_cause(const Phrase& words) { return {Phrase::Kind::cause, "", {words}}; }

Phrase placed(const Place& place, const Phrase& message) {
  if (place.line == 0) return message;
  return {Phrase::Kind::place,
          "",
          {message, place.file, std::to_string(place.line), std::to_string(place.column)}};
}

Phrase plural_phrase(std::uint64_t count, std::string_view noun) {
  return {count == 1 ? Phrase::Kind::sentence : Phrase::Kind::plural,
          "{} " + std::string(noun),
          {std::to_string(count)}};
}

Phrase numbered_phrase(std::string_view noun, const Phrase& number) {
  return phrase(std::string(noun) + " {}", number);
}

Phrase joined(const std::vector<Phrase>& items, const Phrase& separator) {
  Phrase list(Phrase::Kind::list, "", {separator});
  list.fields.insert(list.fields.end(), items.begin(), items.end());
  return list;
}

}  // namespace boyi
