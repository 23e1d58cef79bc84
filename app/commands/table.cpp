#include <map>

#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

int run_table(const Call& call) {
  const Game game(call.words[0], game_options(call, 0, SIZE_MAX, std::nullopt));
  const std::map<std::string, TableFormat> formats = {{"lines", TableFormat::lines},
                                                      {"csv", TableFormat::csv},
                                                      {"grid", TableFormat::grid},
                                                      {"bfile", TableFormat::bfile}};
  const auto format = formats.find(call.text("--format").value_or("lines"));
  if (format == formats.end()) throw InputError(tr("--format is lines, csv, grid or bfile"));
  const std::optional<Number> upto = call.number("--upto");
  if (!upto) throw InputError(tr("say how far: give --upto N"));
  write_table(game, *upto, format->second, print, table_options(call));
  return 0;
}

}  // namespace

Command table_command() {
  const std::vector<Flag> own = {{"--upto", "N", "Every number from 0 to N"},
                                 {"--format", "NAME", "lines (the default), csv, grid or bfile"},
                                 heaps_flag()};
  return {
      .name = "table",
      .operands = "GAME --upto N",
      .least_words = 1,
      .most_words = 1,
      .summary = "Print Grundy values",
      .examples = {"boyi table kayles --upto 100", "boyi table grundy --upto 10^6 --format csv"},
      .flags = joined({own, table_flags()}),
      .run = run_table};
}

}  // namespace boyi::app
