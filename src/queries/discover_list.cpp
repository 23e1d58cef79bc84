// `discover` for a list of heaps of every length.
#include <algorithm>
#include <numeric>

#include "language/parser.hpp"
#include "queries/discover.hpp"

namespace boyi {
namespace {

/// The first losing lists: the shortest first, and among those the smallest numbers.
void note_sample(Planner& planner, const Goal& goal, Finding& found) {
  constexpr std::size_t most_shown = 10;
  const auto sample = planner.find_as<ListSample>(goal.over(AllLengths{}));
  found.sampled = {sample->entries.size(), sample->longest};
  std::vector<std::pair<Word, Position>> losing;
  for (const auto& [position, loses] : sample->entries) {
    const Word size = std::accumulate(position.begin(), position.end(), std::ssize(position));
    if (loses) losing.emplace_back(size, to_position(position));
  }
  std::ranges::stable_sort(losing, {}, &std::pair<Word, Position>::first);
  found.first_losing.clear();
  for (std::size_t i = 0; i < std::min(losing.size(), most_shown); ++i)
    found.first_losing.push_back(losing[i].second);
}

}  // namespace

bool is_about_every_length(const Game& game, const DiscoverOptions& options) {
  const Shape& shape = game.ruleset().shape;
  return shape.has_list() && !shape.draws && !options.heaps && !options.grundy &&
         options.parameters.empty();
}

Finding discover_for_every_length(Planner& planner, const Game& game,
                                  const DiscoverOptions& options) {
  using enum Obstacle::Kind;
  assert(is_about_every_length(game, options));
  const RuleFile& rules = *game.ruleset().written();
  Finding found = {.names = rules.names,
                   .is_claim = options.claim.has_value(),
                   .fixed = fixed_parameters(&rules)};
  const auto judgement = std::make_shared<Judgement>();

  Goal goal = Goal::of<Pattern>(game, Quantity::outcome, AllLengths{}, Basis::conjectured);
  if (options.claim) {
    const Expr formula = parse_expression(planner.budget(), *options.claim, "`claim`", rules);
    found.pattern = std::make_shared<Pattern>(
        Pattern{.names = rules.names, .condition = formula, .words = *options.claim});
    goal = goal.as<Judgement>().over(Claimed{found.pattern, 0, judgement}).by(Basis::proved);
  }
  found.obstacle = until_time_is_up(planner, [&] {
    note_sample(planner, goal.with_effort(quick_effort), found);
    if (options.claim && planner.find(goal.with_effort(quick_effort))) return;
    note_sample(planner, goal, found);
    planner.find(goal);
  });

  if (const std::optional<Fact> conjecture = planner.in_hand(goal)) {
    found.pattern = conjecture->share<Pattern>();
    judgement->proved_heaps = conjecture->conjecture->proved_heaps;
  }
  if (found.obstacle.kind < too_large)
    found.obstacle = {found.pattern ? any_length : no_list_formula};
  found.counterexample = judgement->counterexample;
  if (found.counterexample) {
    found.status = Discovery::Status::refuted;
  } else if (found.pattern) {
    found.status = Discovery::Status::conjectured;
    found.proved_heaps = judgement->proved_heaps;
  }
  return found;
}

}  // namespace boyi
