#include "games/catalogue.hpp"

#include <algorithm>

#include "base/system.hpp"
#include "base/text.hpp"
#include "boyi/error.hpp"
#include "games/rule_game.hpp"
#include "language/parser.hpp"

namespace boyi {

// An explicit list: games that register themselves vanish from a static library.
const std::vector<CatalogueEntry>& catalogue_entries() {
  static const std::vector<CatalogueEntry> entries = {
      bash_entry(),   count_entry(),  wythoff_entry(),     subtract_entry(),  octal_entry(),
      kayles_entry(), dawson_entry(), treblecross_entry(), officers_entry(),  grundy_entry(),
      nim_entry(),    lasker_entry(), moore_entry(),       staircase_entry(), fibonacci_entry(),
      euclid_entry(), graph_entry(),
  };
  return entries;
}

namespace {

const CatalogueEntry& find_entry(std::string_view name) {
  const std::string lower = lower_case(trim(name));
  std::vector<std::string> names;
  for (const CatalogueEntry& entry : catalogue_entries()) {
    if (entry.info.name == lower) return entry;
    names.push_back(entry.info.name);
  }
  const std::string hint = suggestion(lower, names);
  throw InputError(fmt::format(
      "unknown game {}{}", quote(name),
      hint.empty() ? "; 'boyi games' lists the games, and a rule file's name ends in .game"
                   : hint));
}

}  // namespace

GameFamily open_family(std::string_view spec) {
  if (lower_case(spec).ends_with(".game") && !lower_case(spec).starts_with("graph:")) {
    const std::string path(spec);
    const std::string source = read_rule_text(file_reader(path), path);
    return {parameter_names(source, path), [=](const GameOptions& options) {
              return rule_game(parse_rules(source, path, options.settings), options.misere);
            }};
  }
  const std::size_t colon = std::min({spec.find(':'), spec.find("："), spec.size()});
  const CatalogueEntry& entry = find_entry(plain_text(spec.substr(0, colon)));
  std::string text(spec.substr(colon));
  text.erase(0, text.starts_with(':') ? 1 : std::string_view("：").size());
  return {entry.parameters, [&entry, text](const GameOptions& options) {
            const Arguments arguments(entry.info, entry.parameters, text, options.settings);
            return Game(entry.make(arguments), options.misere);
          }};
}

std::vector<GameInfo> catalogue() {
  std::vector<GameInfo> pages;
  for (const CatalogueEntry& entry : catalogue_entries()) pages.push_back(entry.info);
  return pages;
}

GameInfo game_info(std::string_view name) {
  return find_entry(name.substr(0, name.find(':'))).info;
}

}  // namespace boyi
