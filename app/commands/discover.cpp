#include <cstdio>

#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_discover(const Call& call) {
  std::vector<std::string> parameters;
  if (const auto names = call.text("--for")) parameters = comma_list(plain_commas(*names));
  const Game game = family_member(call.words[0], game_options(call), parameters);
  check_output_flags(call, {"--proof", "--dot", "--lean"});
  const Discovery found =
      discover(game, {.limits = read_limits(call),
                      .heaps = call.count("--heaps"),
                      .claim = call.text("--claim"),
                      .proof = call.has("--proof") || call.has("--dot") || call.has("--walnut"),
                      .walnut = call.has("--walnut"),
                      .parameters = parameters,
                      .grundy = call.has("--grundy"),
                      .strategy = call.has("--strategy"),
                      .lean = call.has("--lean")});
  const std::string report =
      call.has("--json") ? to_json(found) + "\n" : with_flags(to_text(found));
  if (call.text("--proof") == "-" || call.text("--dot") == "-" || call.text("--lean") == "-") {
    std::fputs(report.c_str(), stderr);  // So that the file can be piped on.
  } else {
    print(report);
  }
  bool answered =
      found.status == Discovery::Status::proved || found.status == Discovery::Status::conjectured;
  if (call.has("--strategy") && !found.strategy) {
    print_error(found.no_strategy);
    answered = false;
  }
  const auto save = [&](const char* flag, const std::string& text, const std::string& lack) {
    const std::optional<std::string> path = call.text(flag);
    if (path && !text.empty()) save_text(*path, text);
    if (!path || !text.empty()) return;
    print_error(tr("{}, so '{}' was not written", lack, *path));
    answered = false;
  };
  save("--proof", found.proof,
       found.proved_heaps ? tr("a proof is about one length of the list, which --heaps gives")
                          : tr("there is no proof"));
  save("--dot", found.dot,
       found.parameters.empty() ? tr("there is no automaton")
                                : tr("the automata of a family are not drawn"));
  save("--lean", found.lean, found.no_lean);
  if (const auto folder = call.text("--walnut"); folder && found.walnut.empty()) {
    print_error(tr("{}, so nothing was written to '{}'", found.no_walnut, *folder));
    answered = false;
  } else if (folder) {
    save_files(*folder, found.walnut);
  }
  return answered ? 0 : 1;
}

}  // namespace

Command discover_command() {
  const std::vector<Flag> own = {
      {"--for", "NAMES", "One theorem for every value of these parameters, such as m,k"},
      {"--grundy", "", "The pattern of the Grundy values"},
      {"--claim", "COND", "Test your own formula for the losing positions, or for the value"},
      {"--strategy", "", "Seek how to win for as long as the limits allow"},
      {"--proof", "FILE", "Save the proof, for 'boyi verify'"},
      {"--dot", "FILE", "Draw the automaton, for Graphviz"},
      {"--lean", "FILE", "Write the theorem and its proof for Lean 4"},
      {"--walnut", "DIR", "Write the proof for Walnut to check again"},
      {"--json", "", "Print the result as JSON"},
      heaps_flag()};
  return {.name = "discover",
          .operands = "GAME",
          .least_words = 1,
          .most_words = 1,
          .summary = "Find the pattern behind a game, and prove it or call it a conjecture",
          .examples = {"boyi discover examples/wythoff.game --proof wythoff.proof",
                       "boyi discover examples/one-two-k.game --for k",
                       "boyi discover bash:3 --claim 'n % 4 == 0'"},
          .flags = joined({own, game_flags(), limit_flags()}),
          .run = run_discover};
}

}  // namespace boyi::app
