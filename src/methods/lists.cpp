#include "methods/lists.hpp"

#include <algorithm>
#include <random>

#include "language/evaluator.hpp"
#include "model/spelled_out.hpp"

namespace boyi {
namespace {

/// Search says nothing of longer lists in the time that a test has.
constexpr std::size_t longest_tested_list = 100;
/// One heap says little, however large it is.
constexpr Word largest_sampled_heap = 40;
constexpr Work work_for_a_length = 3 * one_second;
constexpr Work work_for_a_long_length = 60 * millisecond;
constexpr std::size_t lists_of_a_long_length = 400;

/// With no heaps there are still all values of the numbers before them, or else one position.
std::optional<Fact> judge_empty_list(Planner& planner, const Game& game, const Expr& formula) {
  const std::size_t others = game.ruleset().shape.list_names.size() - 1;
  if (others > 0) return judge_length(planner, game, formula, others);

  const Goal goal =
      Goal::of<Judgement>(game, Quantity::outcome, Claimed{{}, 0, std::make_shared<Judgement>()});
  const std::optional<Word> truth = small_positions(planner, game, Quantity::outcome, 1)({});
  try {
    if (truth && (Evaluator(planner.budget()).value(formula) != 0) != (truth == Lookup::lost))
      return refuted_by(goal, {}, false);
  } catch (const ArithmeticFault&) {
    // A claim need not speak of the list with no heaps.
  }
  return judged(goal, Judgement::Ruling::proved);
}

}  // namespace

std::shared_ptr<ListSample> list_sample(Planner& planner, const Game& game, bool is_quick) {
  const Goal goal = Goal::of<ListSample>(game, Quantity::outcome, AllLengths{});
  return planner.find_as<ListSample>(is_quick ? goal.with_effort(quick_effort) : goal);
}

ListSampler::ListSampler(Planner& planner, const Game& game, ListSample& sample)
    : budget_(planner.budget()),
      rules_(*game.ruleset().written()),
      lookup_(small_positions(planner, game, Quantity::outcome, rules_.width())),
      sample_(sample) {}

void ListSampler::add(Words numbers) {
  budget_.spend(50);
  std::vector<Word> position(numbers.begin(), numbers.end());
  const std::span<Word> list = std::span(position).subspan(rules_.width() - 1);
  if (rules_.unordered && !std::ranges::is_sorted(list)) return;
  for (Word& heap : list) heap += rules_.positive ? 1 : 0;
  if (const std::optional<Word> outcome = lookup_(position)) {
    sample_.longest = std::max(sample_.longest, list.size());
    sample_.entries.push_back({std::move(position), outcome == Lookup::lost});
  }
}

void ListSampler::add_first(std::size_t heaps, std::size_t most, Work allowance) {
  const std::size_t others = rules_.width() - 1;
  const std::size_t end = sample_.entries.size() + most;
  const auto take = [&](Words numbers) {
    add(numbers);
    return sample_.entries.size() < end;
  };
  budget_.within(allowance, [&] {
    std::vector<Word> numbers(others + heaps);
    if (numbers.empty()) add(numbers);
    for (Word top = 0; !numbers.empty() && top < largest_sampled_heap; ++top) {
      if (!visit_shell(numbers, 0, top, rules_.unordered && others == 0, take)) break;
    }
  });
}

// Ever more counters are dealt out at random.
void ListSampler::add_random(std::size_t heaps) {
  constexpr std::size_t lists_per_total = 8;
  const std::size_t others = rules_.width() - 1;
  std::mt19937 random(1);
  budget_.within(budget_.scaled(work_for_a_long_length), [&] {
    for (std::size_t i = lists_per_total - 1; i < lists_of_a_long_length; ++i) {
      std::vector<Word> numbers(others + heaps);
      for (std::size_t left = i / lists_per_total; left > 0; --left)
        ++numbers[random() % numbers.size()];
      if (rules_.unordered) std::ranges::sort(std::span(numbers).subspan(others));
      add(numbers);
    }
  });
}

bool holds_at_length(Planner& planner, const Game& game, const Pattern& pattern,
                     std::size_t width) {
  const std::size_t heaps = width + 1 - game.ruleset().shape.list_names.size();
  if (heaps <= 2 * longest_fitted_list || heaps > longest_tested_list) return true;
  ListSample sample;
  ListSampler(planner, game, sample).add_random(heaps);
  return agrees(pattern, sample, planner.budget());
}

std::optional<Fact> judge_length(Planner& planner, const Game& game, const Expr& formula,
                                 std::size_t width) {
  const RuleFile& rules = *game.ruleset().written();
  Budget& budget = planner.budget();
  std::optional<Fact> found;
  budget.within(budget.scaled(work_for_a_length), [&] {
    const Pattern spelled = Pattern::of_formula(spelled_out(formula, rules, width, budget),
                                                spelled_out_names(rules, width));
    const Claimed claim = {std::make_shared<Pattern>(spelled), width, std::make_shared<Judgement>(),
                           Claimed::Evidence::by_checker};
    found = planner.find(
        Goal::of<Judgement>(game, Quantity::outcome, claim).with_effort(2 * next_step));
  });
  if (found && found->as<Judgement>().counterexample)
    game.ruleset().complete(*found->as<Judgement>().counterexample, budget);
  return found;
}

std::optional<Position> judge_lengths(Planner& planner, const Game& game, const Expr& formula,
                                      std::size_t& proved_heaps) {
  const std::size_t others = game.ruleset().shape.list_names.size() - 1;
  for (std::size_t heaps = 0; heaps <= longest_proved_list; ++heaps) {
    const std::optional<Fact> found = heaps == 0
                                          ? judge_empty_list(planner, game, formula)
                                          : judge_length(planner, game, formula, others + heaps);
    if (!found) break;
    if (found->as<Judgement>().counterexample) return found->as<Judgement>().counterexample;
    proved_heaps = heaps;
  }
  return std::nullopt;
}

}  // namespace boyi
