// A command as data. The argument parser, `--help` and the man page are all made from this.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "boyi/boyi.hpp"

namespace boyi::app {

struct Flag {
  std::string name;   ///< "--max-moves"
  std::string value;  ///< "N"; empty for a switch.
  std::string help;
  bool repeats = false;

  /// "--output", for "-o,--output".
  std::string long_name() const { return name.substr(name.find("--")); }
};

/// What the user typed after the command's name.
struct Call {
  struct Given {
    std::string flag;
    std::string value;
    std::size_t words_before = 0;
  };

  std::vector<std::string> words;
  std::vector<Given> flags;

  bool has(std::string_view flag) const { return text(flag).has_value(); }
  std::optional<std::string> text(std::string_view flag) const;
  std::optional<Number> number(std::string_view flag) const;
  /// A number that counts things; one beyond a machine word is as good as endless.
  std::optional<std::size_t> count(std::string_view flag) const;
};

struct Command {
  std::string name;
  std::string operands;  ///< "GAME [FILE]"
  std::size_t least_words = 0;
  std::optional<std::size_t> most_words;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Flag> flags;
  int (*run)(const Call& call) = nullptr;  ///< Returns the exit code.
};

std::vector<Command> commands();

/// The library names an option as its API does. This turns `max_seconds` into --max-seconds, and
/// likewise for every flag of any command. It is for text that people read.
std::string with_flags(std::string_view text);

Command solve_command();
Command batch_command();
Command judge_command();
Command losing_command();
Command table_command();
Command period_command();
Command play_command();
Command plot_command();
Command discover_command();
Command verify_command();
Command emit_command();
Command generate_command();
Command stress_command();
Command games_command();

}  // namespace boyi::app
