// The margins of a game with scores, by a search of the positions in reach.
#include "search/score_search.hpp"

#include "methods/estimates.hpp"

namespace boyi {
namespace {

class SearchForScores final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return goal.wants<Scores>() && shape().has_scores; }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    if (goal.in<OnePosition>() == nullptr) return Cost::sure();
    return Cost::sure(0, least_search(game(), corner_of(goal), budget()));
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    if (!search_) search_ = search_scores(game().ruleset(), budget());
    return fact_for(goal.over(AllPositions{any_width}), search_);
  }

 private:
  std::shared_ptr<Scores> search_;
};

}  // namespace

extern const MethodMaker by_score_search = make_method<SearchForScores>;

}  // namespace boyi
