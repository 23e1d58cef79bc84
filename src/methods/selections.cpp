#include "methods/selections.hpp"

#include "model/derived_sets.hpp"

namespace boyi {

const Selection* named_selection(const Goal& goal) {
  if (!goal.wants<SelectedSet>()) return nullptr;
  const Selection* selection = goal.in<Selected>()->selection;
  return selection->space.has_names() ? selection : nullptr;
}

std::shared_ptr<PositionSet> finished_by_listing(Planner& planner, const Selection& selection,
                                                 std::shared_ptr<PositionSet> set, bool narrowed) {
  if (selection.where && !narrowed) {
    set = filtered(std::move(set), [&](const Position& member) {
      return value_at(planner, selection, *selection.where, "`where`", member) != 0;
    });
  }
  if (!selection.total) return set;
  return with_total(set, [&](PositionSet& members, const Extent& extent) {
    Number total = 0;
    members.list(extent, [&](const Position& member) {
      total += value_at(planner, selection, *selection.total, "`total`", member);
    });
    return total;
  });
}

Cost cost_of_listing(const Selection& selection, const Number& members, Cost source) {
  const double each = selection.needs_takes() ? work_per_takes : work_per_member;
  // There is no telling how many members come before enough of them meet the condition.
  if (selection.where && selection.extent.most)
    return {Cost::Kind::open, source.work + each, source.least};
  return source.plus(each * roughly(members));
}

Fact selected_set(const Goal& goal, std::function<std::shared_ptr<PositionSet>()> make) {
  return fact_for(goal, std::make_shared<SelectedSet>(SelectedSet{std::move(make)}));
}

}  // namespace boyi
