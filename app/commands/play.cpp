#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "common.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

class Table {
 public:
  explicit Table(const Call& call)
      : match_(read_parts(call), read_limits(call)),
        you_(call.has("--second") ? Player::second : Player::first) {}

  void run() {
    print_help();
    if (match_.parts()[0].game.misere()) print_line(tr("Misère play: whoever cannot move wins."));
    while (true) {
      print("\n" + match_.picture());
      if (has_scores()) print_totals();
      const bool yours = match_.turn().mover == you_;
      if (match_.over()) {
        print_line(bold(tr("The game is over. {}", result(yours))));
        return;
      }
      if (yours && match_.repeated())
        print_line(tr("You have had this position before. Play that never ends is a draw."));
      if (!yours) {
        const Move move = match_.best_move();
        print_line(bold(tr("boyi plays: ")) + match_.describe(move));
        match_.play(move);
      } else if (!your_move()) {
        print_line(tr("The game was left unfinished."));
        return;
      }
    }
  }

 private:
  bool has_scores() const { return !match_.parts().empty() && match_.parts()[0].game.has_scores(); }

  void print_totals() const {
    const auto& [first, second] = match_.turn().totals;
    const bool is_first = you_ == Player::first;
    print_line(tr("Your total is {}, and boyi's is {}.", (is_first ? first : second).get_str(),
                  (is_first ? second : first).get_str()));
  }

  std::string result(bool yours) {
    if (match_.drawn()) return tr("It is a draw.");
    return match_.mover_wins() == yours ? tr("You win!") : tr("boyi wins.");
  }

  void print_help() const {
    const std::string examples = match_.examples();
    if (examples.empty()) return;
    print_line(tr("Type a move, such as {},", examples));
    print_line(tr("or all the new numbers. Or type hint, undo, help or quit."));
  }

  std::string hint_label() {
    if (has_scores()) return tr("The best move: ");
    if (match_.mover_wins()) return tr("A winning move: ");
    return match_.drawn() ? tr("No move wins against best play. To hold the draw: ")
                          : tr("No move wins against best play. To hold out: ");
  }

  void print_hint() {
    const Hint hint = match_.hint();
    print_line(hint_label() + match_.describe(hint.move));
    if (!hint.reason.empty()) print_line(hint.reason);
  }

  /// Asks until the position changes. Returns false if the user leaves.
  bool your_move() {
    while (const std::optional<std::string> line = ask()) {
      const auto is = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, *line) > 0;
      };
      if (is({"quit", "q", "exit", "退出"})) return false;
      if (is({"help", "?", "帮助", "？"})) {
        print_help();
      } else if (is({"hint", "提示"})) {
        print_hint();
      } else if (is({"undo", "悔棋", "撤销"})) {
        if (undo()) return true;
      } else if (!line->empty() && try_move(*line)) {
        return true;
      }
    }
    return false;
  }

  static std::optional<std::string> ask() {
    print(bold(tr("Your move: ")));
    flush_output();
    std::string line;
    const bool got = static_cast<bool>(std::getline(std::cin, line));
    if (!got || isatty(STDIN_FILENO) == 0) print("\n");
    if (!got) return std::nullopt;
    line.erase(line.find_last_not_of(" \t\r") + 1);
    line.erase(0, line.find_first_not_of(" \t"));
    for (char& c : line) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return line;
  }

  bool undo() {
    if (your_moves_ == 0) {
      print_line(tr("You have no move to undo."));
      return false;
    }
    --your_moves_;
    do {
      match_.undo();
    } while (match_.turn().mover != you_);
    return true;
  }

  bool try_move(const std::string& line) {
    try {
      match_.play(match_.read_move(line));
      ++your_moves_;
      return true;
    } catch (const Error& error) {
      print_line(tr("That is not a legal move: {}.", with_flags(error.what())));
      return false;
    }
  }

  Match match_;
  Player you_;
  std::size_t your_moves_ = 0;
};

int run_play(const Call& call) {
  Table(call).run();
  return 0;
}

}  // namespace

Command play_command() {
  return {.name = "play",
          .operands = "GAME POSITION [+ GAME POSITION]...",
          .least_words = 1,
          .summary = "Play against the engine",
          .examples = {"boyi play nim 3 4 5", "boyi play wythoff 9 14 + kayles 7 --second"},
          .flags = joined({{{"--second", "", "Let the engine move first"}},
                           game_flags(),
                           {guess_flag()},
                           limit_flags()}),
          .run = run_play};
}

}  // namespace boyi::app
