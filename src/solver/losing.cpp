#include "boyi/losing.hpp"

#include <numeric>

#include "boyi/error.hpp"
#include "core/ruleset.hpp"

namespace boyi {
namespace {

/// The losing positions with indexes begin..end-1 of a game's closed form.
struct Selection {
  std::unique_ptr<LosingSequence> sequence;
  Number begin;
  Number end;
};

Selection select(const Game& game, const LosingQuery& query, Budget& budget) {
  if (query.first && query.nth) throw InputError("--first and --nth exclude each other");
  for (const auto& bound : {query.first, query.nth, query.upto}) {
    if (bound && *bound < 0) throw InputError(fmt::format("{} is negative", brief(*bound)));
  }
  auto sequence = game.ruleset().losing(game.misere(), budget);
  std::optional<Number> end = query.upto ? sequence->count_upto(*query.upto) : sequence->size();
  if (query.nth) {
    if (end && *query.nth >= *end) {
      throw Error(fmt::format("there is no losing position number {}: there are {}, counted from 0",
                              brief(*query.nth), brief(*end)));
    }
    return {std::move(sequence), *query.nth, *query.nth + 1};
  }
  if (query.first && (!end || *query.first < *end)) end = query.first;
  if (!end) throw InputError("say how many: give --first, --nth or --upto");
  return {std::move(sequence), 0, *end};
}

}  // namespace

void for_each_losing(const Game& game, const LosingQuery& query, const PositionVisitor& visit,
                     const Limits& limits) {
  Budget budget(limits);
  const Selection selection = select(game, query, budget);
  for (Number i = selection.begin; i < selection.end; ++i) {
    // Each position of a closed form is an answer of its own, so only a stop ends a long list.
    budget.restart();
    if (limits.stop.stop_requested()) budget.check();
    visit(selection.sequence->nth(i));
  }
}

Number count_losing(const Game& game, const LosingQuery& query, const Limits& limits) {
  Budget budget(limits);
  const Selection selection = select(game, query, budget);
  return selection.end - selection.begin;
}

Number sum_losing(const Game& game, const LosingQuery& query, const Limits& limits) {
  Budget budget(limits);
  const Selection selection = select(game, query, budget);
  if (!query.nth) return selection.sequence->sum_first(selection.end);
  const Position position = selection.sequence->nth(*query.nth);
  return std::accumulate(position.begin(), position.end(), Number(0));
}

}  // namespace boyi
