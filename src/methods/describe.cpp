// A proof as a theorem for people. A description is kept only once it has been compared with what
// is proved.
#include "guess/describe.hpp"
#include "guess/value_formula.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

/// A period's own values read better than a longer formula for them.
constexpr std::size_t longest_beside_period = 70;
constexpr Work quick_description = 300 * millisecond;
constexpr Work thorough_description = 5 * one_second;

class Describe final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<Pattern>() || goal.in<AllPositions>() == nullptr || !is_about_own_rules(goal))
      return false;
    return !goal.is_about_values() || goal.width() == rules()->width();
  }

  std::vector<Goal> sources(const Goal& goal) override {
    return {goal.as<Certificate>().over(AllPositions{rules()->width()})};
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return Cost::attempt(goal.is_quick() ? 0 : next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    Best best = {.certificate = source.certificate};
    if (const std::optional<Fact> guess = planner().in_hand(goal.as<ProvedGuess>()))
      best.pattern = guess->as<ProvedGuess>().pattern;
    try {
      improve(goal, best);
    } catch (const LimitError&) {
      // If the time is up, what has been found is still worth telling.
      if (best.pattern) planner().keep(game(), as_fact(goal, best));
      throw;
    }
    return best.pattern ? std::optional(as_fact(goal, best)) : std::nullopt;
  }

 private:
  struct Best {
    std::optional<Pattern> pattern;
    std::shared_ptr<const Certificate> certificate;
  };

  static Fact as_fact(const Goal& goal, const Best& best) {
    Fact fact = fact_for(goal, std::make_shared<Pattern>(*best.pattern));
    fact.basis = Basis::proved;
    fact.certificate = best.certificate;
    return fact;
  }

  void improve(const Goal& goal, Best& best) {
    const Periodic* period = best.certificate->proof().period();
    if (period != nullptr && period->values.empty()) {
      const Expr formula = goal.is_about_values() ? period->closed_value()
                                                  : period->closed_condition(game().misere());
      best.pattern = Pattern::of_formula(formula, rules()->names);
    } else if (const auto set =
                   planner().find_as<AutomatonClaim>(goal.by(Basis::proved).with_effort(0))) {
      goal.is_about_values() ? describe_values(goal, best)
                             : describe_losing(goal, set->losing, best);
    }
  }

  /// Where the formula is wrong. If nowhere, it goes into the certificate.
  Automaton mistakes(const Goal& goal, const Expr& formula, Best& best) {
    Compared found = compared(best.certificate, formula, goal.width(), budget());
    if (found.certificate) best.certificate = std::move(found.certificate);
    return std::move(found.mistakes);
  }

  void describe_values(const Goal& goal, Best& best) {
    const bool has_period = best.certificate->proof().period() != nullptr;
    Word last_side = 0;
    for (const Stage& stage : std::span(stages).first(formula_stages)) {
      if (best.pattern || (goal.is_quick() && !stage.is_quick())) return;
      const auto box = sample_of(planner(), game(), goal.quantity,
                                 stage.box(goal.width(), goal.quantity, budget()));
      if (!box || std::exchange(last_side, box->side) == box->side) continue;
      try_proving(budget(), 2 * stage.work, [&] {
        std::optional<Pattern> found = fit_values(*box, *rules(), true, budget());
        if (!found || (has_period && found->formula().size() > longest_beside_period)) return false;
        if (mistakes(goal, *found->condition, best).empty()) best.pattern = std::move(found);
        return true;
      });
    }
  }

  void describe_losing(const Goal& goal, const Automaton& losing, Best& best) {
    const Automata automata(losing.numeration, budget());
    const auto differences = [&](const Pattern& pattern) -> std::optional<Automaton> {
      if (pattern.is_formula()) {
        return try_proving(budget(), quick_check,
                           [&] { return mistakes(goal, *pattern.condition, best); });
      }
      const auto generates = [&] { return pattern.sequence->generates(losing, automata); };
      const bool is_same = pattern.automaton
                               ? pattern.automaton == losing
                               : pattern.condition->is_constant(0) &&
                                     try_proving(budget(), one_second, generates) == true;
      return is_same ? std::optional(automata.differing(losing, losing)) : std::nullopt;
    };
    // The guesser offers ever better descriptions. What is kept is decided here.
    const auto compare = [&](const Pattern& pattern) {
      std::optional<Automaton> wrong = differences(pattern);
      if (wrong && wrong->empty()) best.pattern = pattern;
      return wrong;
    };
    try_proving(budget(), goal.is_quick() ? quick_description : thorough_description, [&] {
      const Automaton existing =
          Checker(*rules(), automata).starts_where(Expr::constant(1), goal.width());
      describe_set(losing, existing, *rules(), compare, budget(), best.pattern);
      return true;
    });
  }
};

}  // namespace

extern const MethodMaker by_describe = make_method<Describe>;

}  // namespace boyi
