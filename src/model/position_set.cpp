#include "model/position_set.hpp"

#include <algorithm>

namespace boyi {
namespace {

class Filtered final : public PositionSet {
 public:
  Filtered(std::shared_ptr<PositionSet> set, Visit test)
      : set_(std::move(set)), test_(std::move(test)) {}

  void for_each(const std::optional<Number>& upto, const Visit& visit) override {
    set_->for_each(upto, [&](const Position& member) { return !test_(member) || visit(member); });
  }
  bool is_known_finite() override { return set_->is_known_finite(); }
  bool is_closed_form() override { return set_->is_closed_form(); }

 private:
  std::shared_ptr<PositionSet> set_;
  Visit test_;
};

}  // namespace

void PositionSet::list(const Extent& extent, const std::function<void(const Position&)>& visit) {
  Word left = extent.most ? clamp_to_word(*extent.most) : word_limit;
  if (left == 0) return;
  for_each(extent.upto, [&](const Position& member) {
    visit(member);
    return --left > 0;
  });
}

Number PositionSet::count(const Extent& extent) {
  Word found = 0;
  list(extent, [&](const Position& /*member*/) { ++found; });
  return to_number(found);
}

Number PositionSet::sum(const Extent& extent) {
  Number total = 0;
  list(extent, [&](const Position& member) {
    for (const Number& n : member) total += n;
  });
  return total;
}

std::pair<Number, Position> PositionSet::last(const Extent& extent) {
  std::pair<Number, Position> found;
  list(extent, [&](const Position& member) {
    ++found.first;
    found.second = member;
  });
  return found;
}

void IndexedSet::for_each(const std::optional<Number>& upto, const Visit& visit) {
  const std::optional<Number> end = upto ? count_upto(*upto) : size();
  for (Number i = 0; (!end || i < *end) && visit(nth(i)); ++i) budget_.spend(500);
}

Number IndexedSet::count(const Extent& extent) {
  const std::optional<Number> within = extent.upto ? count_upto(*extent.upto) : size();
  assert(within || extent.most);
  if (!within) return *extent.most;
  return std::min(*within, extent.most.value_or(*within));
}

Number IndexedSet::sum(const Extent& extent) {
  const std::optional<Number> total = sum_first(count(extent));
  return total ? *total : PositionSet::sum(extent);
}

std::pair<Number, Position> IndexedSet::last(const Extent& extent) {
  const Number total = count(extent);
  return {total, total == 0 ? Position() : nth(total - 1)};
}

std::shared_ptr<PositionSet> filtered(std::shared_ptr<PositionSet> set, PositionSet::Visit test) {
  return std::make_shared<Filtered>(std::move(set), std::move(test));
}

}  // namespace boyi
