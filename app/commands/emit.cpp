#include <algorithm>

#include "common.hpp"
#include "layout_flags.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

ProgramLanguage language_of(const Call& call) {
  const std::string name = call.text("--language").value_or("cpp");
  if (name == "cpp" || name == "c++") return ProgramLanguage::cpp;
  if (name == "python") return ProgramLanguage::python;
  throw InputError(tr("--language takes cpp or python"));
}

int emit_for_judge(const Call& call) {
  const auto describes_problem = [](const Call::Given& given) {
    return given.flag != "--judge" && given.flag != "--language" && given.flag != "--lang";
  };
  if (!call.words.empty() || std::ranges::any_of(call.flags, describes_problem))
    throw InputError(tr("--judge describes the whole problem, so it goes with --language alone"));
  print(emit_judge(*call.text("--judge"), language_of(call)));
  return 0;
}

int run_emit(const Call& call) {
  if (call.has("--judge")) return emit_for_judge(call);
  if (call.words.empty())
    throw InputError(tr("name a game, as in 'boyi emit wythoff', or give --judge"));
  print(emit(call.words[0], {.batch = batch_options(call),
                             .heaps = call.count("--heaps"),
                             .upto = call.number("--upto"),
                             .language = language_of(call),
                             .claim = call.text("--claim"),
                             .grundy = call.has("--grundy"),
                             .note = print_note}));
  return 0;
}

}  // namespace

Command emit_command() {
  return {.name = "emit",
          .operands = "GAME",
          .most_words = 1,
          .summary = "Print a program, in C++ or Python, that can be submitted to a judge",
          .examples = {"boyi emit examples/wythoff.game > solution.cpp",
                       "boyi emit bash --input 'T {n m}[T]' --say first,second",
                       "boyi emit --judge hdu2177 --language python"},
          .flags = joined(
              {layout_flags(),
               {{"--upto", "N", "The largest number; with no pattern, the program searches"},
                {"--language", "cpp|python", "The language of the program (default: cpp)"},
                {"--judge", "hdu4764|hdu1527|hdu2177",
                 "Instead of a game and its layout: a format of 'boyi judge'"},
                {"--claim", "EXPR", "Use your own formula for the losing positions, if it holds"},
                {"--grundy", "", "The claim is the Grundy value"},
                guess_flag(),
                heaps_flag()},
               game_flags(),
               limit_flags()}),
          .run = run_emit};
}

}  // namespace boyi::app
