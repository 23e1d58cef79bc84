#include "command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace boyi::app {

std::vector<Command> commands() {
  return {solve_command(), batch_command(),    judge_command(),    losing_command(),
          table_command(), period_command(),   discover_command(), verify_command(),
          emit_command(),  generate_command(), stress_command(),   play_command(),
          plot_command(),  games_command()};
}

std::string with_flags(std::string_view text) {
  std::string respelled(text);
  if (text.find('`') == std::string_view::npos) return respelled;
  for (const Command& command : commands()) {
    for (const Flag& flag : command.flags) {
      const std::string spelling = flag.long_name();
      std::string option = '`' + spelling.substr(2) + '`';
      std::replace(option.begin(), option.end(), '-', '_');
      for (std::size_t at = 0; (at = respelled.find(option, at)) != std::string::npos;) {
        respelled.replace(at, option.size(), spelling);
      }
    }
  }
  return respelled;
}

std::optional<std::string> Call::text(std::string_view flag) const {
  for (const Given& given : flags) {
    if (given.flag == flag) return given.value;
  }
  return std::nullopt;
}

std::optional<Number> Call::number(std::string_view flag) const {
  const std::optional<std::string> value = text(flag);
  if (!value) return std::nullopt;
  try {
    return parse_number(*value);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", flag, error.what()));
  }
}

std::optional<std::size_t> Call::count(std::string_view flag) const {
  const std::optional<Number> value = number(flag);
  if (!value) return std::nullopt;
  return value->fits_ulong_p() ? value->get_ui() : std::numeric_limits<std::size_t>::max();
}

}  // namespace boyi::app
