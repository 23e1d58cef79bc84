#include "games/written.hpp"

#include <algorithm>

#include "base/phrase.hpp"
#include "games/given_data.hpp"
#include "language/parser.hpp"
#include "search/machine.hpp"

namespace boyi {
namespace {

Ruleset::Made made_of(RuleFile file) {
  auto shared = std::make_shared<const RuleFile>(std::move(file));
  return {compile_rules(shared), shared};
}

std::shared_ptr<Ruleset> ruleset_of(RuleFile file) {
  Ruleset::Made made = made_of(std::move(file));
  return std::make_shared<Ruleset>(made.file->source->name, shape_of(*made.file),
                                   [made] { return made; });
}

/// Whether every move, by the look of it, keeps or raises every number.
bool counts_up(const RuleFile& file) {
  const auto rises = [](const Expr& number, std::size_t slot) {
    const Expr own = Expr::variable(slot);
    const bool grows = number.op == Op::add || number.op == Op::multiply;
    const std::optional<Linear> gain = linear_form(Expr::make(Op::subtract, number, own));
    const auto positive = [](const auto& term) { return term.second > 0; };
    return (grows && std::ranges::count(number.args, own) > 0) ||
           (gain && gain->constant >= 0 && std::ranges::all_of(gain->factors, positive));
  };
  return !file.rules.empty() && !file.has_list && !file.splits() &&
         std::ranges::all_of(file.rules, [&](const Rule& rule) {
           for (std::size_t slot = 0; slot < file.width(); ++slot) {
             if (!rises(rule.targets[0][slot], slot)) return false;
           }
           return true;
         });
}

}  // namespace

Shape shape_of(const RuleFile& file) {
  const auto has_ending = [&](bool won) {
    return std::ranges::any_of(file.endings,
                               [&](const Condition& end) { return end.won == won && !end.drawn; });
  };
  const auto on_position = [](const Condition& requirement) { return requirement.test.uses(0); };
  std::vector<std::size_t> presets;
  presets.reserve(file.presets.size());
  for (const auto& [slot, preset] : file.presets) presets.push_back(slot);
  return {.names = file.has_list ? Names() : file.names,
          .defaults = file.defaults.size(),
          .separate = file.width() == 1 && !file.has_list && !file.has_scores,
          .interchangeable = file.unordered && (!file.has_list || file.width() == 1),
          .splits = file.splits(),
          .as_typed = file.defaults.empty() && !file.unordered && !file.positive &&
                      std::ranges::none_of(file.requirements, on_position),
          .can_end_lost = has_ending(false),
          .can_end_won = has_ending(true),
          .draws = file.can_draw(),
          .may_repeat = file.endless_play_draws,
          .list_names = file.has_list ? file.names : Names(),
          .presets = std::move(presets),
          .has_scores = file.has_scores,
          .joining = file.joining};
}

Game game_of(RuleFile file, bool misere) { return {ruleset_of(std::move(file)), misere}; }

Game spelled_out_game(RuleFile file, bool misere) {
  const std::shared_ptr<Ruleset> game = ruleset_of(std::move(file));
  game->is_spelled_out = true;
  return {game, misere};
}

Game family_game(RuleFile file, bool misere, Names free) {
  const std::shared_ptr<Ruleset> game = ruleset_of(std::move(file));
  game->is_of_family = true;
  game->free = std::move(free);
  return {game, misere};
}

std::map<std::string, ParameterKind> kinds_of(const Syntax& syntax) {
  std::map<std::string, ParameterKind> kinds;
  for (const Parameter& parameter : syntax.file.parameters) kinds[parameter.name] = parameter.kind;
  return kinds;
}

Game users_game(const Syntax& syntax, const GameOptions& options) {
  Budget budget(options.limits);
  const GivenValues given = given_values(options, kinds_of(syntax), budget);
  RuleFile bound_file = bind_parameters(syntax, given.settings, budget, given.data);
  if ((options.misere || options.draws) &&
      (bound_file.has_scores || bound_file.joining != Joining::side_by_side)) {
    throw InputError(phrase("a game {} takes neither `misere` nor `draws`",
                            bound_file.has_scores
                                ? phrase("with scores")
                                : phrase("whose parts are not played side by side")));
  }
  if (options.draws && bound_file.splits())
    throw InputError(phrase("a game with `draws` cannot have moves that split"));
  bound_file.endless_play_draws = bound_file.endless_play_draws || options.draws;
  const std::shared_ptr<Ruleset> game = ruleset_of(std::move(bound_file));
  const RuleFile& file = *game->written();
  const bool misere = options.misere || file.misere;
  if (misere && file.splits() && !file.endings.empty()) {
    throw InputError(file.source->at_line(
        file.endings[0].line,
        phrase("under misère play, 'lose if' cannot be used with moves that split")));
  }
  if (counts_up(file)) game->wording = {.noun = "number", .amounts = false};
  // Where positions come back by the rules' own word, or are places in some data, a fall is hardly
  // a take.
  const bool has_places = std::ranges::any_of(file.parameters, is_graph, &Parameter::kind) ||
                          (file.presets.contains(0) && file.width() > 1);
  if ((syntax.file.endless_play_draws || has_places) && !file.has_list) {
    game->wording = {.noun = "number",
                     .amounts = false,
                     .describe = [](const Position& /*from*/, const Option& to) {
                       return phrase("move to {}", parts_phrase(to));
                     }};
  }
  return {game, misere};
}

std::shared_ptr<const Syntax> syntax_of(const std::string& name, std::string_view text) {
  return std::make_shared<const Syntax>(parse_rules(text, name));
}

std::shared_ptr<Ruleset> written_game(const std::string& name, std::shared_ptr<const Syntax> syntax,
                                      Position values) {
  assert(values.size() == syntax->file.parameters.size());
  Shape shape = shape_of(syntax->file);
  const auto make = [syntax = std::move(syntax), values = std::move(values)] {
    Settings settings;
    for (std::size_t i = 0; i < values.size(); ++i)
      settings[syntax->file.parameters[i].name] = values[i].get_str();
    Budget budget({.max_seconds = std::nullopt});
    RuleFile file = bind_parameters(*syntax, settings, budget);
    auto source = std::make_shared<Source>(*file.source);
    source->is_built_in = true;
    file.source = std::move(source);
    return made_of(std::move(file));
  };
  return std::make_shared<Ruleset>(name, std::move(shape), make);
}

}  // namespace boyi
