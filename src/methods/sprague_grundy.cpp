// Values give outcomes: a sum loses exactly if the XOR of its parts' Grundy values is 0 (Sprague,
// 1935; Grundy, 1939). Under misère play, parts that have values are played as misère Nim.
#include <algorithm>

#include "model/analysis.hpp"
#include "plan/common_goals.hpp"

namespace boyi {
namespace {

class OutcomesByValue final : public Outcomes {
 public:
  OutcomesByValue(const Game& game, std::shared_ptr<Values> values, Budget& budget)
      : misere_(game.misere()),
        is_heap_(game.ruleset().shape.separate),
        values_(std::move(values)),
        budget_(budget) {}

  bool wins(const Position& position) override {
    NimSum<Number> sum;
    if (!is_heap_) sum.add(values_->grundy(position));
    for (std::size_t i = 0; is_heap_ && i < position.size(); ++i) {
      budget_.spend(50);
      heap_[0] = position[i];
      sum.add(values_->grundy(heap_));
    }
    return sum.wins(misere_);
  }

  bool wins_small(Words position) override {
    NimSum<Word> sum;
    if (!is_heap_) sum.add(values_->grundy_small(position));
    for (std::size_t i = 0; is_heap_ && i < position.size(); ++i)
      sum.add(values_->grundy_small(position.subspan(i, 1)));
    return sum.wins(misere_);
  }

  void winning_moves(const Position& position, MoveList& moves) override {
    values_->moves_to(position, misere_ ? 1 : 0, moves);
  }

  Explanation explain(const Position& position) override { return {values_->reason(position)}; }

  void analyse(const std::vector<Part>& alone, Ask ask) override {
    GrundySum sum(alone, budget_);
    sum.add(*values_);
    ask(sum);
  }

 private:
  bool misere_;
  bool is_heap_;
  std::shared_ptr<Values> values_;
  Budget& budget_;
  Position heap_ = Position(1);
};

class SpragueGrundy final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (goal.quantity != Quantity::outcome || !game().ruleset().can_be_added(game().misere()))
      return false;
    if (goal.wants<Analysis>()) return !game().misere() || all_have_values(goal);
    if (goal.wants<PositionSet>()) return shape().separate && goal.width() == 1;
    return goal.wants<Outcomes>();
  }

  std::vector<Goal> sources(const Goal& goal) override {
    if (goal.wants<Analysis>()) return {};  // Each part is a goal of its own.
    if (goal.wants<PositionSet>()) return {goal.about(Quantity::value).as<HeapsByValue>()};

    Goal values = goal.about(Quantity::value).as<Values>();
    if (const Box* box = goal.in<Box>()) values.scope = box_of_one_part(game(), *box);
    if (const auto* heaps = goal.in<OnePosition>(); heaps != nullptr && shape().separate)
      values.scope = OnePosition{{&*std::ranges::max_element(heaps->numbers), 1}};
    // Where values are not needed, it is easier to prove who wins.
    return {needs_values(goal) ? values : values.by(std::min(goal.weakest, Basis::search))};
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& source) override {
    if (goal.wants<Analysis>()) return Cost::sure();
    // A search for the value cannot stop at the first good move.
    const bool is_search = source.cost.kind != Cost::Kind::sure;
    if (goal.wants<Outcomes>() && is_search && !needs_values(goal)) return std::nullopt;
    return source.cost;
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    if (goal.wants<Analysis>()) return sum_of_parts(goal);
    if (goal.wants<PositionSet>())
      return fact_everywhere(goal, source.as<HeapsByValue>().with(game().misere() ? 1 : 0));
    const std::shared_ptr<Outcomes> outcomes =
        std::make_shared<OutcomesByValue>(game(), source.share<Values>(), budget());
    return fact_for(goal.over(shape().separate ? AllPositions{any_width} : source.scope), outcomes);
  }

 private:
  struct Sum {
    GrundySum analysis;
    std::vector<std::shared_ptr<Values>> sources;
    std::size_t added = 0;
  };

  bool needs_values(const Goal& goal) const {
    return shape().splits || (shape().separate && goal.width() > 1);
  }

  /// A sum is as exact as its parts, and each of them announces a conjecture that it rests on.
  Goal value_of(const Part& part) const {
    return Goal::of<Values>(part.game, Quantity::value, OnePosition{part.position},
                            planner().accepted());
  }

  bool all_have_values(const Goal& goal) {
    const Ruleset* last = nullptr;
    return std::ranges::all_of(*goal.in<SomeParts>()->parts, [&](const Part& part) {
      const Ruleset* own = &part.game.ruleset();
      return std::exchange(last, own) == own || planner().may_find(value_of(part));
    });
  }

  Fact sum_of_parts(const Goal& goal) {
    const std::vector<Part>& parts = *goal.in<SomeParts>()->parts;
    const auto sum = std::make_shared<Sum>(Sum{{parts, budget()}});
    Fact fact = fact_for(goal, std::shared_ptr<Analysis>(sum, &sum->analysis));
    fact.prepare = [this, &parts, sum] {
      const auto add = [&](const Fact& values) {
        sum->analysis.add(values.as<Values>());
        if (sum->sources.empty() || sum->sources.back() != values.content)
          sum->sources.push_back(values.share<Values>());
      };
      for (; sum->added < parts.size(); ++sum->added)
        planner().answer(value_of(parts[sum->added]), add);
    };
    return fact;
  }
};

}  // namespace

extern const MethodMaker by_sprague_grundy = make_method<SpragueGrundy>;

}  // namespace boyi
