#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_judge(const Call& call) {
  judge(call.words[0], open_streams(call.words.size() > 1 ? call.words[1] : "-"));
  return 0;
}

}  // namespace

Command judge_command() {
  return {.name = "judge",
          .operands = "hdu4764|hdu1527|hdu2177 [FILE]",
          .least_words = 1,
          .most_words = 2,
          .summary = "Answer in an online judge's exact format",
          .examples = {"boyi judge hdu1527 input.txt", "echo 5 8 | boyi judge hdu2177"},
          .run = run_judge};
}

}  // namespace boyi::app
