

#include "common.hpp"
#include "layout_flags.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_batch(const Call& call) {
  BatchOptions options = batch_options(call);
  if (call.has("--say") && call.has("--json"))
    throw InputError(tr("--say and --json exclude each other"));
  if (call.has("--json")) options.json = solve_options(call);
  for (const Flag& flag : answer_flags()) {
    if (call.has(flag.name) && !options.json)
      throw InputError(tr("{} needs --json here", flag.name));
  }
  batch(call.words[0], open_streams(call.words.size() > 1 ? call.words[1] : "-"), options);
  return 0;
}

}  // namespace

Command batch_command() {
  return {.name = "batch",
          .operands = "GAME [FILE]",
          .least_words = 1,
          .most_words = 2,
          .summary = "For each line of positions, print 1 if the player to move wins, else 0",
          .examples = {"boyi batch wythoff pairs.csv",
                       "boyi batch bash --input 'T {n m}[T]' --say first,second < input.txt",
                       "boyi batch nim --input 'T {c n[c]}[T]' --print 'Case #{case}: {verdict}'"},
          .flags =
              joined({layout_flags(), answer_flags(), game_flags(), {guess_flag()}, limit_flags()}),
          .run = run_batch};
}

}  // namespace boyi::app
