// What the library throws. Every message is written for the person who gave the input. It names
// an option as this API does, in backticks, so that a front can respell it: `max_seconds`.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

namespace boyi {

struct Phrase;

/// Where in a text an error lies.
struct Place {
  std::string file;        ///< Its name, or empty for a stream that has none.
  std::size_t line = 0;    ///< From 1.
  std::size_t column = 0;  ///< In characters, from 1. It is 0 if the whole line is at fault.

  bool operator==(const Place&) const = default;
};

/// There is no answer to give.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  /// Which cause it is, the same in every language: the English of its sentence, with `{}` for
  /// each field. It is empty for an error that was made from a string.
  std::string kind() const;
  std::optional<Place> place() const;

  /// The library's own form of a message.
  explicit Error(const Phrase& message);
  Phrase words() const;

 private:
  std::shared_ptr<const Phrase> words_;
};

/// The question is wrong: an unknown game, a malformed number, an impossible position.
class InputError : public Error {
 public:
  using Error::Error;
};

/// The question is sound, but the answer lies beyond the `Limits`, or the work was stopped.
class LimitError : public Error {
 public:
  /// `size` is a bound of boyi's own, which no `Limits` lift.
  enum class Cause { size, time, memory, stop };

  using Error::Error;
  template <class Message>
  LimitError(const Message& message, Cause cause) : Error(message), cause_(cause) {}

  Cause cause() const { return cause_; }

 private:
  Cause cause_ = Cause::size;
};

}  // namespace boyi
