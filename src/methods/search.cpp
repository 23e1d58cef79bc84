// Exhaustive search of one part, for its outcome or its Grundy value.
#include <algorithm>

#include "methods/estimates.hpp"
#include "model/lookup.hpp"
#include "search/search.hpp"

namespace boyi {
namespace {

/// A box of so few positions is not worth an estimate.
constexpr double few_cells = 1000;
/// A verdict stops at the first good move, and a value needs them all.
constexpr double work_per_move_for_verdict = 0.5;
constexpr double work_per_move_for_value = 2;
constexpr double work_per_list = microsecond;

class Search final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (goal.in<OnePosition>() == nullptr && goal.in<Box>() == nullptr) return false;
    if (!shape().is_usual() || (shape().separate && goal.width() > 1)) return false;
    if (goal.wants<Values>()) return !game().misere() && game().ruleset().can_be_added(false);
    return goal.wants<Outcomes>() && !shape().splits;
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    const Box* box = goal.in<Box>();
    const Estimate& below = estimate_for(goal);
    Cost cost = {Cost::Kind::lucky, work_per_look * below.cells};
    if (box != nullptr) cost.kind = box->is_open ? Cost::Kind::open : Cost::Kind::sure;
    if (below.cells < few_cells) return cost;

    cost.least = below.least_work;
    if (box != nullptr) {
      // An estimate for one position takes no account of the order.
      if (shape().interchangeable) cost.least = std::min(cost.least, work_per_look * below.cells);
      cost.least = std::max(cost.least, work_per_look * box->count);
    }
    const double each =
        goal.is_about_values() ? work_per_move_for_value : work_per_move_for_verdict;
    cost.work = cost.least;
    if (box != nullptr || goal.is_about_values())
      cost.work *= 1 + each * below.moves / work_per_look;
    if (shape().has_list()) cost.work = std::max(cost.work, work_per_list * below.cells);
    return cost;
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const Goal all = goal.over(AllPositions{shape().separate ? 1 : any_width});
    auto& [outcomes, values, last] = goal.in<Box>() != nullptr ? of_boxes_ : of_positions_;
    if (goal.wants<Values>()) {
      if (!values) values = search_values(game().ruleset(), budget());
      return fact_for(all, values);
    }
    if (!outcomes) outcomes = search_outcomes(game().ruleset(), game().misere(), budget());
    return fact_for(all, outcomes);
  }

 private:
  /// Of the positions below a corner.
  struct Estimate {
    Position corner;
    double cells = 1;
    double least_work = 0;
    double moves = 0;  ///< From the corner.
  };

  struct Searches {
    std::shared_ptr<Outcomes> outcomes;
    std::shared_ptr<Values> values;
    Estimate last;
  };

  /// The planner asks in each round, and the estimate for a long list takes long. So the last is
  /// kept.
  const Estimate& estimate_for(const Goal& goal) {
    const Box* box = goal.in<Box>();
    const auto numbers = box != nullptr ? std::span(box->corner) : goal.in<OnePosition>()->numbers;
    Estimate& last = (box != nullptr ? of_boxes_ : of_positions_).last;
    if (std::ranges::equal(numbers, last.corner)) return last;

    Estimate found = {corner_of(goal)};
    found.cells = cells_below(found.corner, shape().interchangeable);
    if (found.cells >= few_cells) {
      Position whole = found.corner;
      if (box == nullptr || is_completed(whole)) {
        found.least_work = least_search(game(), whole, budget());
        found.moves = count_of_moves(game(), whole, budget());
      }
    }
    return last = std::move(found);
  }

  bool is_completed(Position& corner) const {
    try {
      game().ruleset().complete(corner, budget());
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  // A box fits an array. One far position would turn that into a hash table, many times slower.
  Searches of_boxes_;
  Searches of_positions_;
};

}  // namespace

extern const MethodMaker by_search = make_method<Search>;

}  // namespace boyi
