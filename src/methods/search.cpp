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
    if (shape().draws || (shape().separate && goal.width() > 1)) return false;
    if (goal.wants<Values>()) return !game().misere() && game().ruleset().can_be_added(false);
    return goal.wants<Outcomes>() && !shape().splits;
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    const Box* box = goal.in<Box>();
    Position corner = corner_of(goal);
    const double cells = cells_below(corner, shape().interchangeable);
    Cost cost = {Cost::Kind::lucky, work_per_look * cells};
    if (box != nullptr) cost.kind = box->is_open ? Cost::Kind::open : Cost::Kind::sure;
    if (cells < few_cells) return cost;

    const bool exists = box == nullptr || is_completed(corner);
    if (exists) cost.least = least_search(game(), corner, budget());
    if (box != nullptr) {
      // An estimate for one position takes no account of the order.
      if (shape().interchangeable) cost.least = std::min(cost.least, work_per_look * cells);
      cost.least = std::max(cost.least, work_per_look * box->count);
    }
    const double moves = exists ? count_of_moves(game(), corner, budget()) : 0;
    const double each =
        goal.is_about_values() ? work_per_move_for_value : work_per_move_for_verdict;
    cost.work = cost.least;
    if (box != nullptr || goal.is_about_values()) cost.work *= 1 + each * moves / work_per_look;
    if (shape().has_list()) cost.work = std::max(cost.work, work_per_list * cells);
    return cost;
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const Goal all = goal.over(AllPositions{shape().separate ? 1 : any_width});
    auto& [outcomes, values] = goal.in<Box>() != nullptr ? of_boxes_ : of_positions_;
    if (goal.wants<Values>()) {
      if (!values) values = search_values(game().ruleset(), budget());
      return fact_for(all, values);
    }
    if (!outcomes) outcomes = search_outcomes(game().ruleset(), game().misere(), budget());
    return fact_for(all, outcomes);
  }

 private:
  struct Searches {
    std::shared_ptr<Outcomes> outcomes;
    std::shared_ptr<Values> values;
  };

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
