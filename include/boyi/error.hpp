// What the library throws. Every message is written for the person who gave the input. It names
// an option as this API does, in backticks, so that a front can respell it: `max_seconds`.
#pragma once

#include <stdexcept>
#include <string>

namespace boyi {

/// There is no answer to give.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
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
  LimitError(const std::string& message, Cause cause) : Error(message), cause_(cause) {}

  Cause cause() const { return cause_; }

 private:
  Cause cause_ = Cause::size;
};

}  // namespace boyi
