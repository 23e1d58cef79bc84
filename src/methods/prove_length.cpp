// One formula is fitted to short lists of all lengths, and is then the guess for the length in
// hand.
#include "methods/lists.hpp"

namespace boyi {
namespace {

constexpr Work due_of_list_formula = 40 * millisecond;

class ProveLength final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<Certificate>() || goal.is_about_values() || !is_list_game(game())) return false;
    const std::size_t shortest = shape().list_names.size();
    return goal.width() >= shortest && goal.width() < shortest + longest_proved_list;
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(due_of_list_formula);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const auto guess = planner().find_as<ListGuess>(guess_for(goal));
    const std::optional<Fact> found =
        guess ? judge_length(planner(), game(), guess->formula, goal.width()) : std::nullopt;
    if (!found || found->as<Judgement>().ruling != Judgement::Ruling::proved) return std::nullopt;
    Fact fact = certified(goal, found->certificate);
    fact.game = found->game;
    return fact;
  }
};

}  // namespace

extern const MethodMaker by_prove_length = make_method<ProveLength>;

}  // namespace boyi
