// The margins of a game with scores, row by row. Most games on a stretch of a list are of this
// kind.
#include "plan/method.hpp"
#include "search/score_search.hpp"

namespace boyi {
namespace {

class SweepForScores final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<Scores>() || goal.in<OnePosition>() == nullptr || !shape().has_scores)
      return false;
    if (!sweep_) sweep_ = sweep_scores(game().ruleset(), budget());
    return *sweep_ != nullptr;
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::sure();
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    return fact_everywhere(goal, *sweep_);
  }

 private:
  std::optional<std::shared_ptr<Scores>> sweep_;
};

}  // namespace

extern const MethodMaker by_score_sweep = make_method<SweepForScores>;

}  // namespace boyi
