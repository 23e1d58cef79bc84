#include "layout_flags.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_generate(const Call& call) {
  generate(call.words[0], print, generate_options(call));
  return 0;
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .operands = "GAME --upto N",
          .least_words = 1,
          .most_words = 1,
          .summary = "Write a judge's input that is hard on purpose",
          .examples = {"boyi generate wythoff --upto 10^9 --count 2000",
                       "boyi generate bash --input 'T {n m}[T]' --upto 1000 --from 1"},
          .flags = generate_flags(1000),
          .run = run_generate};
}

}  // namespace boyi::app
