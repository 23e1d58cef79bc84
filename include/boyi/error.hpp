// What the library throws. Every message is written for the person who gave the input.
#pragma once

#include <stdexcept>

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
  using Error::Error;
};

}  // namespace boyi
