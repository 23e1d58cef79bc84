#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_emit(const Call& call) {
  print(emit(Game(call.words[0], game_options(call)),
             {.limits = read_limits(call), .heaps = call.count("--heaps")}));
  return 0;
}

}  // namespace

Command emit_command() {
  return {.name = "emit",
          .operands = "GAME",
          .least_words = 1,
          .most_words = 1,
          .summary = "Print a stand-alone C++17 program that decides the game",
          .examples = {"boyi emit examples/wythoff.game > solution.cpp", "boyi emit kayles"},
          .flags = joined({{guess_flag(), heaps_flag()}, game_flags(), limit_flags()}),
          .run = run_emit};
}

}  // namespace boyi::app
