// Any selection can be had by testing each position in turn.
#include <algorithm>

#include "methods/selections.hpp"
#include "model/derived_sets.hpp"
#include "search/searched_set.hpp"

namespace boyi {
namespace {

class TestEach final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return named_selection(goal) != nullptr; }

  std::vector<Goal> sources(const Goal& goal) override {
    return {goal.as<Outcomes>().over(named_selection(goal)->box())};
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& source) override {
    const Selection& selection = *named_selection(goal);
    const Box box = selection.box();
    const double each = selection.needs_takes() ? work_per_takes : work_per_look;
    Cost cost = source.cost;
    cost.work += each * box.count;
    cost.least = std::max(cost.least, each * box.count);
    // Most positions win, but losing ones may be far apart.
    if (box.is_open && (!selection.winning || selection.where)) cost.kind = Cost::Kind::open;
    return cost;
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    return selected_set(goal, [this, &selection = *named_selection(goal), source] {
      return finished_by_listing(planner(), selection, tested(selection, source));
    });
  }

 private:
  std::shared_ptr<PositionSet> tested(const Selection& selection, const Fact& verdicts) {
    const std::size_t width = selection.space.width();
    const std::size_t tail = selection.space.unordered_tail().value_or(width);
    const Word wanted = selection.winning ? Lookup::won : Lookup::lost;
    const Number& from = selection.from;
    Lookup lookup(game(), verdicts, budget());

    // The positions are counted from the corner at `from`.
    std::function<bool(Words)> test = [=](Words numbers) mutable {
      return lookup(numbers) == wanted;
    };
    if (from > 0 || tail < width) {
      test = [=, numbers = std::vector<Word>()](Words offsets) mutable {
        if (!std::ranges::is_sorted(offsets.subspan(tail))) return false;
        if (const Word start = clamp_to_word(from); start < word_limit / 2) {
          numbers.assign(offsets.begin(), offsets.end());
          for (Word& n : numbers) n += start;
          return lookup(numbers) == wanted;
        }
        Position position = to_position(offsets);
        for (Number& n : position) n += from;
        return lookup.outcome(std::move(position)) == wanted;
      };
    }
    const auto offsets = tested_positions(width, selection.is_sorted(), test);
    return from == 0 ? offsets : shifted(offsets, from);
  }
};

}  // namespace

extern const MethodMaker by_test_each = make_method<TestEach>;

}  // namespace boyi
