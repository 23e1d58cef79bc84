#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

namespace boyi::app {
namespace {

/// CLI11 takes "[a,b]" for a list of its own, and splits it; after "--flag=" it takes the next word
/// for the value. It leaves alone a word that ends in this character, which no real argument can
/// hold.
constexpr char shield = '\0';

bool needs_shield(const std::string& argument, const Command& command) {
  const auto has_empty_value = [&](const Flag& flag) {
    return !flag.value.empty() && argument == flag.long_name() + "=";
  };
  return argument.ends_with(']') || std::ranges::any_of(command.flags, has_empty_value);
}

/// CLI11's message, with the two usual ones in boyi's words.
std::string complaint(const CLI::ParseError& error) {
  std::string text = error.what();
  const std::size_t colon = text.find(": ");
  if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
    return std::string(translated("there is no such flag: ")) + text.substr(colon + 2);
  if (text.ends_with(" missing"))
    return text.substr(0, colon) + std::string(translated(" needs a value"));
  return text;
}

}  // namespace

std::optional<Call> parse_arguments(const Command& command, std::vector<std::string> arguments) {
  CLI::App parser;
  CLI::Option* words = parser.add_option("words")->expected(0, -1)->allow_extra_args();
  std::map<const CLI::Option*, const Flag*> flags;
  for (const Flag& flag : command.flags) {
    CLI::Option* option = flag.value.empty() ? parser.add_flag(flag.name)->disable_flag_override()
                                             : parser.add_option(flag.name)->type_name(flag.value);
    if (flag.repeats) option->take_all();
    flags[option] = &flag;
  }
  // What follows "--" is words, whatever it looks like.
  const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
  const std::vector<std::string> rest(dashes + (dashes == arguments.end() ? 0 : 1),
                                      arguments.end());
  arguments.erase(dashes, arguments.end());
  for (std::string& argument : arguments) {
    if (needs_shield(argument, command)) argument += shield;
  }
  try {
    std::reverse(arguments.begin(), arguments.end());
    parser.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(complaint(error) + std::string(translated("; see ")) + "'boyi " +
                     command.name + " --help'");
  }

  Call call;
  std::map<const CLI::Option*, std::size_t> used;
  for (const CLI::Option* option : parser.parse_order()) {
    std::string value = option->results().at(used[option]++);
    if (value.ends_with(shield)) value.pop_back();
    if (option == words) {
      call.words.push_back(value);
      continue;
    }
    const Flag& flag = *flags.at(option);
    if (used[option] > 1 && !flag.repeats && !flag.value.empty()) {
      throw InputError(flag.name + std::string(translated(" is given twice")));
    }
    call.flags.push_back({flag.long_name(), value, call.words.size()});
  }
  call.words.insert(call.words.end(), rest.begin(), rest.end());
  return call;
}

}  // namespace boyi::app
