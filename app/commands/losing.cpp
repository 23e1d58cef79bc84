#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_losing(const Call& call) {
  const Game game(call.words[0], game_options(call));
  const Limits limits = read_limits(call);
  LosingQuery query{.first = call.number("--first"),
                    .nth = call.number("--nth"),
                    .upto = call.number("--upto"),
                    .heaps = call.count("--heaps"),
                    .where = call.text("--where")};
  if (call.has("--count") && call.has("--sum")) {
    throw InputError("--count and --sum exclude each other");
  }
  if (call.has("--count")) {
    print_line(count_losing(game, query, limits).get_str());
  } else if (call.has("--sum")) {
    print_line(sum_losing(game, query, limits).get_str());
  } else {
    if (!query.first && !query.nth && !query.upto) {
      query.first = 20;
      print_note("showing the first 20 at most; choose with --first, --nth or --upto");
    }
    const auto list = [](const Position& position) { print_line(to_string(position)); };
    for_each_losing(game, query, list, limits);
  }
  return 0;
}

}  // namespace

Command losing_command() {
  const std::vector<Flag> choice = {
      {"--first", "K", "The first K of them"},
      {"--nth", "K", "Only number K, counting from 0"},
      {"--upto", "N", "Those with every number at most N"},
      {"--where", "COND", "Only those that meet a condition, such as 'a < b'"},
      {"--count", "", "Print how many there are"},
      {"--sum", "", "Print the sum of all their numbers"},
      heaps_flag()};
  return {
      .name = "losing",
      .operands = "GAME",
      .least_words = 1,
      .most_words = 1,
      .summary = "List the positions in which the player to move loses",
      .examples = {"boyi losing wythoff --first 10", "boyi losing wythoff --upto 10^50 --count"},
      .flags = joined({choice, game_flags(), {guess_flag()}, limit_flags()}),
      .run = run_losing};
}

}  // namespace boyi::app
