// The period of a game of one heap.
#include "base/phrase.hpp"
#include "boyi/table.hpp"
#include "methods/table.hpp"
#include "plan/planner.hpp"

namespace boyi {

Period find_period(const Game& game, const PeriodOptions& options) {
  Planner planner(options.table.limits, method_table());
  const HeapRules* rules = game.ruleset().heap_rules(planner.budget());
  if (rules == nullptr) {
    throw InputError(
        phrase("periods are for subtraction and octal games, and {} is neither", game.name()));
  }
  if (game.misere()) throw InputError(phrase("periods are for normal play"));
  if (options.outcomes && !rules->is_subtraction())
    throw InputError(phrase("`outcomes` is for subtraction games, and {} is not one", game.name()));
  if (options.upto && *options.upto < 0) throw InputError(phrase("the last heap is negative"));

  Period report;
  const Quantity quantity = options.outcomes ? Quantity::outcome : Quantity::value;
  planner.answer(Goal::of<Period>(game, quantity, UntilPeriod{&options}),
                 [&](const Fact& fact) { report = fact.as<Period>(); });
  return report;
}

}  // namespace boyi
