// A claim may itself be the guess that no box was large enough to suggest. If it fails the check,
// it is wrong at a failing position from which no other failing one can be reached.
#include "guess/measures.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

class ClaimAsGuess final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const Claimed* claim = goal.in<Claimed>();
    return claim != nullptr && claim->evidence != Claimed::Evidence::least_counterexample &&
           is_about_own_rules(goal) && goal.width() == rules()->width();
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const Claimed& claim = *goal.in<Claimed>();
    const bool needs_values = shape().splits && !game().misere() && !goal.is_about_values();
    if (needs_values || !is_linear(planner(), *rules(), goal.quantity)) return std::nullopt;

    std::optional<AutomatonClaim> guess;
    Verdict verdict;
    const auto check = [&] {
      guess = compiled(*claim.pattern, *rules(), goal.width(), goal.quantity, budget());
      if (guess) verdict = check_guess(game(), *guess, budget());
    };
    if (!budget().within(budget().scaled(goal.effort > next_step ? thorough_check : quick_check),
                         check))
      planner().note({Obstacle::Kind::guess_too_dear});
    if (verdict.certificate) return proved(goal, verdict.certificate);

    using enum Flaw::Kind;
    if (verdict.flaw.kind == play_may_not_end) planner().note({Obstacle::Kind::endless});
    if (verdict.flaw.kind != wrong_losing_set && verdict.flaw.kind != wrong_values)
      return std::nullopt;
    if (guess->divisor) return std::nullopt;  // Its test can fail although it is right.
    planner().note({Obstacle::Kind::guess_failed});
    if (claim.evidence == Claimed::Evidence::any) return judged(goal, Judgement::Ruling::refuted);
    const auto wrong =
        try_proving(budget(), thorough_check, [&] { return counterexample_to(*guess); });
    return wrong && *wrong ? std::optional(refuted_by(goal, **wrong, false)) : std::nullopt;
  }

 private:
  Fact proved(const Goal& goal, const std::shared_ptr<const Certificate>& certificate) {
    const Goal all = goal.over(AllPositions{goal.width()});
    // The automaton of a quotient does not hold the values, so it serves no other goal.
    if (!certificate->proof().automaton()->divisor && !planner().in_hand(all.as<Certificate>())) {
      planner().keep(game(), certified(all.as<Certificate>(), certificate));
      keep_guess(planner(), all, certificate, *goal.in<Claimed>()->pattern);
    }
    Fact fact = judged(goal, Judgement::Ruling::proved);
    fact.certificate = certificate;
    return fact;
  }

  std::optional<Position> counterexample_to(const AutomatonClaim& guess) {
    const Automata automata(guess.losing.numeration, budget());
    const std::optional<std::vector<Expr>> measures = find_measures(*rules(), automata);
    if (!measures) return std::nullopt;
    const Automaton failures =
        Checker(*rules(), automata).failures(guess.losing, game().misere(), guess.track);
    return last_in_play(automata.projected(failures, rules()->width()), *measures, automata);
  }
};

}  // namespace

extern const MethodMaker by_claim_as_guess = make_method<ClaimAsGuess>;

}  // namespace boyi
