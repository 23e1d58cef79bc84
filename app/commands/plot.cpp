#include "boyi/plot.hpp"

#include "common.hpp"

namespace boyi::app {
namespace {

int run_plot(const Call& call) {
  const Game game(call.words[0], game_options(call));
  if (!call.has("--upto") && !game.form().is_graph)
    throw InputError(tr("say how far: give --upto N"));
  if (!call.has("--output"))
    throw InputError(tr("name the picture: give -o FILE.svg or -o FILE.png"));
  PlotOptions options{.upto = call.number("--upto").value_or(0),
                      .grundy = call.has("--grundy"),
                      .heaps = call.count("--heaps"),
                      .limits = read_limits(call)};
  // In "--at 5 8" the second number arrives as a word of its own.
  if (std::optional<std::string> at = call.text("--at")) {
    for (std::size_t i = 1; i < call.words.size(); ++i) *at += " " + call.words[i];
    options.at = parse_position(*at);
  } else if (call.words.size() > 1) {
    throw InputError(tr("plot takes one game; to mark a position, give --at POSITION"));
  }
  check_output_flags(call, {"--output"});
  plot(game, options, *call.text("--output"));
  return 0;
}

}  // namespace

Command plot_command() {
  const std::vector<Flag> own = {{"--upto", "N", "Every number from 0 to N"},
                                 {"-o,--output", "FILE", "The picture: FILE.svg or FILE.png"},
                                 {"--grundy", "", "For two heaps: a heat map of Grundy values"},
                                 {"--at", "POSITION", "Mark a position and its winning moves"},
                                 heaps_flag()};
  return {.name = "plot",
          .operands = "GAME --upto N -o FILE",
          .least_words = 1,
          .summary = "Draw Grundy values or losing positions, as SVG or PNG",
          .examples = {"boyi plot kayles --upto 200 -o kayles.png",
                       "boyi plot wythoff --upto 50 --at 30,40 -o wythoff.svg"},
          .flags = joined({own, game_flags(), limit_flags()}),
          .run = run_plot};
}

}  // namespace boyi::app
