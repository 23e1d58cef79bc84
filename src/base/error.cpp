// An error keeps its Phrase, and its kind and its place are read from that.
#include "boyi/error.hpp"

#include "base/phrase.hpp"

namespace boyi {
namespace {

/// The outermost part of that kind, the leftmost if there are several, or null.
const Phrase* part_of_kind(const Phrase& whole, Phrase::Kind kind) {
  if (whole.kind == kind) return &whole;
  for (const Phrase& field : whole.fields) {
    if (const Phrase* found = part_of_kind(field, kind)) return found;
  }
  return nullptr;
}

std::string kind_of_message(const Phrase& message) {
  const Phrase* cause = part_of_kind(message, Phrase::Kind::cause);
  std::string inner = cause != nullptr ? kind_of_message(cause->fields[0]) : "";
  if (!inner.empty()) return inner;
  const Phrase* sentence = part_of_kind(message, Phrase::Kind::sentence);
  return sentence != nullptr ? sentence->text : "";
}

}  // namespace

Error::Error(const Phrase& message)
    : std::runtime_error(message.spelled()), words_(std::make_shared<Phrase>(message)) {}

Phrase Error::words() const { return words_ ? *words_ : Phrase(what()); }

std::string Error::kind() const { return words_ ? kind_of_message(*words_) : ""; }

std::optional<Place> Error::place() const { return words_ ? place_of(*words_) : std::nullopt; }

std::optional<Place> place_of(const Phrase& message) {
  const Phrase* found = part_of_kind(message, Phrase::Kind::place);
  if (found == nullptr) return std::nullopt;
  const std::vector<Phrase>& fields = found->fields;
  return Place{fields[1].text, std::stoul(fields[2].text), std::stoul(fields[3].text)};
}

}  // namespace boyi
