#include "common.hpp"
#include "layout_flags.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_emit(const Call& call) {
  print(emit(call.words[0], {batch_options(call), call.count("--heaps"), call.number("--upto")}));
  return 0;
}

}  // namespace

Command emit_command() {
  return {
      .name = "emit",
      .operands = "GAME",
      .least_words = 1,
      .most_words = 1,
      .summary = "Print a C++17 program that can be submitted to a judge",
      .examples = {"boyi emit examples/wythoff.game > solution.cpp",
                   "boyi emit bash --input 'T {n m}[T]' --say first,second"},
      .flags = joined({layout_flags(),
                       {{"--upto", "N", "The largest number; with no pattern, fill a table so far"},
                        guess_flag(),
                        heaps_flag()},
                       game_flags(),
                       limit_flags()}),
      .run = run_emit};
}

}  // namespace boyi::app
