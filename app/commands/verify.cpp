#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_verify(const Call& call) {
  std::optional<Game> game;
  if (const auto name = call.text("--game")) game.emplace(*name, game_options(call));
  if (!game && (call.has("--set") || call.has("--misere")))
    throw InputError(tr("--set and --misere belong to --game"));
  const Verification found =
      verify(open_input(call.words.empty() ? "-" : call.words[0]), read_limits(call), game);
  print(call.has("--json") ? to_json(found) + "\n" : to_text(found));
  return found.holds ? 0 : 1;
}

}  // namespace

Command verify_command() {
  return {.name = "verify",
          .operands = "FILE",
          .most_words = 1,
          .summary = "Check a saved proof from scratch",
          .examples = {"boyi verify wythoff.proof"},
          .flags = joined({{{"--game", "GAME", "Fail unless the proof is about this game"},
                            {"--json", "", "Print the result as JSON"}},
                           game_flags(),
                           limit_flags()}),
          .run = run_verify};
}

}  // namespace boyi::app
