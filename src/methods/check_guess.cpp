// Has guesses checked against the rules. A wrong guess can be far dearer to check than the right
// one. So a guess gets a thorough check only once a larger box has suggested it again, or when
// nothing else is left.
#include <algorithm>
#include <map>

#include "methods/member.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

/// After the last stage.
constexpr Work due_of_last_check = 6 * one_second;

class CheckGuess final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<Certificate>() || goal.in<AllPositions>() == nullptr ||
        !is_about_own_rules(goal))
      return false;
    assert(goal.width() == rules()->width());
    if (!goal.is_about_values() && shape().splits && !game().misere()) return false;
    if (!has_hope_.contains(goal.quantity))
      has_hope_[goal.quantity] = is_linear(planner(), *rules(), goal.quantity);
    return has_hope_.at(goal.quantity);
  }

  std::vector<Goal> sources(const Goal& goal) override {
    return {goal.as<Guesses>().by(Basis::conjectured)};
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& source) override {
    return Cost::attempt(source.fact.content == last_deferred_ ? due_of_last_check : next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    if (source.content == last_deferred_) return check(goal, deferred_.back(), thorough_check);

    const Guesses& guesses = source.as<Guesses>();
    // The formula is kept with whichever guess passes, so that must be its own automaton.
    std::vector<AutomatonClaim> automata;
    if (!guesses.formula) automata = guesses.automata;
    const bool is_compiled = !guesses.formula || budget().within(budget().scaled(quick_check), [&] {
      auto own = compiled(*guesses.formula, *rules(), goal.width(), goal.quantity, budget());
      if (own && !own->divisor) automata.push_back(std::move(*own));
    });
    if (!is_compiled) planner().note({Obstacle::Kind::guess_too_dear});

    for (const AutomatonClaim& guess : automata) {
      const bool is_again = has(deferred_, guess);
      if (has(refuted_, guess) || (is_again && guesses.is_quick)) continue;
      if (std::optional<Fact> proved =
              check(goal, guess, is_again ? thorough_check : quick_check)) {
        if (guesses.formula) keep_guess(planner(), goal, proved->certificate, *guesses.formula);
        return proved;
      }
      if (has(refuted_, guess)) {
        // The others are mostly the same set, in other numerations.
        if (&guess == &automata.front()) keep_failure(goal, {guess.losing, guesses.formula});
        continue;
      }
      // A large parameter makes every check dear, and the family has the theorem.
      const auto is_proved = [&](const Goal& family) { return planner().find(family).has_value(); };
      if (std::ranges::any_of(goals_on_families(planner(), goal.with_effort(quick_effort)),
                              is_proved))
        has_hope_[goal.quantity] = false;
      // The others are larger still.
      if (!is_again) deferred_.push_back(guess);
      last_deferred_ = is_again ? nullptr : source.content;
      break;
    }
    return std::nullopt;
  }

 private:
  static bool has(const std::vector<AutomatonClaim>& list, const AutomatonClaim& guess) {
    return std::ranges::count(list, guess.losing, &AutomatonClaim::losing) > 0;
  }

  void keep_failure(const Goal& goal, FailedGuess failed) {
    if (goal.is_about_values() || !has_hope_.at(goal.quantity)) return;
    Fact fact = fact_for(goal.as<FailedGuess>(), std::make_shared<FailedGuess>(std::move(failed)));
    fact.basis = Basis::conjectured;
    planner().keep(game(), std::move(fact));
  }

  std::optional<Fact> check(const Goal& goal, const AutomatonClaim& guess, Work allowance) {
    using enum Obstacle::Kind;
    Verdict verdict;
    if (!budget().within(budget().scaled(allowance),
                         [&] { verdict = check_guess(game(), guess, budget()); })) {
      planner().note({guess_too_dear});
      return std::nullopt;
    }
    if (verdict.certificate) return certified(goal, verdict.certificate);

    refuted_.push_back(guess);
    if (verdict.flaw.kind == Flaw::Kind::outside_prover) {
      planner().note({not_linear, verdict.flaw.detail});  // In this numeration, at least.
    } else if (verdict.flaw.kind == Flaw::Kind::play_may_not_end) {
      planner().note({endless});
      has_hope_[goal.quantity] = false;  // No other guess would fare better.
    } else {
      planner().note({guess_failed});
    }
    return std::nullopt;
  }

  std::map<Quantity, bool> has_hope_;
  std::vector<AutomatonClaim> refuted_;
  std::vector<AutomatonClaim> deferred_;  // A quick check of these was broken off.
  std::shared_ptr<void> last_deferred_;   // The guesses that the last of those is among.
};

}  // namespace

extern const MethodMaker by_check_guess = make_method<CheckGuess>;

}  // namespace boyi
