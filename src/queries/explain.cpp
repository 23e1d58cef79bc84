// The theorem of a game and its strategy, with one position's numbers in them.
#include "base/phrase.hpp"
#include "check/verify.hpp"
#include "language/evaluator.hpp"
#include "language/printer.hpp"
#include "model/pattern.hpp"
#include "model/strategy.hpp"
#include "queries/solve.hpp"

namespace boyi {
namespace {

/// The answer is in hand, and is not to be lost for the sake of its explanation.
constexpr Work longest_explanation = 2 * one_second;

/// The theorem about the starts of a game is the simpler, where it applies.
Position numbers_for_theorem(const Part& part, Budget& budget) {
  const Shape& shape = part.game.ruleset().shape;
  if (shape.defaults == 0) return part.position;
  Position start(part.position.begin(), part.position.end() - static_cast<Word>(shape.defaults));
  try {
    if (parts_of(part.game, start, budget)[0].position == part.position) return start;
  } catch (const InputError&) {
    // These numbers are no start.
  }
  return part.position;
}

Explanation applied(const Pattern& theorem, const Position& numbers, bool is_list, Budget& budget) {
  Names values;
  Names settings;
  for (std::size_t i = 0; i < numbers.size(); ++i)
    settings.push_back(theorem.names[i] + " = " + values.emplace_back(brief(numbers[i]).spelled()));
  const bool in_words = theorem.words && !theorem.has_lines();
  const bool loses = theorem.holds(numbers, budget);
  const Phrase truth = loses ? phrase("true") : phrase("false");

  return {
      phrase("It is proved that{} the player to move loses exactly when {}.",
             is_list ? phrase(", for the numbers {},", fmt::join(theorem.names, ", ")) : "",
             after_a_word(in_words ? *theorem.words : theorem.formula())),
      in_words ? phrase("With {} that is {}.", fmt::join(settings, ", "), truth)
               : phrase("With {} that reads {}, which is {}.", fmt::join(settings, ", "),
                        to_text(*theorem.condition, values), truth),
      loses ? phrase("So the second player wins: no move leaves a position that loses.")
            : phrase("So the first player wins: each winning move leaves a position that loses.")};
}

/// Runs a step that the answer can do without.
void briefly(Budget& budget, FunctionRef<void()> step) {
  try {
    budget.within(longest_explanation, step);
  } catch (const LimitError& error) {
    if (error.cause() == LimitError::Cause::stop) throw;
  }
}

Advice advice_of(const Strategy& strategy, const Part& part, Budget& budget) {
  const std::size_t index = strategy.case_at(part.position, budget);
  Advice advice;
  for (const std::vector<Expr>& numbers : strategy.plays[index].parts) {
    Position& to = advice.to.emplace_back();
    for (const Expr& number : numbers) to.push_back(Evaluator(budget, part.position).value(number));
    part.game.ruleset().complete(to, budget);
  }
  std::ranges::sort(advice.to);
  const Phrase play = play_phrase(strategy.rules, strategy.plays, index);
  const Phrase to = parts_phrase(advice.to);
  advice.words = strategy.plays.size() == 1
                     ? phrase("The strategy is: {}. Here that leads to {}.", play, to)
                     : phrase("Case {} of the strategy applies: {}. Here that leads to {}.",
                              index + 1, play, to);
  return advice;
}

}  // namespace

std::optional<Advice> advice_for(Planner& planner, const Part& part) {
  const Goal goal =
      Goal::of<Strategy>(part.game, Quantity::outcome, AllPositions{part.position.size()})
          .with_effort(quick_effort);
  std::optional<Advice> advice;
  if (part.position.empty()) return advice;
  briefly(planner.budget(), [&] {
    // As in `discover`, a strategy is likely only where there is a formula.
    const std::optional<Fact> theorem = planner.find_within(goal.as<Pattern>(), brief_strategy);
    if (!theorem || !theorem->as<Pattern>().is_formula()) return;
    if (const std::optional<Fact> strategy = planner.find_within(goal, brief_strategy))
      advice = advice_of(strategy->as<Strategy>(), part, planner.budget());
  });
  return advice;
}

Explanation explain_by_theorem(Planner& planner, const Part& part) {
  const Ruleset& game = part.game.ruleset();
  // A game of the catalogue has its own words.
  if (!game.theorem.source.empty() || part.position.empty()) return {};
  const Goal proof =
      Goal::of<Certificate>(part.game, Quantity::outcome, AllPositions{part.position.size()});
  // A theorem for all values of the parameters has explained itself.
  const std::optional<Fact> used = planner.in_hand(proof.as<Outcomes>());
  if (used && used->certificate && !used->certificate->proof().free.empty()) return {};

  Explanation steps;
  Budget& budget = planner.budget();
  briefly(budget, [&] {
    if (!planner.find(proof.with_effort(quick_effort))) return;
    const Position numbers = numbers_for_theorem(part, budget);
    if (const auto theorem = planner.find_as<Pattern>(proof.over(AllPositions{numbers.size()})))
      steps = applied(*theorem, numbers, game.shape.has_list(), budget);
  });
  return steps;
}

}  // namespace boyi
