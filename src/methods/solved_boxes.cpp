#include "methods/solved_boxes.hpp"

#include "methods/estimates.hpp"
#include "search/searched_set.hpp"

namespace boyi {

bool has_small_corner(const Goal& goal) {
  if (goal.in<OnePosition>() == nullptr && goal.in<Box>() == nullptr) return false;
  const Ruleset& game = goal.game->ruleset();
  return goal.width() == game.shape.names.size() && game.file() != nullptr &&
         is_small(corner_of(goal));
}

std::optional<Cost> cost_to_cover(const SolvedBox& solver, const Goal& goal) {
  const std::vector<Word> corner = to_words(corner_of(goal));
  const std::optional<double> work = solver.covers(corner) ? 0 : solver.work_to_cover(corner);
  if (!work) return std::nullopt;
  const bool is_open = goal.in<Box>() != nullptr && goal.in<Box>()->is_open;
  return Cost{is_open ? Cost::Kind::open : Cost::Kind::sure, *work, *work};
}

Fact fact_of_box(const std::shared_ptr<SolvedBox>& solver, const Goal& goal,
                 std::shared_ptr<Values> values) {
  const std::vector<Word> corner = to_words(corner_of(goal));
  const Goal covered =
      goal.over(Box{to_position(solver->covers(corner) ? solver->corner() : corner)});
  Fact fact;
  if (goal.wants<Outcomes>()) {
    fact = fact_for<Outcomes>(covered, solver);
  } else if (goal.wants<PositionSet>()) {
    fact = fact_for(goal, losing_in(solver, corner.size()));
  } else {
    fact = fact_for(covered, std::move(values));
  }
  fact.prepare = [solver, corner] { solver->require_cover(corner); };
  return fact;
}

bool BoxMethod::applies(const Goal& goal) {
  const Box* box = goal.in<Box>();
  const bool has_form = goal.wants<Outcomes>() ? box == nullptr || !box->is_open
                                               : goal.wants<PositionSet>() && box != nullptr;
  if (!has_form || !has_small_corner(goal)) return false;
  if (!solver_) solver_ = make();
  return *solver_ != nullptr;
}

std::optional<Cost> BoxMethod::cost(const Goal& goal, const Offer& /*source*/) {
  return cost_to_cover(**solver_, goal);
}

std::optional<Fact> BoxMethod::run(const Goal& goal, const Fact& /*source*/) {
  return fact_of_box(*solver_, goal);
}

}  // namespace boyi
