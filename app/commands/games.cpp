#include <fmt/format.h>

#include <bit>

#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

/// The pieces between which a line may break: words with the space before them, and Chinese
/// characters with the punctuation after them.
std::vector<std::string> unbroken_pieces(std::string_view text) {
  constexpr std::string_view closing = "，。：；、）";
  std::vector<std::string> pieces;
  bool was_wide = true;
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::string_view character = text.substr(0, std::max(std::countl_one(lead), 1));
    const bool is_wide = display_width(character) > 1;
    const bool clings = closing.find(character) != std::string_view::npos ||
                        (!pieces.empty() && (pieces.back() == " " || pieces.back() == "（"));
    if (pieces.empty() || (!clings && (is_wide || was_wide || character == " ")))
      pieces.emplace_back();
    pieces.back() += character;
    was_wide = is_wide;
    text.remove_prefix(character.size());
  }
  return pieces;
}

void print_paragraph(const std::string& label, const std::string& text) {
  constexpr std::size_t indent = 10;
  constexpr std::size_t width = 80;
  std::string line = padded(label, indent);
  for (std::string piece : unbroken_pieces(text)) {
    if (display_width(line + piece) > width) {
      print_line(line);
      line.assign(indent, ' ');
      piece.erase(0, piece.find_first_not_of(' '));
    }
    line += piece;
  }
  print_line(line);
}

int run_games(const Call& call) {
  if (call.words.empty()) {
    for (const GameInfo& game : catalogue()) {
      // In English the name says what the title would.
      const bool is_titled = current_language() != Language::english;
      print_line(padded(game.usage, 18) + (is_titled ? padded(game.title, 18) : "") + game.move);
    }
    print_line(tr("\n'boyi games NAME' gives a game's rules and theorem."));
    return 0;
  }
  const GameInfo game = game_info(call.words[0]);
  print_line(bold(game.usage) + "  " + game.title + "\n");
  print_paragraph(tr("Position"), game.position);
  print_paragraph(tr("Rule"), tr("{}. The player who cannot move loses.", game.move));
  print_paragraph(tr("Theorem"), game.theorem);
  print_paragraph(tr("Source"), game.source);
  print_paragraph(tr("Example"), "boyi solve " + game.example);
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
