// Parses the arguments, runs one command, and turns its errors into exit codes.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "command.hpp"
#include "terminal.hpp"

namespace boyi::app {
namespace {

constexpr int no_answer = 1;
constexpr int bad_input = 2;

std::string usage(const Command& command) {
  return fmt::format("boyi {} {}", command.name, command.operands);
}

std::string help(const Command& command) {
  std::string text = fmt::format("{}.\n\n{} {} [OPTIONS]\n\n{}\n", command.summary, bold("Usage:"),
                                 usage(command), bold("Options:"));
  for (const Flag& flag : command.flags) {
    text += fmt::format("  {:21} {}\n", flag.name + " " + flag.value, flag.help);
  }
  text += fmt::format("  {:21} Print this help\n\n{}\n", "-h,--help", bold("Examples:"));
  for (const std::string& example : command.examples) text += "  " + example + "\n";
  return text;
}

std::string overview() {
  std::string text = fmt::format(
      "boyi solves two-player take-away games, exactly and at any size.\n\n"
      "{} boyi COMMAND ...\n\n{}\n",
      bold("Usage:"), bold("Commands:"));
  for (const Command& command : commands()) {
    text += fmt::format("  {:10}{}\n", command.name, command.summary);
  }
  return text + fmt::format("\n{}\n  boyi solve wythoff 5 8\n\n", bold("Example:")) +
         "'boyi COMMAND --help' says more, and 'boyi --version' gives the version.\n";
}

/// Returns nothing if the user asked for help.
std::optional<Call> parse(const Command& command, std::vector<std::string> arguments) {
  Call call;
  CLI::App parser;
  CLI::Option* words = parser.add_option("words")->expected(0, -1)->allow_extra_args();
  std::map<const CLI::Option*, const Flag*> flags;
  for (const Flag& flag : command.flags) {
    CLI::Option* option = flag.value.empty() ? parser.add_flag(flag.name)->disable_flag_override()
                                             : parser.add_option(flag.name)->type_name(flag.value);
    if (flag.repeats) option->take_all();
    flags[option] = &flag;
  }
  try {
    std::reverse(arguments.begin(), arguments.end());
    parser.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; see 'boyi {} --help'", error.what(), command.name));
  }
  std::map<const CLI::Option*, std::size_t> used;
  for (const CLI::Option* option : parser.parse_order()) {
    const std::string& value = option->results().at(used[option]++);
    if (option == words) {
      call.words.push_back(value);
      continue;
    }
    const Flag& flag = *flags.at(option);
    if (used[option] > 1 && !flag.repeats && !flag.value.empty()) {
      throw InputError(flag.name + " is given twice");
    }
    call.flags.push_back({flag.name.substr(flag.name.find("--")), value, call.words.size()});
  }
  if (call.words.size() < command.least_words ||
      call.words.size() > command.most_words.value_or(call.words.size())) {
    throw InputError(fmt::format("write '{}', as in '{}'", usage(command), command.examples[0]));
  }
  return call;
}

int run(std::vector<std::string> arguments) {
  if (arguments.empty()) {
    std::fputs(overview().c_str(), stderr);
    return bad_input;
  }
  if (arguments[0] == "help" && arguments.size() > 1) arguments = {arguments[1], "--help"};
  const std::string name = arguments[0];
  if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
    print(name == "--version" ? "boyi " BOYI_VERSION "\n" : overview());
    return 0;
  }
  for (const Command& command : commands()) {
    if (command.name != name) continue;
    const std::optional<Call> call = parse(command, {arguments.begin() + 1, arguments.end()});
    if (call) return command.run(*call);
    print(help(command));
    return 0;
  }
  throw InputError(fmt::format("unknown command '{}'; 'boyi --help' lists the commands", name));
}

}  // namespace
}  // namespace boyi::app

int main(int argc, char** argv) {
  using namespace boyi::app;
  std::signal(SIGXFSZ, SIG_IGN);  // A file that grows past its quota is a failed write.
  try {
    const int code = run({argv + 1, argv + argc});
    flush_output();
    return code;
  } catch (const boyi::InputError& error) {
    print_error(error.what());
    return bad_input;
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return no_answer;
}
