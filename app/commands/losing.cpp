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
                    .where = call.text("--where"),
                    .winning = call.has("--winning"),
                    .ordered = call.has("--ordered"),
                    .from = call.number("--from"),
                    .mod = call.number("--mod"),
                    .threads = read_threads(call)};
  if (call.has("--count") && call.has("--sum")) {
    throw InputError(tr("--count and --sum exclude each other"));
  }
  if (call.has("--total") && (call.has("--count") || call.has("--sum"))) {
    throw InputError(tr("--total excludes --count and --sum"));
  }
  if (call.has("--count")) {
    print_line(count_losing(game, query, limits).get_str());
  } else if (call.has("--sum")) {
    print_line(sum_losing(game, query, limits).get_str());
  } else if (const std::optional<std::string> total = call.text("--total")) {
    print_line(total_losing(game, query, *total, limits).get_str());
  } else {
    if (query.mod) throw InputError(tr("--mod needs --count, --sum or --total"));
    if (!query.first && !query.nth && !query.upto) {
      query.first = 20;
      print_note(tr("showing the first 20 at most; choose with --first, --nth or --upto"));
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
      {"--from", "N", "Those with every number at least N"},
      {"--winning", "", "The winning positions instead"},
      {"--ordered", "", "Interchangeable heaps in every order"},
      {"--where", "COND", "Only those that meet a condition, such as 'a < b'"},
      {"--count", "", "Print how many there are"},
      {"--sum", "", "Print the sum of all their numbers"},
      {"--total", "EXPR", "Print the sum of EXPR; least and most are takes of winning moves"},
      {"--mod", "M", "Reduce the count, the sum or the total modulo M"},
      heaps_flag()};
  return {.name = "losing",
          .operands = "GAME",
          .least_words = 1,
          .most_words = 1,
          .summary = "List the positions in which the player to move loses",
          .examples = {"boyi losing wythoff --first 10", "boyi losing wythoff --upto 10^50 --count",
                       "boyi losing fibonacci --winning --upto 10^18 --total most --mod 10^8"},
          .flags = joined({choice, game_flags(), {guess_flag(), threads_flag()}, limit_flags()}),
          .run = run_losing};
}

}  // namespace boyi::app
