// A formula for lists of every length. It must pass the gate, and the checker must refute it at no
// length. A counterexample joins the samples, and the next formula must fit that too.
#include <algorithm>

#include "guess/gate.hpp"
#include "methods/lists.hpp"

namespace boyi {
namespace {

constexpr Work due_of_list_conjecture = 2 * one_second;
/// After so many counterexamples from the checker, no formula is likely to hold.
constexpr int most_lessons = 4;
/// A term adds a few numbers up, and its constants are small.
constexpr int largest_lesson = 1 << 24;

class ConjectureList final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Pattern>() && goal.in<AllLengths>() != nullptr && is_list_game(game()) &&
           goal.quantity == Quantity::outcome;
  }

  // A quick goal gets as far as the guess, which shows whether there is any hope.
  std::vector<Goal> sources(const Goal& goal) override {
    return goal.is_quick() ? std::vector{guess_for(goal)} : std::vector<Goal>();
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(due_of_list_conjecture);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    ListSample quick = *list_sample(planner(), game(), true);
    ListSample thorough = *list_sample(planner(), game(), false);
    for (int lesson = 0; lesson <= most_lessons; ++lesson) {
      std::optional<Pattern> found = earned(quick, thorough, one_second);
      if (!found) found = earned(thorough, thorough, 4 * one_second);
      if (!found) break;

      // It is kept at once, in case the time does not last for all the lengths.
      const Fact fact = conjectured(goal, {std::make_shared<Pattern>(*found)});
      planner().keep(game(), fact);
      const std::optional<Position> wrong =
          judge_lengths(planner(), game(), *found->condition, fact.conjecture->proved_heaps);
      if (!wrong) {
        fact.conjecture->is_fully_tested = true;
        return fact;
      }
      planner().withdraw(*fact.conjecture);
      if (std::ranges::any_of(*wrong, [](const Number& n) { return n > largest_lesson; })) break;
      for (ListSample* sample : {&quick, &thorough})
        sample->entries.push_back({to_words(*wrong), !found->holds(*wrong, budget())});
    }
    return std::nullopt;
  }

 private:
  std::optional<Pattern> earned(const ListSample& fitted, const ListSample& known, Work allowance) {
    std::optional<Pattern> found;
    budget().within(budget().scaled(allowance), [&] {
      found = earn_conjecture(fitted, known, *game().ruleset().written(), budget());
    });
    return found;
  }
};

}  // namespace

extern const MethodMaker by_conjecture_list = make_method<ConjectureList>;

}  // namespace boyi
