// Finds the command, prints help, and turns errors into exit codes.
#include "program.hpp"

#include <fmt/format.h>

#include <csignal>

#include "arguments.hpp"
#include "terminal.hpp"
#include "words.hpp"

namespace boyi::app {
namespace {

constexpr int no_answer = 1;
constexpr int bad_input = 2;

std::string usage(const Command& command) {
  return fmt::format("boyi {} {}", command.name, command.operands);
}

std::string option_line(const std::string& flag, std::string_view help) {
  return fmt::format("  {:21} {}\n", flag, translated(help));
}

std::string help(const Command& command) {
  std::string text = tr("{}.", tr(command.summary)) +
                     fmt::format("\n\n{} {} [OPTIONS]\n\n{}\n", bold(tr("Usage:")), usage(command),
                                 bold(tr("Options:")));
  for (const Flag& flag : command.flags)
    text += option_line(flag.name + " " + flag.value, flag.help);
  text += option_line("--lang NAME", tr("The language: en or zh (default: the locale's)"));
  text += option_line("-h,--help", tr("Print this help")) + "\n" + bold(tr("Examples:")) + "\n";
  for (const std::string& example : command.examples) text += "  " + example + "\n";
  return text;
}

std::string overview() {
  std::string text =
      fmt::format("{}\n\n{} boyi COMMAND ...\n\n{}\n",
                  tr("boyi solves two-player take-away games, exactly and at any size."),
                  bold(tr("Usage:")), bold(tr("Commands:")));
  for (const Command& command : commands()) {
    text += fmt::format("  {:10}{}\n", command.name, tr(command.summary));
  }
  return text + fmt::format("\n{}\n  boyi solve wythoff 5 8\n\n", bold(tr("Example:"))) +
         tr("'boyi COMMAND --help' says more, and 'boyi --version' gives the version.\n");
}

int run_command(const Command& command, const Call& call) {
  if (call.words.size() < command.least_words ||
      call.words.size() > command.most_words.value_or(call.words.size())) {
    throw InputError(tr("write '{}', as in '{}'", usage(command), command.examples[0]));
  }
  const InputGuard guard;
  return command.run(call);
}

int dispatch(std::vector<std::string> arguments) {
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
    const std::optional<Call> call =
        parse_arguments(command, {arguments.begin() + 1, arguments.end()});
    if (call) return run_command(command, *call);
    print(help(command));
    return 0;
  }
  throw InputError(tr("unknown command '{}'; 'boyi --help' lists the commands", name));
}

}  // namespace

int run_program(int argc, char** argv) {
  make_gmp_throw();
  std::signal(SIGXFSZ, SIG_IGN);  // A file that grows past its quota is a failed write.
  std::optional<LanguageScope> language;
  try {
    std::vector<std::string> arguments(argv + 1, argv + argc);
    language.emplace(take_language(arguments));
    const int code = dispatch(std::move(arguments));
    flush_output();
    return code;
  } catch (const InputError& error) {
    print_error(error.what());
    return bad_input;
  } catch (const std::bad_alloc&) {
    print_error(tr("out of memory"));
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return no_answer;
}

}  // namespace boyi::app
