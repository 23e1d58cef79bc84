// The checker says where a guess fails. If that is far out, the game is solved there and guessed
// anew. If not, some of those positions are solved and join the sample, for another formula.
#include <algorithm>
#include <cmath>

#include "guess/learn.hpp"
#include "guess/measures.hpp"
#include "guess/mend.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_mends = 6;
constexpr Work work_to_mend = 600 * millisecond;
constexpr double cells_of_cone = 6000;
/// So many failures are solved by search, as far as the work goes.
constexpr int failures_solved = 24;
constexpr Work work_on_failures = 60 * millisecond;
/// A term can square a number below this.
constexpr int farthest_example = 1 << 24;

class MendGuess final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Guesses>() && !goal.is_about_values() && mended_.size() < most_mends;
  }

  std::vector<Goal> sources(const Goal& goal) override { return {goal.as<FailedGuess>()}; }

  // Most guesses fail only because their box was small, so a larger one comes first.
  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& source) override {
    if (std::ranges::count(mended_, source.fact.as<FailedGuess>().losing) > 0) return std::nullopt;
    return cost_of_stage(stages[1].due + next_step, game(), budget());
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const auto sample = sample_of(planner(), game(), goal.quantity, {goal.width()});
    std::optional<Guesses> found;
    try {
      found = try_proving(budget(), work_to_mend, [&] {
                return sample ? mended(goal, source.as<FailedGuess>(), *sample) : std::nullopt;
              }).value_or(std::nullopt);
    } catch (const ArithmeticFault&) {
      // The guess has no verdict there, so there is nothing to learn from.
    }
    mended_.push_back(source.as<FailedGuess>().losing);
    return found ? std::optional(fact_for(goal, std::make_shared<Guesses>(*found))) : std::nullopt;
  }

 private:
  std::optional<Guesses> mended(const Goal& goal, const FailedGuess& failed, const Sample& sample) {
    const Automata automata(failed.losing.numeration, budget());
    Checker checker(*rules(), automata);
    const Automaton failures = checker.failures(failed.losing, game().misere());
    if (failures.empty()) return std::nullopt;
    Position origin = origin_of(failures, automata);
    if (std::ranges::max(origin) >= to_number(sample.side / 2) && only_lowers(checker))
      return by_cone(failed, std::move(origin), sample, automata);
    return by_examples(goal, failed, failures, sample, automata);
  }

  bool only_lowers(Checker& checker) const {
    const std::size_t width = rules()->width();
    std::vector<Expr> rises;
    for (std::size_t i = 0; i < width; ++i)
      rises.push_back(Expr::make(Op::less, Expr::variable(i), Expr::variable(width + i)));
    return !rules()->unordered && checker.no_move_is(Expr::fold(Op::either, std::move(rises), 0));
  }

  std::optional<Guesses> by_cone(const FailedGuess& failed, Position origin, const Sample& sample,
                                 const Automata& automata) {
    const Word side = std::lround(std::pow(cells_of_cone, 1.0 / static_cast<double>(sample.width)));
    const Cone cone =
        solve_cone(*rules(), game().misere(), failed.losing, std::move(origin), side, automata);
    std::optional<Pattern> outside = failed.formula;
    if (!outside) outside = fit_formula(sample.corner(side), *rules(), true, budget());
    const std::optional<Pattern> inside = outside && outside->is_formula()
                                              ? fit_formula(cone.box, *rules(), true, budget())
                                              : std::nullopt;
    if (inside) {
      const Expr formula = joined_at(cone.origin, *outside->condition, *inside->condition);
      return Guesses{{}, Pattern::of_formula(formula, rules()->names)};
    }
    const std::optional<Automaton> learnt = learn(cone.box, side / 2, automata);
    if (!learnt) return std::nullopt;
    return Guesses{{{joined_at(cone.origin, failed.losing, *learnt, automata)}}};
  }

  std::optional<Guesses> by_examples(const Goal& goal, const FailedGuess& failed,
                                     const Automaton& failures, const Sample& sample,
                                     const Automata& automata) {
    const std::size_t before = beyond_.size();
    Lookup lookup = small_positions(planner(), game(), goal.quantity, goal.width());
    budget().within(work_on_failures, [&] {
      members_of(failures, rules()->unordered, budget())
          ->list({farthest_example, failures_solved}, [&](const Position& position) {
            const std::vector<Word> numbers = to_words(position);
            if (const std::optional<Word> found = lookup(numbers))
              beyond_[numbers] = *found == Lookup::lost;
          });
    });
    // The last failure in play needs no search: the guess is wrong there.
    if (const auto measures = find_measures(*rules(), automata)) {
      const Position wrong = last_in_play(failures, *measures, automata);
      if (std::ranges::max(wrong) <= farthest_example)
        beyond_[to_words(wrong)] = !failed.losing.contains(wrong, budget());
    }
    if (beyond_.size() == before) return std::nullopt;

    Sample taught = sample.corner(
        std::lround(std::pow(stages[1].cells, 1.0 / static_cast<double>(sample.width))));
    taught.beyond = beyond_;
    const std::optional<Pattern> formula = fit_formula(taught, *rules(), true, budget());
    return formula ? std::optional(Guesses{{}, formula}) : std::nullopt;
  }

  std::vector<Automaton> mended_;
  std::map<std::vector<Word>, bool> beyond_;
};

}  // namespace

extern const MethodMaker by_mend_guess = make_method<MendGuess>;

}  // namespace boyi
