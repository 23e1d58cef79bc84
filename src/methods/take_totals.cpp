// A theorem may know the totals of the least and the largest winning take. Then any linear total
// over the winning heaps follows from those.
#include "methods/selections.hpp"
#include "model/derived_sets.hpp"

namespace boyi {
namespace {

class TotalOfTakes final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const Selection* selection = named_selection(goal);
    if (selection == nullptr || !selection->needs_takes() || selection->where) return false;
    return goal.width() == 1 && selection->winning && linear_form(*selection->total) &&
           !selection->total->uses(1, selection->take_slot());
  }

  std::vector<Goal> sources(const Goal& goal) override {
    return {goal.as<TakeTotals>().over(AllPositions{1})};
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::sure(millisecond);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const Selection& selection = *named_selection(goal);
    const auto total = [&selection, totals = source.share<TakeTotals>()](
                           PositionSet& heaps, const Extent& extent) -> Number {
      const Number count = heaps.count(extent);
      if (count == 0) return 0;
      const Linear form = *linear_form(*selection.total);
      const auto upto = totals->upto(extent.most ? heaps.last(extent).second[0] : *extent.upto);
      const auto below = totals->upto(selection.from - 1);
      const Number own = form.factor(0) == 0 ? Number(0) : heaps.sum(extent);
      return form.constant * count + form.factor(0) * own +
             form.factor(selection.take_slot()) * (upto.first - below.first) +
             form.factor(selection.take_slot() + 1) * (upto.second - below.second);
    };
    return selected_set(goal,
                        [this, &selection, total, all = goal.over(source.scope).by(source.basis)] {
                          IndexedSet& losing = *planner().find_as<PositionSet>(all)->indexed(0);
                          return with_total(gaps_in(losing, selection.from, budget()), total);
                        });
  }
};

}  // namespace

extern const MethodMaker by_take_totals = make_method<TotalOfTakes>;

}  // namespace boyi
