// Something to tell a person, as data: which sentence it is, and what fills its fields. It belongs
// to no language until it is spelled, so one fact can be told in several.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace boyi {

struct Phrase {
  enum class Kind {
    text,         ///< The same in every language: a number, a name, a formula.
    sentence,     ///< `text` is its English, which is its key in words/zh.json.
    list,         ///< The fields after the first, which parts them.
    after_a_word  ///< Its one field, which Chinese sets off by a space if that is a formula.
  };

  Phrase() = default;
  Phrase(std::string plain) : text(std::move(plain)) {}
  Phrase(Kind own_kind, std::string key, std::vector<Phrase> own_fields)
      : kind(own_kind), text(std::move(key)), fields(std::move(own_fields)) {}

  bool operator==(const Phrase&) const = default;
  bool empty() const { return kind == Kind::text && text.empty(); }
  /// In the language that is in force.
  std::string spelled() const;

  Kind kind = Kind::text;
  std::string text;
  std::vector<Phrase> fields;
};

template <class Field>
Phrase as_field(const Field& field) {
  if constexpr (std::is_same_v<Field, Phrase>) {
    return field;
  } else {
    return fmt::to_string(field);
  }
}

/// A sentence with a `{}` for each field. With no fields, its braces are plain characters.
template <class... Fields>
Phrase phrase(std::string_view english, const Fields&... fields) {
  return {Phrase::Kind::sentence, std::string(english), {as_field(fields)...}};
}

inline Phrase joined(std::vector<Phrase> items, Phrase separator) {
  items.insert(items.begin(), std::move(separator));
  return {Phrase::Kind::list, "", std::move(items)};
}

inline Phrase after_a_word(Phrase words) {
  return {Phrase::Kind::after_a_word, "", {std::move(words)}};
}

}  // namespace boyi
