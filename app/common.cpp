#include "common.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "terminal.hpp"

namespace boyi::app {
namespace {

/// A positive decimal, and the unit that follows it.
std::pair<double, std::string> quantity(const std::string& text) {
  char* unit = nullptr;
  const double amount = std::strtod(text.c_str(), &unit);
  std::string name = unit;
  std::erase(name, ' ');
  for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return {std::isfinite(amount) && amount > 0 ? amount : 0, name};
}

std::uint64_t read_bytes(const std::string& text) {
  auto [amount, unit] = quantity(text);
  if (unit.ends_with("ib")) unit.resize(unit.size() - 2);
  if (unit.ends_with('b')) unit.pop_back();
  const std::size_t power = unit.empty() ? 0 : std::string_view(" kmgt").find(unit);
  if (amount == 0 || unit.size() > 1 || power == std::string_view::npos) {
    throw InputError(tr("--max-memory: '{}' is not a size such as 500M or 8G", text));
  }
  return static_cast<std::uint64_t>(
      std::min(std::ldexp(amount, 10 * static_cast<int>(power)), 1e18));
}

}  // namespace

std::optional<double> read_seconds(const Call& call, std::string_view flag) {
  const std::optional<std::string> text = call.text(flag);
  if (!text) return std::nullopt;
  const auto [amount, unit] = quantity(*text);
  if (amount == 0 || !(unit.empty() || unit == "s"))
    throw InputError(tr("{}: '{}' is not a positive number", flag, *text));
  return amount;
}

std::vector<std::string> comma_list(const std::string& text) {
  std::vector<std::string> pieces(1);
  for (const char c : text) {
    if (c == ',') {
      pieces.emplace_back();
    } else if (c != ' ' || !pieces.back().empty()) {
      pieces.back() += c;
    }
  }
  return pieces;
}

std::string plain_commas(std::string text) {
  for (const std::string_view comma : {"，", "、"}) {
    for (std::size_t at = 0; (at = text.find(comma, at)) != std::string::npos;) {
      text.replace(at, comma.size(), ",");
    }
  }
  return text;
}

std::vector<Flag> joined(std::initializer_list<std::vector<Flag>> groups) {
  std::vector<Flag> all;
  for (const std::vector<Flag>& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

Flag set_flag() {
  return {"--set", "NAME=VALUE",
          "Set a parameter of the game that it follows; @FILE reads a list or a graph", true};
}

std::vector<Flag> game_flags() {
  return {{"--misere", "", "The player who cannot move wins"},
          {"--draws", "", "Positions may come back, and play that never ends is a draw"},
          set_flag()};
}

GameOptions game_options(const Call& call, std::size_t first_word, std::size_t end_word,
                         std::optional<double> seconds) {
  GameOptions options{.misere = call.has("--misere"),
                      .limits = read_limits(call, seconds),
                      .draws = call.has("--draws")};
  for (const Call::Given& given : call.flags) {
    const std::size_t follows = std::max<std::size_t>(given.words_before, 1) - 1;
    if (given.flag != "--set" || follows < first_word || follows > end_word) continue;
    const std::size_t sign = given.value.find('=');
    if (sign == std::string::npos)
      throw InputError(tr("--set takes a name and a value, as in '--set m=5'"));
    std::string name = given.value.substr(0, sign);
    std::erase(name, ' ');
    const std::string value = given.value.substr(sign + 1);
    if (value == "@") throw InputError(tr("{} needs a file name", "--set " + name + "=@"));
    options.data.erase(name);
    if (value.starts_with('@')) {
      options.data[name].file = value.substr(1);
    } else {
      options.settings[name] = value;
    }
  }
  return options;
}

Flag guess_flag() { return {"--guess", "", "Accept a conjecture where nothing is proved"}; }

Flag heaps_flag() {
  return {"--heaps", "N", "How many numbers a position has, where that may vary"};
}

std::vector<Part> read_parts(const Call& call) {
  std::vector<Part> parts;
  std::map<std::pair<std::string, Settings>, Game> games;  // Parts of one game share its tables.
  for (std::size_t start = 0, end = 0; start <= call.words.size(); start = end + 1) {
    if (start == call.words.size() || call.words[start] == "+") {
      throw InputError(tr("a game and its position go on each side of '+'"));
    }
    std::string numbers;
    for (end = start + 1; end < call.words.size() && call.words[end] != "+"; ++end)
      numbers += call.words[end] + " ";
    const GameOptions options = game_options(call, start, end);
    Settings written = options.settings;
    for (const auto& [name, data] : options.data) written[name] = "@" + data.file;
    const Game& game =
        games.try_emplace({call.words[start], written}, call.words[start], options).first->second;
    for (Part& part : game.parts(parse_position(numbers), options.limits))
      parts.push_back(std::move(part));
  }
  return parts;
}

std::vector<Flag> limit_flags(std::optional<double> seconds) {
  return {{"--max-seconds", "S",
           tr("Give up on an answer after S seconds (default: {})",
              seconds ? fmt::to_string(*seconds) : tr("never"))},
          {"--max-memory", "SIZE", "Give up at this much memory, such as 500M (default: 4G)"},
          {"--trace", "", "Show the methods tried, and their work, on standard error"}};
}

Limits read_limits(const Call& call, std::optional<double> seconds) {
  Limits limits{.max_seconds = seconds, .progress = show_progress};
  if (const auto given = read_seconds(call, "--max-seconds")) limits.max_seconds = given;
  if (const auto text = call.text("--max-memory")) limits.max_memory = read_bytes(*text);
  if (call.has("--trace")) limits.trace = print_trace;
  if (call.has("--guess")) {
    limits.guess = [](std::string_view conjecture) {
      print_note(tr("this rests on a conjecture: {}", conjecture));
    };
  }
  return limits;
}

Flag threads_flag() {
  return {"--threads", "N", "Use N threads where the game allows (default: 1)"};
}

unsigned read_threads(const Call& call) {
  return static_cast<unsigned>(std::min<std::size_t>(call.count("--threads").value_or(1), 1024));
}

std::vector<Flag> table_flags() {
  return joined({{threads_flag(),
                  {"--checkpoint", "FILE",
                   "Save the table to FILE, or in DIR/, as it grows, and resume from it"},
                  set_flag()},
                 limit_flags(std::nullopt)});
}

TableOptions table_options(const Call& call) {
  TableOptions options{.limits = read_limits(call, std::nullopt),
                       .threads = read_threads(call),
                       .checkpoint = call.text("--checkpoint").value_or(""),
                       .heaps = call.count("--heaps")};
  check_output_flags(call, {"--checkpoint"});
  if (call.has("--checkpoint")) options.limits.stop = stop_on_interrupt();
  return options;
}

std::vector<Flag> answer_flags() {
  return {{"--json", "", "Print the whole answer as JSON"},
          {"--max-moves", "N", "List at most N winning moves (default: 100)"},
          {"--count-moves", "", "Count all the winning moves"},
          {"--explain", "", "Give the reasoning, with this position's numbers"},
          {"--length", "", "Count the moves when the winner hurries and the loser stalls"},
          {"--line", "", "Show one game of best play (its first 100 moves)"}};
}

SolveOptions solve_options(const Call& call) {
  return {.max_moves = call.count("--max-moves").value_or(SolveOptions().max_moves),
          .count_moves = call.has("--count-moves"),
          .explain = call.has("--explain"),
          .line = call.has("--line"),
          .length = call.has("--length")};
}

void check_output_flags(const Call& call, std::initializer_list<const char*> flags) {
  std::vector<std::string> paths;
  for (const char* flag : flags) {
    const std::optional<std::string> path = call.text(flag);
    if (path && path->empty()) throw InputError(tr("{} needs a file name", flag));
    if (path) paths.push_back(*path);
  }
  check_outputs(paths);
}

}  // namespace boyi::app
