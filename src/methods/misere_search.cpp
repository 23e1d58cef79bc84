// Under misère play Grundy values do not add, so whole sums are searched.
#include "base/phrase.hpp"
#include "methods/estimates.hpp"
#include "model/analysis.hpp"
#include "search/sums.hpp"

namespace boyi {
namespace {

class WholeSum final : public Analysis {
 public:
  WholeSum(MisereSums& sums, const std::vector<Part>& parts) : sums_(sums), parts_(parts) {}

  Player winner() override { return winner_if(sums_.wins(parts_)); }
  void best_moves(MoveList& moves) override { sums_.winning_moves(parts_, moves); }
  Basis basis() override { return Basis::search; }
  Explanation explain() override {
    return {
        phrase("Under misère play Grundy values do not add, so whole positions were searched."),
        phrase("Working back from the end of the game shows that {} leads to a losing position.",
               sums_.wins(parts_) ? phrase("some move") : phrase("no move"))};
  }

 private:
  MisereSums& sums_;
  const std::vector<Part>& parts_;
};

class SumOutcomes final : public Outcomes {
 public:
  SumOutcomes(const Game& game, MisereSums& sums) : game_(game), sums_(sums) {}

  bool wins(const Position& position) override { return sums_.wins(as_parts(position)); }
  void winning_moves(const Position& position, MoveList& moves) override {
    sums_.winning_moves(as_parts(position), moves);
  }
  Explanation explain(const Position& position) override {
    return WholeSum(sums_, as_parts(position)).explain();
  }
  Basis basis() const override { return Basis::search; }

 private:
  std::vector<Part> as_parts(const Position& numbers) const {
    if (!game_.ruleset().shape.separate) return {{game_, numbers}};
    std::vector<Part> parts;
    for (const Number& heap : numbers) parts.push_back({game_, {heap}});
    return parts;
  }

  const Game& game_;
  MisereSums& sums_;
};

class MisereSearch final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!game().misere() || shape().draws) return false;
    if (goal.wants<Analysis>()) return true;
    const bool has_parts = shape().splits || (shape().separate && goal.width() > 1);
    return goal.wants<Outcomes>() && has_parts && goal.in<AllPositions>() == nullptr;
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    constexpr double work_per_sum = microsecond;
    if (goal.wants<Analysis>()) return Cost{Cost::Kind::lucky, work_per_sum};
    const Position corner = corner_of(goal);
    const double work = work_per_sum * cells_below(corner, false);
    if (const Box* box = goal.in<Box>()) return Cost{Cost::Kind::open, work, box->count};
    const bool is_lone = !shape().separate || corner.size() == 1;
    return Cost{Cost::Kind::lucky, work, is_lone ? least_search(game(), corner, budget()) : 0};
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    if (!sums_) sums_.emplace(budget());
    if (const auto* sum = goal.in<SomeParts>())
      return fact_for<Analysis>(goal, std::make_shared<WholeSum>(*sums_, *sum->parts));
    return fact_everywhere<Outcomes>(goal, std::make_shared<SumOutcomes>(game(), *sums_));
  }

 private:
  std::optional<MisereSums> sums_;
};

}  // namespace

extern const MethodMaker by_misere_search = make_method<MisereSearch>;

}  // namespace boyi
