// A claim is compared with search, position by position, so a counterexample is the least.
#include <algorithm>

#include "methods/prover.hpp"

namespace boyi {
namespace {

/// Most wrong claims fail at once, so a short search comes before any proof,
constexpr Work first_search_of_claim = 10 * millisecond;
/// and a long one after the checker has had every chance.
constexpr Work longest_search_of_claim = 3 * one_second;
constexpr Work due_of_longest_search = 7 * one_second;

class SearchClaim final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return is_about_formula(goal) &&
           goal.in<Claimed>()->evidence >= Claimed::Evidence::counterexample &&
           !game().ruleset().is_spelled_out;
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    if (!goal.in<Claimed>()->so_far->is_searched) return Cost::attempt();
    return Cost::attempt(std::min(goal.effort, due_of_longest_search));
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    Judgement& so_far = *goal.in<Claimed>()->so_far;
    const Work allowance = std::exchange(so_far.is_searched, true)
                               ? std::min(goal.effort, budget().scaled(longest_search_of_claim))
                               : first_search_of_claim;
    Word& checked_upto = so_far.checked_upto;
    std::optional<Position> wrong;
    const auto test = [&](Words numbers, Word truth) {
      Position position = to_position(numbers);
      if (claimed_at(goal, position, budget()) != to_number(truth)) wrong = std::move(position);
      checked_upto = std::max(checked_upto, std::ranges::max(numbers) - 1);
      return !wrong;
    };
    Lookup lookup = small_positions(planner(), game(), goal.quantity, goal.width());
    Word top = 0;
    budget().within(allowance, [&] {
      lookup.scan(goal.width(), Space(game(), goal.width()).lists_ascending(), top, test);
    });
    checked_upto = std::max(checked_upto, top - 1);
    return wrong ? std::optional(refuted_by(goal, *wrong, true)) : std::nullopt;
  }
};

}  // namespace

extern const MethodMaker by_search_claim = make_method<SearchClaim>;

}  // namespace boyi
