#include "games/catalogue.hpp"

#include <algorithm>

#include "base/system.hpp"
#include "base/text.hpp"
#include "boyi/discover.hpp"
#include "boyi/error.hpp"
#include "boyi/files.hpp"
#include "boyi/language.hpp"
#include "games/given_data.hpp"
#include "input/data_files.hpp"
#include "input/text_input.hpp"
#include "language/parser.hpp"

namespace boyi {

// An explicit list: games that register themselves vanish from a static library.
const std::vector<CatalogueEntry>& catalogue_entries() {
  static const std::vector<CatalogueEntry> entries = {
      bash_entry(),   count_entry(),  wythoff_entry(),     subtract_entry(),  octal_entry(),
      kayles_entry(), dawson_entry(), treblecross_entry(), officers_entry(),  grundy_entry(),
      nim_entry(),    lasker_entry(), moore_entry(),       staircase_entry(), fibonacci_entry(),
      euclid_entry(), graph_entry(),  hackenbush_entry(),  geography_entry(),
  };
  return entries;
}

namespace {

GameInfo page_of(const CatalogueEntry& entry) {
  GameInfo page = entry.info;
  for (std::string* text : {&page.position, &page.move, &page.theorem, &page.source, &page.title})
    *text = phrase(*text).spelled();
  if (!entry.code.empty())
    page.theorem = phrase("This is the octal game {}. {}", entry.code, page.theorem).spelled();
  return page;
}

/// Chinese names are written with or without a word for "game".
std::string_view stem_of(std::string_view name) {
  for (const std::string_view ending : {"博弈", "博奕", "游戏"}) {
    if (name.ends_with(ending)) name.remove_suffix(ending.size());
  }
  return name;
}

bool is_chinese_name(const CatalogueEntry& entry, std::string_view name) {
  const LanguageScope scope(Language::chinese);
  return stem_of(lower_case(phrase(entry.info.title).spelled())) == stem_of(name);
}

const CatalogueEntry& find_entry(std::string_view name) {
  const std::string lower = lower_case(trim(name));
  const bool is_english = std::ranges::all_of(lower, is_ascii);
  std::vector<std::string> names;
  for (const CatalogueEntry& entry : catalogue_entries()) {
    if (is_english ? entry.info.name == lower : is_chinese_name(entry, lower)) return entry;
    names.push_back(entry.info.name);
  }
  const Phrase hint = suggestion(lower, names);
  throw InputError(phrase(
      "unknown game {}{}", quote(name),
      hint.empty() ? phrase("; 'boyi games' lists the games, and a rule file's name ends in .game")
                   : hint));
}

std::map<std::string, ParameterKind> kinds_in(const CatalogueEntry& entry) {
  std::map<std::string, ParameterKind> kinds;
  for (const std::string& name : entry.parameters) kinds[name] = ParameterKind::number;
  if (!entry.set.empty()) kinds[entry.set] = ParameterKind::set;
  if (entry.has_graph) kinds["G"] = ParameterKind::edges;
  return kinds;
}

/// From the values, which then lack it, or else from the file.
std::shared_ptr<const Data> graph_of(const CatalogueEntry& entry, GivenValues& values,
                                     const std::string& file, Budget& budget) {
  if (const auto typed = values.settings.extract("G")) {
    static const Syntax holder = parse_rules("param G = edges {}\nposition n", "G");
    return bind_parameters(holder, {{"G", typed.mapped()}}, budget).parameters[0].value.data;
  }
  if (values.data.contains("G")) return values.data.at("G");
  if (file.empty()) Arguments(entry.info, {}, "", {}).fail(phrase("the file is missing"));
  return std::make_shared<Data>(ParameterKind::edges, read_edges(file, budget, Data::max_items));
}

/// `text` is what follows the colon.
Game member_of(const CatalogueEntry& entry, const std::string& text, const GameOptions& given) {
  Budget budget(given.limits);
  GivenValues values = given_values(given, kinds_in(entry), budget);
  const auto graph = entry.has_graph ? graph_of(entry, values, text, budget) : nullptr;
  const auto set = entry.set.empty() ? Settings::node_type() : values.settings.extract(entry.set);
  const GameOptions options = {given.misere, std::move(values.settings), given.limits, given.draws};
  const auto game = entry.make(
      Arguments(entry.info, entry.parameters, set ? set.mapped() : text, options, graph));
  game->theorem.source = entry.info.source;
  if (game->wording.rule.empty())
    game->wording.rule = {Phrase::Kind::clause, "", {phrase(entry.info.move)}};
  return {game, options.misere};
}

}  // namespace

Diagram plain_diagram(const Data& graph) {
  if (graph.edge_count() > Diagram::most_edges)
    throw InputError(phrase("a picture shows a graph of {} edges at most", Diagram::most_edges));
  Diagram found;
  const Words ends = graph.numbers();
  for (const Word vertex : ends) found.vertices[vertex];
  for (std::size_t i = 0; i < ends.size(); i += 2) found.edges.push_back({ends[i], ends[i + 1]});
  return found;
}

std::string decode_rules(std::string_view bytes, std::string_view name) {
  return read_rule_text(text_reader(bytes), name);
}

GameFamily read_family(const Reader& rules, const std::string& name) {
  const auto syntax = syntax_of(name, read_rule_text(rules, name));
  Names parameters;
  for (const Parameter& parameter : syntax->file.parameters) parameters.push_back(parameter.name);
  return {.parameters = parameters,
          .make = [=](const GameOptions& options) { return users_game(*syntax, options); },
          .shape = [=] { return shape_of(syntax->file); },
          .kinds = kinds_of(*syntax),
          .misere = syntax->file.misere,
          .only_for_start = only_for_start(*syntax)};
}

GameFamily open_family(std::string_view spec) {
  if (lower_case(spec).ends_with(".game") && !lower_case(spec).starts_with("graph:")) {
    const std::string path(spec);
    return read_family(file_reader(path), path);
  }
  const std::size_t colon = std::min({spec.find(':'), spec.find("："), spec.size()});
  const CatalogueEntry& entry = find_entry(plain_text(spec.substr(0, colon)));
  std::string text(spec.substr(colon));
  text.erase(0, text.starts_with(':') ? 1 : std::string_view("：").size());
  const auto make = [&entry, text](const GameOptions& options) {
    return member_of(entry, text, options);
  };
  const auto shape = [&entry, make] {
    if (entry.shape) return *entry.shape;
    GameOptions sample;
    for (const std::string& name : entry.parameters) sample.settings[name] = "1";
    if (!entry.set.empty()) sample.settings[entry.set] = "1";
    return make(sample).ruleset().shape;
  };
  Names parameters = entry.set.empty() ? entry.parameters : Names{entry.set};
  if (entry.has_graph) parameters.insert(parameters.begin(), "G");
  return {parameters, make, shape, kinds_in(entry), false, entry.set_rules};
}

namespace {

/// Those that a catalogue game needs, and that neither its name nor the settings give.
Names missing_parameters(std::string_view spec, const GameOptions& options) {
  if (lower_case(spec).ends_with(".game")) return {};
  const GameFamily family = open_family(spec);
  try {
    const auto is_number = [&](const std::string& name) {
      return family.kind_of(name) == ParameterKind::number;
    };
    if (!family.parameters.empty() && std::ranges::all_of(family.parameters, is_number))
      family.make(options);
    return {};
  } catch (const InputError&) {
    const std::string plain = plain_text(spec);
    const std::size_t given =
        split(std::string_view(plain).substr(std::min(plain.find(':'), plain.size() - 1) + 1), ',')
            .size();
    Names missing;
    for (std::size_t i = given; i < family.parameters.size(); ++i) {
      const auto sets_it = [&](const auto& setting) {
        return lower_case(setting.first) == family.parameters[i];
      };
      if (std::ranges::none_of(options.settings, sets_it)) missing.push_back(family.parameters[i]);
    }
    return missing;
  }
}

}  // namespace

Game family_member(std::string_view spec, GameOptions options, Names& parameters) {
  const Names missing = missing_parameters(spec, options);
  for (const std::string& name : missing) {
    options.settings[name] = "1";
    if (std::ranges::count(parameters, name) == 0) parameters.push_back(name);
  }
  return Game(spec, options);
}

Game::Game(std::string_view spec, const GameOptions& options)
    : Game(open_family(spec).make(options)) {}

Game Game::from_rules(std::string_view text, const GameOptions& options, const std::string& name) {
  return users_game(parse_rules(decode_rules(text, name), name), options);
}

std::vector<GameInfo> catalogue() {
  std::vector<GameInfo> pages;
  for (const CatalogueEntry& entry : catalogue_entries()) pages.push_back(page_of(entry));
  return pages;
}

GameInfo game_info(std::string_view name) {
  const std::string plain = plain_text(name);
  return page_of(find_entry(plain.substr(0, plain.find(':'))));
}

}  // namespace boyi
