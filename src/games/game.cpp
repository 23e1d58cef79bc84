#include "boyi/game.hpp"

#include "boyi/error.hpp"
#include "games/catalogue.hpp"
#include "games/rule_game.hpp"
#include "input/text_input.hpp"
#include "language/parser.hpp"

namespace boyi {

Game::Game(std::string_view spec, const GameOptions& options)
    : Game(open_family(spec).make(options)) {}

Game::Game(std::shared_ptr<const Ruleset> ruleset, bool misere)
    : ruleset_(std::move(ruleset)), misere_(misere) {}

Game Game::from_rules(std::string_view text, const GameOptions& options, const std::string& name) {
  return rule_game(parse_rules(read_rule_text(text_reader(text), name), name, options.settings),
                   options.misere);
}

const std::string& Game::name() const { return ruleset_->name(); }

std::vector<Part> Game::parts(const Position& numbers) const {
  ruleset_->check_count(numbers.size());
  for (const Number& n : numbers) {
    if (n < 0) throw InputError(fmt::format("{} is negative", brief(n)));
  }
  std::vector<Part> parts;
  if (ruleset_->shape().separate) {
    parts.reserve(numbers.size());
    for (const Number& n : numbers) parts.push_back({*this, {n}});
  } else {
    parts.push_back({*this, numbers});
  }
  for (Part& part : parts) ruleset_->complete(part.position);
  return parts;
}

}  // namespace boyi
