// For contests: a program to submit, inputs that are hard on purpose, and a test of a user's
// program. All three read or write the layout of their `BatchOptions`.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "boyi/batch.hpp"

namespace boyi {

enum class ProgramLanguage {
  cpp,    ///< Any standard from C++98 on.
  python  ///< 3.8 or later.
};

struct EmitOptions {
  BatchOptions batch;
  std::optional<std::size_t> heaps;  ///< For a game that takes any count of numbers.
  /// No number of a position, and no parameter, is larger. Where no pattern is known, the program
  /// then fills a table from the rules.
  std::optional<Number> upto;
  ProgramLanguage language = ProgramLanguage::cpp;
  std::optional<std::string> claim;  ///< A formula for the losing positions, to use if it holds.
  bool grundy = false;               ///< The claim is the Grundy value instead.
  Writer note;  ///< Optional: hears if the program would be slow or large. Its comment says so too.
};

/// A program that prints what `batch` does. It is exact for numbers up to `upto`; without that, in
/// C++ below 2^63 and in Python at any size. Otherwise this throws Error, as it does for a program
/// that could never finish. It rests on a conjecture only if `Limits::guess` accepts that.
std::string emit(std::string_view game, const EmitOptions& options);
/// The same for the text of a game's rules, as `Game::from_rules` takes it.
std::string emit_rules(std::string_view text, const EmitOptions& options,
                       const std::string& name = "rules");
/// The program for a format of `judge`, at the limits of that problem.
std::string emit_judge(std::string_view format, ProgramLanguage language = ProgramLanguage::cpp);

struct GenerateOptions {
  BatchOptions batch;
  Number upto;
  Number from;  ///< For the numbers of a position, and of a list, where it may be negative.
  std::optional<std::size_t> count;  ///< Of cases: by default 1000, and 20,000 for `stress`.
  std::optional<std::size_t>
      heaps;  ///< The most parts in a case, or the longest list, word or tree.
  std::optional<std::string> where;  ///< A condition on each part, in the rule language.
  std::uint64_t seed = 1;
  bool any_move = false;  ///< For `stress`: any winning move may stand in the place of `{first}`.
};

/// Writes a judge's input. About half of its cases lose. The same options give the same text.
void generate(std::string_view game, const Writer& write, const GenerateOptions& options);

/// What a program did with an input.
struct ProgramRun {
  std::string output;
  std::string failure;  ///< Empty if it ended well. Otherwise a clause: "was ended by signal 11".
  bool timed_out = false;
  bool read_nothing = false;
  std::string errors;  ///< Its standard error. A runner may leave out part of a long one.
};

/// Runs the program, and ends it if it writes more than so many bytes. With `hurry` a small part of
/// the usual time limit will do.
using ProgramRunner =
    std::function<ProgramRun(const std::string& input, std::size_t most_bytes, bool hurry)>;

struct StressReport {
  bool agrees = true;
  std::size_t cases = 0;  ///< That were tried or, if it does not agree, that `input` has.
  std::string input;
  std::string expected;
  std::string got;
  std::string failure;  ///< If more is wrong than the answer.
  std::string errors;   ///< The program's standard error, on `input`.
};

/// Compares the program's words with `batch`'s, and shrinks an input on which they differ.
StressReport stress(std::string_view game, const ProgramRunner& run,
                    const GenerateOptions& options);

std::string to_text(const StressReport& report);
std::string to_json(const StressReport& report);

}  // namespace boyi
