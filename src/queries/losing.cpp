#include "boyi/losing.hpp"

#include "queries/planner.hpp"

namespace boyi {
namespace {

using Purpose = Selection::Purpose;

class Query {
 public:
  Query(const Game& game, const LosingQuery& query, const Limits& limits)
      : space_(game, query.heaps), planner_(limits), nth_(query.nth) {
    if (query.first && query.nth) throw InputError("`first` and `nth` exclude each other");
    for (const auto& bound : {query.first, query.nth, query.upto}) {
      if (bound && *bound < 0) throw InputError(fmt::format("{} is negative", brief(*bound)));
    }
    if (query.where) selection_.where = space_.parse(*query.where, "`where`");
    selection_.extent = {query.upto, query.nth ? *query.nth + 1 : query.first};
    if (selection_.extent.upto || selection_.extent.most) return;
    PositionSet* set = planner_.of(game).losing_by_theorem(space_);
    if (set == nullptr || !set->is_known_finite())
      throw InputError("say how many: give `first`, `nth` or `upto`");
  }

  void list(const std::function<void(const Position&)>& visit) {
    if (nth_) return visit(nth());
    Budget& budget = planner_.budget();
    std::uint64_t shown = 0;
    ask(Purpose::list, [&](PositionSet& set) {
      std::uint64_t met = 0;
      set.list(selection_.extent, [&](const Position& position) {
        if (++met <= shown) return;  // An earlier method came this far.
        ++shown;
        visit(position);
        // Each position of a closed form is an answer of its own, so only a stop ends a long list.
        if (!set.is_closed_form()) return;
        budget.restart();
        if (budget.limits().stop.stop_requested()) budget.check();
      });
    });
  }

  Number count() {
    return nth_ ? Number(nth().empty() ? 0 : 1) : total(Purpose::count, &PositionSet::count);
  }

  Number sum() {
    if (!nth_) return total(Purpose::sum, &PositionSet::sum);
    Number found = 0;
    for (const Number& n : nth()) found += n;
    return found;
  }

 private:
  void ask(Purpose purpose, const std::function<void(PositionSet&)>& use) {
    selection_.purpose = purpose;
    planner_.of(space_.game()).select(selection_, use);
  }

  Number total(Purpose purpose, Number (PositionSet::*of)(const Extent&)) {
    Number found;
    ask(purpose, [&](PositionSet& set) { found = (set.*of)(selection_.extent); });
    return found;
  }

  Position nth() {
    std::pair<Number, Position> last;
    ask(Purpose::last, [&](PositionSet& set) { last = set.last(selection_.extent); });
    if (last.first > *nth_) return last.second;
    throw Error(fmt::format("there is no losing position number {}: there are {}, counted from 0",
                            brief(*nth_), brief(last.first)));
  }

  Space space_;
  Planner planner_;
  std::optional<Number> nth_;
  Selection selection_{space_};
};

}  // namespace

void for_each_losing(const Game& game, const LosingQuery& query,
                     const std::function<void(const Position&)>& visit, const Limits& limits) {
  Query(game, query, limits).list(visit);
}

Number count_losing(const Game& game, const LosingQuery& query, const Limits& limits) {
  return Query(game, query, limits).count();
}

Number sum_losing(const Game& game, const LosingQuery& query, const Limits& limits) {
  return Query(game, query, limits).sum();
}

}  // namespace boyi
