#include <fmt/format.h>

#include <sstream>

#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

void print_paragraph(std::string_view label, const std::string& text) {
  constexpr std::size_t indent = 10;
  constexpr std::size_t width = 80;
  std::string line = fmt::format("{:{}}", label, indent - 1);
  std::istringstream words(text);
  for (std::string word; words >> word; line += " " + word) {
    if (line.size() + 1 + word.size() <= width) continue;
    print_line(line);
    line.assign(indent - 1, ' ');
  }
  print_line(line);
}

int run_games(const Call& call) {
  if (call.words.empty()) {
    for (const GameInfo& game : catalogue()) {
      print_line(fmt::format("{:18}{}", game.usage, game.move));
    }
    print_line("\n'boyi games NAME' gives a game's rules and theorem.");
    return 0;
  }
  const GameInfo game = game_info(call.words[0]);
  print_line(bold(game.usage) + "\n");
  print_paragraph("Position", game.position);
  print_paragraph("Rule", game.move + ". The player who cannot move loses.");
  print_paragraph("Theorem", game.theorem);
  print_paragraph("Source", game.source);
  print_paragraph("Example", "boyi solve " + game.example);
  return 0;
}

}  // namespace

Command games_command() {
  return {.name = "games",
          .operands = "[NAME]",
          .most_words = 1,
          .summary = "List the games, or show one game's rules and theorem",
          .examples = {"boyi games", "boyi games wythoff"},
          .run = run_games};
}

}  // namespace boyi::app
