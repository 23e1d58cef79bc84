// Where the losing positions are known as a set, a selection is made from that. The winning ones
// are the rest: the gaps between losing heaps, or the box less the losing positions.
#include <algorithm>

#include "base/phrase.hpp"
#include "methods/selections.hpp"
#include "model/derived_sets.hpp"

namespace boyi {
namespace {

/// So many positions are soon passed over in a list.
constexpr int near_start = 100'000;
/// A table of this length shows a short period, by which a list may end.
constexpr int short_table = 1000;

class SelectFromSet final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return named_selection(goal) != nullptr; }

  std::vector<Goal> sources(const Goal& goal) override {
    return {goal.as<PositionSet>().over(named_selection(goal)->box())};
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& source) override {
    const Selection& selection = *named_selection(goal);
    const bool is_one_heap = goal.width() == 1;
    if (selection.winning) {
      const bool can_be_derived = is_one_heap || selection.is_tally();
      if (!can_be_derived || !is_all_decided(selection, source.fact)) return std::nullopt;
    }

    auto* indexed = dynamic_cast<IndexedSet*>(&source.fact.as<PositionSet>());
    const bool can_skip = is_one_heap || (indexed != nullptr && indexed->is_chain());
    const bool is_far =
        selection.from > near_start && selection.box().count < roughly(selection.from);
    if (is_far && !can_skip) return std::nullopt;
    if (indexed == nullptr) {
      const bool is_listed = selection.where || selection.total;
      return is_listed ? cost_of_listing(selection, selection.extent.most.value_or(1), source.cost)
                       : source.cost;
    }

    const bool adds_each = selection.purpose == Selection::Purpose::sum && indexed->lists_to_sum();
    const bool is_listed = selection.where || selection.total || selection.reordered || adds_each ||
                           (selection.from > 0 && !can_skip);
    if (!is_listed) return source.cost;
    const std::shared_ptr<PositionSet> own =
        can_skip ? by_index(selection, *indexed) : source.fact.share<PositionSet>();
    return cost_of_listing(selection, own->count(selection.extent), source.cost);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    return selected_set(
        goal, [this, &selection = *named_selection(goal), losing = source.share<PositionSet>()] {
          return finished_by_listing(planner(), selection, chosen(selection, losing));
        });
  }

 private:
  /// Whether any numbers make a position, and each position is won or lost.
  bool is_all_decided(const Selection& selection, const Fact& losing) const {
    if (selection.space.unordered_tail()) return false;
    if (shape().as_typed) return true;
    const auto on_position = [](const Condition& requirement) { return requirement.test.uses(0); };
    // A default can be negative, though not in a game of the catalogue.
    return rules() != nullptr && std::ranges::none_of(rules()->requirements, on_position) &&
           (shape().defaults == 0 || losing.basis == Basis::theorem);
  }

  /// For a set of heaps or a chain.
  std::shared_ptr<IndexedSet> by_index(const Selection& selection, IndexedSet& losing) const {
    const bool wants_gaps = selection.winning && selection.space.width() == 1;
    return wants_gaps ? gaps_in(losing, selection.from, budget())
                      : tail_of(losing, selection.from, budget());
  }

  std::shared_ptr<PositionSet> chosen(const Selection& selection,
                                      std::shared_ptr<PositionSet> set) {
    const auto& [upto, most] = selection.extent;
    const std::size_t width = selection.space.width();
    IndexedSet* indexed = nullptr;
    if (selection.winning || selection.from > 0)
      indexed = set->indexed(upto.value_or(selection.from + most.value_or(0) + short_table));

    if (indexed != nullptr && (width == 1 || indexed->is_chain())) {
      set = by_index(selection, *indexed);
      if (width == 1) return set;
    } else if (selection.winning && !selection.is_tally()) {
      throw LimitError(phrase("this takes too much work"));  // Each position had better be tested.
    } else if (selection.from > 0) {
      set = filtered(std::move(set), [&](const Position& member) {
        return std::ranges::min(member) >= selection.from;
      });
    }
    if (selection.reordered) set = permuted(set, budget());
    return selection.winning ? all_but(set, {width, selection.is_sorted(), selection.from}) : set;
  }
};

}  // namespace

extern const MethodMaker by_select_from_set = make_method<SelectFromSet>;

}  // namespace boyi
