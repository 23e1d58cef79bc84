// A strategy for a proved game. It is guessed for each case of the proof, with the checker as the
// critic, and the whole is then put into the certificate.
#include <algorithm>

#include "guess/algebra.hpp"
#include "methods/strategies.hpp"

namespace boyi {
namespace {

/// A quick search that fails is wasted on most users, so it is brief.
constexpr Work quick_strategy = 200 * millisecond;
constexpr std::size_t most_quick_plays = 8;
constexpr std::size_t most_thorough_plays = 24;

/// The plays of each case under its guard. The last case needs none.
Repertoire under_guards(std::vector<std::pair<Expr, Repertoire>> cases) {
  const auto is_like_first = [&](const auto& one) {
    return one.second.plays == cases[0].second.plays;
  };
  if (std::ranges::all_of(cases, is_like_first)) return cases[0].second;
  std::ranges::stable_sort(cases, {}, [](const auto& one) { return one.second.plays.size(); });
  cases.back().first = Expr::constant(1);
  Repertoire all;
  for (const auto& [guard, own] : cases) {
    for (const Play& play : own.plays)
      all.plays.push_back({tidied(Expr::make(Op::both, guard, play.when)), play.parts});
    all.moves.insert(all.moves.end(), own.moves.begin(), own.moves.end());
  }
  return all;
}

class FindStrategy final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<Strategy>() && !goal.wants<LosingMoves>()) return false;
    return goal.in<AllParameters>() != nullptr ||
           (goal.in<AllPositions>() != nullptr && is_about_own_rules(goal));
  }

  std::vector<Goal> sources(const Goal& goal) override { return {goal.as<Certificate>()}; }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return Cost::attempt(goal.is_quick() ? next_step : stages[2].due);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const Work allowance = goal.is_quick() ? quick_strategy : unlimited / 1000;
    return try_proving(budget(), allowance, [&] { return strategy_for(goal, source); })
        .value_or(std::nullopt);
  }

 private:
  std::optional<Fact> strategy_for(const Goal& goal, const Fact& source) {
    const StrategySubject subject(planner(), goal, source);
    Aim aim = goal.is_about_values() ? Aim::value : Aim::losing;
    if (goal.wants<LosingMoves>()) aim = Aim::anywhere;
    std::vector<std::pair<Expr, Repertoire>> cases;
    const bool is_found = subject.in_each_case(aim, budget(), [&](CaseInHand& one) {
      one.task.most_plays = goal.is_quick() ? most_quick_plays : most_thorough_plays;
      one.task.mistakes = [&](const Plays& plays, std::size_t count) {
        return one.situations(one.checker.failures(plays), count);
      };
      std::optional<Repertoire> found = guess_strategy(one.task, budget());
      if (found) cases.emplace_back(one.own.guard, std::move(*found));
      return found.has_value();
    });
    if (!is_found) return std::nullopt;
    Repertoire whole = under_guards(std::move(cases));
    if (goal.wants<LosingMoves>())
      return fact_for(goal, std::make_shared<LosingMoves>(LosingMoves{whole}));
    return certified_strategy(goal, *subject.proved, std::move(whole), subject.formula, budget());
  }
};

}  // namespace

extern const MethodMaker by_find_strategy = make_method<FindStrategy>;

}  // namespace boyi
