// The members of an automaton are counted and summed without being listed.
#include "methods/selections.hpp"

namespace boyi {
namespace {

class SelectMembers final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return named_selection(goal) != nullptr && !shape().draws;
  }

  std::vector<Goal> sources(const Goal& goal) override { return {goal.as<SelectedAutomaton>()}; }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& source) override {
    return source.fact.as<SelectedAutomaton>().cost;
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    return selected_set(
        goal, [this, &selection = *named_selection(goal), set = source.share<SelectedAutomaton>()] {
          if (set->has_total) return set->members;
          return finished_by_listing(planner(), selection, set->members, set->is_narrowed);
        });
  }
};

}  // namespace

extern const MethodMaker by_select_members = make_method<SelectMembers>;

}  // namespace boyi
