// Streams of positions in, verdicts out, in constant memory.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "boyi/solve.hpp"

namespace boyi {

/// Fills the front of the buffer with what has arrived, and returns its length; 0 ends the input.
using Reader = std::function<std::size_t(std::span<char> buffer)>;
using Writer = std::function<void(std::string_view text)>;

/// Answers are written before every read, and before an error is thrown.
struct Streams {
  Reader read;
  Writer write;
  Writer note;  ///< Optional: hears of lines that were passed over.
};

/// In the texts of the output, `\n`, `\t` and `\\` are escapes.
struct BatchOptions {
  GameOptions game;
  Limits limits;
  std::size_t skip = 0;              ///< Lines to drop first.
  bool cases = false;                ///< The first line counts the positions.
  bool counted = false;              ///< Each position starts with its count of numbers.
  std::vector<std::string> columns;  ///< What each number is; parameters may be among them.
  std::string say_first = "1";
  std::string say_second = "0";
  std::optional<SolveOptions> json;  ///< Write whole answers instead of verdicts.
  std::string say_draw = "draw";
  /// A judge's input as words, such as "T {n m}[T]", instead of `cases`, `counted` and `columns`.
  std::optional<std::string> input;
  std::string until;                 ///< The words that end it, such as "0 0".
  std::optional<std::string> print;  ///< Each line of output, such as "Case #{case}: {verdict}".
  std::optional<std::string> print_lost;  ///< The same where the player to move loses.
  std::optional<std::string> move;        ///< One move in `{first}` and `{all}`, such as "{a} {b}".
  std::string between = " ";              ///< The moves of `{all}`.
  std::optional<std::string>
      join;  ///< The cases of one repetition share a line, with this between.
};

/// One line out for each position. Throws InputError, naming the line, at the first bad one.
void batch(std::string_view game, const Streams& streams, const BatchOptions& options = {});

/// The same in an online judge's format: "hdu4764", "hdu1527" or "hdu2177".
void judge(std::string_view format, const Streams& streams);

}  // namespace boyi
