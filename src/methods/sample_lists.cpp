// Small lists of each length, solved by search.
#include "methods/lists.hpp"

namespace boyi {
namespace {

class SampleLists final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<ListSample>() && is_list_game(game());
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::sure();
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const std::shared_ptr<ListSample>& sample = goal.is_quick() ? quick_ : thorough_;
    Fact fact = fact_for(goal, sample);
    fact.prepare = [this, sample, is_quick = goal.is_quick()] {
      if (sample->entries.empty()) *sample = solved(is_quick);
    };
    return fact;
  }

 private:
  ListSample solved(bool is_quick) {
    const std::size_t lists = is_quick ? 1200 : 10'000;
    const Work work = budget().scaled((is_quick ? 15 : 150) * millisecond);
    ListSample sample;
    ListSampler sampler(planner(), game(), sample);
    for (std::size_t heaps = 0; heaps <= longest_fitted_list; ++heaps)
      sampler.add_first(heaps, lists, work);
    for (std::size_t heaps = longest_fitted_list + 1; !is_quick && heaps <= 2 * longest_fitted_list;
         ++heaps)
      sampler.add_random(heaps);
    return sample;
  }

  std::shared_ptr<ListSample> quick_ = std::make_shared<ListSample>();
  std::shared_ptr<ListSample> thorough_ = std::make_shared<ListSample>();
};

}  // namespace

extern const MethodMaker by_sample_lists = make_method<SampleLists>;

}  // namespace boyi
