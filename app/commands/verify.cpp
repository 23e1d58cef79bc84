#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_verify(const Call& call) {
  const std::optional<std::string> flaw =
      find_flaw(open_input(call.words.empty() ? "-" : call.words[0]), read_limits(call));
  print_line(flaw ? "The proof does not hold: " + with_flags(*flaw) + "." : "The proof holds.");
  return flaw ? 1 : 0;
}

}  // namespace

Command verify_command() {
  return {.name = "verify",
          .operands = "FILE",
          .most_words = 1,
          .summary = "Check a saved proof from scratch",
          .examples = {"boyi verify wythoff.proof"},
          .flags = limit_flags(),
          .run = run_verify};
}

}  // namespace boyi::app
