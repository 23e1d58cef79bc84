// Games with draws are solved backwards from their endings, over all the positions in reach.
#include <algorithm>

#include "methods/estimates.hpp"
#include "search/backward.hpp"

namespace boyi {
namespace {

class BackwardLengths final : public Lengths {
 public:
  explicit BackwardLengths(BackwardSearch& search) : search_(search) {}

  Remoteness of(const std::vector<Part>& parts, std::size_t changed, Packed to) override {
    assert(parts.size() == 1);
    return changed == 0 ? search_.remoteness(to.numbers)
                        : search_.remoteness(to_words(parts[0].position));
  }

 private:
  BackwardSearch& search_;
};

class SolvingBackwards final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return shape().draws && !shape().has_scores &&
           (goal.wants<Outcomes>() || goal.wants<Lengths>());
  }

  // It has no luck, so a large position can be judged by its size.
  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    constexpr int largest_unjudged = 100'000;
    if (goal.in<OnePosition>() == nullptr) return Cost::sure();
    const Position position = corner_of(goal);
    const auto is_large = [](const Number& n) { return n > largest_unjudged; };
    if (std::ranges::none_of(position, is_large)) return Cost::sure();
    const double least = least_search(game(), position, budget());
    return Cost::sure(least, least);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    if (!search_)
      search_ = std::make_shared<BackwardSearch>(game().ruleset(), game().misere(), budget());
    if (goal.wants<Outcomes>()) return fact_everywhere<Outcomes>(goal, search_);
    return fact_for<Lengths>(goal, std::make_shared<BackwardLengths>(*search_));
  }

 private:
  std::shared_ptr<BackwardSearch> search_;
};

}  // namespace

extern const MethodMaker by_backward_search = make_method<SolvingBackwards>;

}  // namespace boyi
