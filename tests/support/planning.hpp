// For tests that put goals to the planner themselves.
#pragma once

#include "methods/table.hpp"
#include "queries/discover.hpp"
#include "queries/solve.hpp"

namespace boyi {

/// A goal about all positions of a game or a family, with a quick effort.
template <class Content>
Goal quick_goal(const Game& game, Quantity quantity = Quantity::outcome) {
  const std::size_t width = game.ruleset().shape.names.size();
  const Goal goal =
      Goal::of<Content>(game, quantity, AllPositions{width}).with_effort(quick_effort);
  return game.ruleset().free.empty() ? goal : goal.over(AllParameters{width});
}

template <class Content>
std::shared_ptr<Content> find_quickly(Planner& planner, const Game& game,
                                      Quantity quantity = Quantity::outcome) {
  return planner.find_as<Content>(quick_goal<Content>(game, quantity));
}

/// The proof, with the formula if one is found.
inline std::shared_ptr<const Proof> quick_proof(Planner& planner, const Game& game,
                                                Quantity quantity = Quantity::outcome) {
  const auto certificate = find_quickly<Certificate>(planner, game, quantity);
  const std::optional<Fact> theorem =
      certificate ? planner.find(quick_goal<Pattern>(game, quantity)) : std::nullopt;
  if (!theorem || !theorem->as<Pattern>().is_formula()) return proof_of(certificate);
  const auto proof = std::make_shared<Proof>(certificate->proof());
  proof->formula = theorem->as<Pattern>().condition;
  return proof;
}

}  // namespace boyi
