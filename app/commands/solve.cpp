#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_solve(const Call& call) {
  const Answer answer = Solver(read_limits(call)).solve(read_parts(call), solve_options(call));
  if (call.has("--json")) {
    print_line(to_json(answer));
  } else {
    const std::string text = with_flags(to_text(answer));
    const std::string stop = tr("{}.", "");
    const std::size_t verdict = text.find(stop) + stop.size();
    print(bold(text.substr(0, verdict)) + text.substr(verdict));
  }
  return 0;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .operands = "GAME POSITION [+ GAME POSITION]...",
          .least_words = 1,
          .summary = "Say who wins, and list every winning move",
          .examples = {"boyi solve wythoff 5 8", "boyi solve bash:3 10^18+7 --explain",
                       "boyi solve nim 3 4 + wythoff 5 8 + kayles 10"},
          .flags = joined({answer_flags(), game_flags(), {guess_flag()}, limit_flags()}),
          .run = run_solve};
}

}  // namespace boyi::app
