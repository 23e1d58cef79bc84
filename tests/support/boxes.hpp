// For tests that ask a solver of whole boxes directly, since the planner leaves small ones to
// search.
#pragma once

#include "search/search.hpp"
#include "search/searched_set.hpp"
#include "support/support.hpp"

namespace boyi {

inline std::vector<std::vector<Word>> losing_in_order(SolvedBox& solver, std::size_t width,
                                                      Word top) {
  std::vector<std::vector<Word>> found;
  const std::shared_ptr<SolvedBox> borrowed(std::shared_ptr<void>(), &solver);
  losing_in(borrowed, width)->list({to_number(top)}, [&](const Position& position) {
    found.push_back(to_words(position));
  });
  return found;
}

/// Breaks the solver off again and again, with ever more work allowed, and then with ever more
/// memory. It must go on to the losing positions that a fresh one finds.
template <class Make>
testing::AssertionResult recovers(const Game& game, Word top, const Make& make) {
  const std::size_t width = game.ruleset().shape.names.size();
  Budget fresh(patient);
  const auto expected = losing_in_order(*make(game.ruleset(), false, fresh), width, top);
  for (const bool by_memory : {false, true}) {
    Budget budget(patient);
    const std::shared_ptr<SolvedBox> solver = make(game.ruleset(), false, budget);
    int failures = 0;
    for (std::size_t allowed = 100;; allowed += allowed / 4, ++failures) {
      const std::size_t held = by_memory ? patient.max_memory - allowed : 0;
      if (!budget.has_memory(static_cast<double>(held))) continue;
      budget.charge(held);
      const bool ended = budget.within(by_memory ? unlimited : allowed, [&] {
        solver->require_cover(std::vector(width, top / 3));
        solver->require_cover(std::vector(width, top));
      });
      budget.refund(held);
      if (ended) break;
    }
    if (failures < 10) return testing::AssertionFailure() << "it was hardly broken off";
    if (losing_in_order(*solver, width, top) != expected) return testing::AssertionFailure();
  }
  return testing::AssertionSuccess();
}

/// On the verdicts, the winning moves and the list of losing positions.
inline testing::AssertionResult agrees_with_search(SolvedBox& solver, const Game& game, bool misere,
                                                   int top) {
  Budget budget(patient);
  const Ruleset& ruleset = game.ruleset();
  const std::size_t width = ruleset.shape.names.size();
  const std::shared_ptr<Outcomes> search = search_outcomes(ruleset, misere, budget);
  std::vector<std::vector<Word>> losing;
  for (const Position& position : box(top, width)) {
    if (!has_position(game, position)) continue;
    if (ruleset.file()->unordered && !std::ranges::is_sorted(position)) continue;
    MoveList own(1000, false, budget);
    MoveList searched(1000, false, budget);
    solver.winning_moves(position, own);
    search->winning_moves(position, searched);
    if (solver.wins(position) != search->wins(position) ||
        own.take_moves() != searched.take_moves())
      return testing::AssertionFailure() << "at " << to_string(position);
    if (!search->wins(position)) losing.push_back(to_words(position));
  }
  std::ranges::stable_sort(losing, {}, [](Words numbers) { return std::ranges::max(numbers); });
  if (losing != losing_in_order(solver, width, top))
    return testing::AssertionFailure() << "the list";
  std::size_t visited = 0;
  solver.visit_losing(top, [&](Words /*position*/) { return ++visited > 0; });
  if (visited != losing.size()) return testing::AssertionFailure() << "the count";
  return testing::AssertionSuccess();
}

}  // namespace boyi
