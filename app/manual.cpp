// Prints the man page, from the same table as `--help`.
#include <fmt/format.h>

#include "command.hpp"

namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    escaped += c == '-'    ? "\\-"
               : c == '\\' ? "\\e"
               : c == '\'' ? "\\(aq"
               : c == '^'  ? "\\(ha"
                           : std::string(1, c);
  }
  return escaped;
}

void print_manual() {
  fmt::print(
      ".\\\" -*- coding: UTF-8 -*-\n.TH BOYI 1 \"\" \"boyi {}\"\n.SH NAME\n"
      "boyi \\- solve two-player take-away games exactly\n.SH SYNOPSIS\n",
      BOYI_VERSION);
  for (const boyi::app::Command& command : boyi::app::commands()) {
    fmt::print(".B boyi {}\n{}\n.br\n", command.name, roff(command.operands));
  }
  fmt::print(
      ".SH DESCRIPTION\nboyi says who wins a position and lists every winning move.\n"
      "The player who cannot move loses, unless the game is played mis\\(`ere.\n{}\n.SH COMMANDS\n",
      roff("Numbers are exact, and may be written as 1000000, 1_000_000, 1e6, 10^6 or 2^64-1."));
  for (const boyi::app::Command& command : boyi::app::commands()) {
    fmt::print(".SS {} {}\n{}.\n", command.name, roff(command.operands), roff(command.summary));
    for (const boyi::app::Flag& flag : command.flags) {
      fmt::print(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(flag.name), roff(flag.value),
                 roff(flag.help));
    }
    fmt::print(".PP\n.EX\n");
    for (const std::string& example : command.examples) fmt::print("{}\n", roff(example));
    fmt::print(".EE\n");
  }
  fmt::print(".SH GAMES\n");
  for (const boyi::GameInfo& game : boyi::catalogue()) {
    fmt::print(".TP\n.B {}\n{}.\nThe position is {}.\n", roff(game.usage), roff(game.move),
               roff(game.position));
  }
  fmt::print(
      ".SH EXIT STATUS\n.TP\n0\nAnswered.\n.TP\n1\nNo answer: a limit was reached, no pattern was "
      "found, a proof failed or a write failed.\n.TP\n2\nBad usage or bad input.\n"
      ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n"
      ".TP\n.B LC_ALL, LC_MESSAGES, LANG\nA Chinese locale gives text for people in Chinese.\n"
      "Every command takes \\fB\\-\\-lang zh\\fR or \\fB\\-\\-lang en\\fR, which overrides it.\n"
      ".SH FILES\n.TP\n.I share/doc/boyi/docs\nThe full manual, under the installation's "
      "prefix.\n");
}

}  // namespace

int main() {
  try {
    print_manual();
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
}
