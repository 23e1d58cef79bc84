// Something to tell a person, as data: which sentence it is, and what fills its fields. It belongs
// to no language until it is spelled, so one fact can be told in several.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "boyi/error.hpp"

namespace boyi {

struct Phrase {
  enum class Kind {
    text,          ///< The same in every language: a number, a name, a formula.
    sentence,      ///< `text` is its English, which is its key in words/zh.json.
    plural,        ///< A sentence that ends in a noun, of which there are not just one.
    list,          ///< The fields after the first, which parts them.
    after_a_word,  ///< Its one field, which Chinese sets off by a space if that is a formula.
    clause,        ///< Its one field, with no capital at the start.
    cause,         ///< Its one field, which gives an error its kind.
    place          ///< Its first field. The others are a file, a line and a column.
  };

  Phrase() = default;
  Phrase(std::string plain);
  Phrase(std::string_view plain);
  Phrase(const char* plain);
  Phrase(Kind own_kind, std::string_view key, std::initializer_list<Phrase> own_fields);

  bool operator==(const Phrase&) const = default;
  Phrase& operator+=(const Phrase& more);
  friend Phrase operator+(Phrase start, const Phrase& more) { return std::move(start += more); }

  bool empty() const { return kind == Kind::text && text.empty(); }
  /// In the language that is in force.
  std::string spelled() const;
  /// For choices that must be the same in every language.
  std::string english() const;

  Kind kind = Kind::text;
  std::string text;
  std::vector<Phrase> fields;
};

/// What spelling needs to know of a language.
struct Lexicon {
  std::string_view (*look_up)(std::string_view english);
  std::string_view plural_ending;
  std::string_view before_formula;
};

/// This thread's, which LanguageScope sets. Null stands for English.
const Lexicon*& lexicon_in_force();

/// Marks the part of an error's message that says what is wrong, where the rest says in what.
Phrase as_cause(const Phrase& words);

/// Marks a message as being about that place. A line of 0 is no place.
Phrase placed(const Place& place, const Phrase& message);
std::optional<Place> place_of(const Phrase& message);

template <class Field>
Phrase as_field(const Field& field) {
  if constexpr (std::is_convertible_v<const Field&, Phrase>) {
    return field;
  } else if constexpr (std::is_base_of_v<Error, Field>) {
    return as_cause(field.words());
  } else {
    return fmt::vformat("{}", fmt::make_format_args(field));
  }
}

/// A sentence with a `{}` for each field. With no fields, its braces are plain characters. A field
/// that is an Error passes on its kind and its place.
template <class... Fields>
Phrase phrase(std::string_view english, const Fields&... fields) {
  return {Phrase::Kind::sentence, english, {as_field(fields)...}};
}

/// "1 number", "2 numbers". Its entry is "{} number".
Phrase plural_phrase(std::uint64_t count, std::string_view noun);

/// "heap 2". Its entry is "heap {}".
Phrase numbered_phrase(std::string_view noun, const Phrase& number);

Phrase joined(const std::vector<Phrase>& items, const Phrase& separator);

inline Phrase after_a_word(const Phrase& words) {
  return {Phrase::Kind::after_a_word, "", {words}};
}

}  // namespace boyi
