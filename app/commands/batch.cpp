#include <algorithm>

#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_batch(const Call& call) {
  BatchOptions options{.game = game_options(call),
                       .limits = read_limits(call),
                       .skip = call.count("--skip").value_or(0),
                       .cases = call.has("--cases"),
                       .counted = call.has("--counted")};
  if (const auto columns = call.text("--columns"))
    options.columns = comma_list(plain_commas(*columns));
  if (const auto say = call.text("--say")) {
    // Where a plain comma parts the two, any other belongs to the words.
    const bool plain = say->find(',') != std::string::npos;
    const std::vector<std::string> words = comma_list(plain ? *say : plain_commas(*say));
    if (words.size() < 2 || words.size() > 3 || std::ranges::count(words, "") > 0) {
      throw InputError("--say takes two words, as in '--say first,second', and a third for a draw");
    }
    if (call.has("--json")) throw InputError("--say and --json exclude each other");
    options.say_first = words[0];
    options.say_second = words[1];
    if (words.size() == 3) options.say_draw = words[2];
  }
  if (call.has("--json")) options.json = solve_options(call);
  for (const Flag& flag : answer_flags()) {
    if (call.has(flag.name) && !options.json) throw InputError(flag.name + " needs --json here");
  }
  batch(call.words[0], open_streams(call.words.size() > 1 ? call.words[1] : "-"), options);
  return 0;
}

}  // namespace

Command batch_command() {
  const std::vector<Flag> layout = {
      {"--cases", "", "The first line counts the positions"},
      {"--counted", "", "Each position starts with its count of heaps"},
      {"--columns", "NAMES", "What each number on a line is, parameters too: n,m (_ skips one)"},
      {"--say", "WIN,LOSS[,DRAW]", "The words to print instead of 1, 0 and draw"},
      {"--skip", "N", "Drop the first N lines"}};
  return {.name = "batch",
          .operands = "GAME [FILE]",
          .least_words = 1,
          .most_words = 2,
          .summary = "For each line of positions, print 1 if the player to move wins, else 0",
          .examples = {"boyi batch wythoff pairs.csv",
                       "boyi batch bash --cases --columns n,m --say first,second < input.txt"},
          .flags = joined({layout, answer_flags(), game_flags(), {guess_flag()}, limit_flags()}),
          .run = run_batch};
}

}  // namespace boyi::app
