#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_period(const Call& call) {
  std::vector<std::string> names = call.words;
  if (const auto path = call.text("--games")) {
    for (std::string& name : read_game_list(open_input(*path))) names.push_back(std::move(name));
  }
  if (names.empty())
    throw InputError(tr("name a game, as in 'boyi period kayles', or give --games FILE"));
  if (names.size() > 1 && !call.text("--checkpoint").value_or("/").ends_with('/')) {
    throw InputError(
        tr("a checkpoint holds one game; for several, name a folder: --checkpoint DIR/"));
  }
  PeriodOptions options{.upto = call.number("--upto"),
                        .outcomes = call.has("--outcomes"),
                        .stats = call.has("--stats")};
  // A mistake in the last game should not wait for days of work on the others.
  std::vector<Game> games;
  for (const std::string& name : names) {
    find_period(games.emplace_back(name, game_options(call)),
                {.upto = 0, .outcomes = options.outcomes});
  }

  options.table = table_options(call);
  options.table.limits.stop = stop_on_interrupt();  // Even with no checkpoint, there is a row.
  bool all_proved = true;
  for (const Game& game : games) {
    const Period period = find_period(game, options);
    print_line(call.has("--json") ? to_json(period) : to_text(period));
    flush_output();
    if (!period.limit.empty()) print_note(game.name() + ": " + period.limit);
    all_proved = all_proved && period.period;
    if (options.table.limits.stop.stop_requested()) return 1;
  }
  return all_proved ? 0 : 1;
}

}  // namespace

Command period_command() {
  const std::vector<Flag> own = {
      {"--upto", "N", "Give up after heap N"},
      {"--outcomes", "", "The period of wins and losses of a subtraction game"},
      {"--games", "FILE", "More games, one on each line"},
      {"--stats", "", "Count the losing heaps, and the rare ones of a game that splits"},
      {"--json", "", "Print one JSON object for each game"}};
  return {
      .name = "period",
      .operands = "GAME...",
      .summary = "Find and prove the least period of one-heap games",
      .examples = {"boyi period kayles subtract:1,3,4",
                   "boyi period officers --upto 10^8 --threads 2 --checkpoint officers.checkpoint"},
      .flags = joined({own, table_flags()}),
      .run = run_period};
}

}  // namespace boyi::app
