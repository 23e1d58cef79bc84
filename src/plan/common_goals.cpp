#include "plan/common_goals.hpp"

#include <algorithm>
#include <numeric>

#include "base/phrase.hpp"
#include "check/family.hpp"
#include "games/written.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "model/count_down.hpp"

namespace boyi {
namespace {

/// The least and the largest take of a winning move.
std::pair<Number, Number> take_range(Planner& planner, const Game& game, const Position& numbers) {
  const std::vector<Part> parts = parts_of(game, numbers, planner.budget());
  Position takes;
  analyse(planner, parts, [&](Analysis& analysis) {
    MoveList moves(SIZE_MAX, true, planner.budget());
    if (analysis.winner() == Player::first) analysis.best_moves(moves);
    if (moves.is_truncated()) {
      throw LimitError(
          phrase("position {} has too many moves to find `least` or `most`", brief(numbers)));
    }
    takes.clear();
    for (const Move& move : moves.take_moves()) takes.push_back(take_of(parts[move.part], move));
  });
  if (takes.empty()) return {};
  return {std::ranges::min(takes), std::ranges::max(takes)};
}

}  // namespace

void check_sum(const std::vector<Part>& parts) {
  if (parts.size() < 2) return;
  const Game& game = parts[0].game;
  for (const Part& part : parts) {
    if (part.game.misere() != game.misere())
      throw InputError(phrase("normal and misère parts cannot be mixed"));
    if (part.game.ruleset().shape.joining != game.ruleset().shape.joining)
      throw InputError(phrase("the games of a sum must all say the same of how parts are played"));
    part.game.ruleset().check_can_be_added(game.misere());
  }
}

void analyse(Planner& planner, const std::vector<Part>& parts, Ask ask) {
  if (parts.empty()) throw InputError(phrase("a position needs at least one part"));
  const Game& game = parts[0].game;
  if (parts.size() == 1) {
    return planner.answer(Goal::of<Outcomes>(game, Quantity::outcome,
                                             OnePosition{parts[0].position}, planner.accepted()),
                          [&](const Fact& fact) { fact.as<Outcomes>().analyse(parts, ask); });
  }
  check_sum(parts);
  planner.answer(Goal::of<Analysis>(game, Quantity::outcome, SomeParts{&parts}, planner.accepted()),
                 [&](const Fact& fact) { ask(fact.as<Analysis>()); });
}

Box box_of_one_part(const Game& game, Box box) {
  if (!game.ruleset().shape.separate) return box;
  box.corner.resize(1);
  box.count = std::min(box.count, roughly(box.corner[0]) + 1);
  return box;
}

Lookup small_positions(Planner& planner, const Game& game, Quantity quantity, std::size_t width) {
  const Box box = {Position(width), 1, true};
  const Goal goal = quantity == Quantity::value
                        ? Goal::of<Values>(game, quantity, box_of_one_part(game, box))
                        : Goal::of<Outcomes>(game, quantity, box);
  return {game, planner.find(goal.by(Basis::search)).value(), planner.budget()};
}

std::shared_ptr<const Sample> sample_of(Planner& planner, const Game& game, Quantity quantity,
                                        SmallPositions size) {
  const auto found = planner.find_as<Sample>(Goal::of<Sample>(game, quantity, size, Basis::search));
  return found && found->side > 0 ? found : nullptr;
}

Number take_of(const Part& part, const Move& move) {
  const auto size = [&](const Position& position) {
    const auto defaults = static_cast<Word>(part.game.ruleset().shape.defaults);
    return std::accumulate(position.begin(), position.end() - defaults, Number(0));
  };
  Number fall = size(part.position);
  for (const Position& position : move.to) fall -= size(position);
  return abs(fall);
}

Number value_at(Planner& planner, const Selection& selection, const Expr& expr,
                std::string_view origin, const Position& numbers) {
  const Game& game = selection.space.game();
  Evaluator evaluator(planner.budget(), numbers);
  Position& slots = evaluator.values();
  if (numbers.size() < selection.take_slot()) game.ruleset().complete(slots, planner.budget());
  if (expr.uses(selection.take_slot())) {
    slots.resize(selection.sorted_slot());
    if (expr.uses(selection.take_slot(), selection.sorted_slot()))
      std::tie(slots[selection.take_slot()], slots.back()) = take_range(planner, game, numbers);
    slots.insert(slots.end(), numbers.begin(), numbers.end());
    std::sort(slots.end() - std::ssize(numbers), slots.end());
  }
  try {
    return evaluator.value(expr);
  } catch (const ArithmeticFault& fault) {
    throw InputError(phrase("{}: {} in position {}", origin, fault, brief(numbers)));
  }
}

Phrase beyond_prover(const RuleFile& rules) {
  assert(!rules.is_usual());
  if (rules.has_scores) return phrase("scores");
  if (rules.can_draw()) return phrase("draws");
  if (rules.has_data()) return phrase("a graph or a long list as a parameter");
  return rules.joining == Joining::together ? "'parts move together'" : "'one part ends the game'";
}

bool is_member(const Game& member, const Game& family) {
  const RuleFile& own = *member.ruleset().file();
  const RuleFile& all = *family.ruleset().file();
  Settings others = own.settings;
  for (const Parameter& parameter : own.parameters) {
    if (std::ranges::count(family.ruleset().free, parameter.name) == 0) continue;
    if (parameter.value.value < 0) return false;
    others.erase(parameter.name);
  }
  return member.misere() == family.misere() && others == all.settings &&
         own.source->text == all.source->text;
}

Goal distance_goal(const Game& family) {
  return Goal::of<CountDown>(family, Quantity::outcome,
                             AllParameters{family.ruleset().shape.names.size()});
}

const Game& family_of(Planner& planner, const Game& member, const Names& free) {
  const RuleFile* file = member.ruleset().file();
  if (member.ruleset().shape.has_list())
    throw InputError(phrase("`for` does not cover a list of heaps"));
  if (file == nullptr && member.ruleset().written() != nullptr)
    throw InputError(phrase("`for` does not cover {}", beyond_prover(*member.ruleset().written())));
  if (file == nullptr)
    throw InputError(
        phrase("{} cannot be written as rules, so `for` does not apply", member.name()));
  for (const Game& family : planner.families()) {
    if (family.ruleset().free == free && is_member(member, family)) return family;
  }
  try {
    RuleFile rules = family_of(parse_rules(file->source->text, file->source->name), file->settings,
                               free, planner.budget());
    return planner.families().emplace_back(family_game(std::move(rules), member.misere(), free));
  } catch (const OutsideProver& error) {
    throw InputError(phrase("`for` does not cover {}", error));
  }
}

}  // namespace boyi
