#include <algorithm>

#include "common.hpp"
#include "layout_flags.hpp"
#include "subprocess.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_stress(const Call& call) {
  constexpr double usual_seconds = 5;
  constexpr double hurried_seconds = 0.5;
  const std::vector<std::string> command(call.words.begin() + 1, call.words.end());
  const double seconds = read_seconds(call, "--time-limit").value_or(usual_seconds);
  const auto run = [&](const std::string& input, std::size_t most_bytes, bool hurry) {
    return run_process(command, input, hurry ? std::min(seconds, hurried_seconds) : seconds,
                       most_bytes);
  };
  const StressReport report = stress(call.words[0], run, generate_options(call));
  print(call.has("--json") ? to_json(report) + "\n" : to_text(report));
  return report.agrees ? 0 : 1;
}

}  // namespace

Command stress_command() {
  const std::vector<Flag> own = {
      {"--time-limit", "S", "End the program after S seconds on one input (default: 5)"},
      {"--any-move", "", "Accept any winning move in the place of {first}"},
      {"--json", "", "Print the report as JSON"}};
  return {
      .name = "stress",
      .operands = "GAME --upto N -- COMMAND...",
      .least_words = 2,
      .summary = "Run your program on hard inputs, and show one small case that it fails",
      .examples = {"boyi stress wythoff --upto 10^9 -- ./solution",
                   "boyi stress nim --input 'T {c n[c]}[T]' --upto 10^9 -- python3 solution.py"},
      .flags = joined({generate_flags(20'000), own}),
      .run = run_stress};
}

}  // namespace boyi::app
