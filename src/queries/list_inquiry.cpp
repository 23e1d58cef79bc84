#include "queries/list_inquiry.hpp"

#include "language/evaluator.hpp"
#include "model/spelled_out.hpp"
#include "queries/game_planner.hpp"

namespace boyi {
namespace {

constexpr std::size_t longest_sampled = 9;
/// One heap says little, however large it is.
constexpr Word largest_sampled = 40;
/// The prover's alphabet doubles with each heap, and more with each number that a move changes.
constexpr std::size_t longest_proved = 6;
constexpr Work work_for_a_length = 3 * one_second;

}  // namespace

ListInquiry::ListInquiry(GamePlanner& planner, Budget& budget)
    : planner_(planner), budget_(budget), rules_(*planner.game().ruleset().written()) {
  assert(rules_.has_list && !rules_.can_draw());
}

void ListInquiry::add_length(std::size_t heaps, std::size_t most, Work allowance,
                             ListSample& sample) {
  const std::size_t first = rules_.width() - 1;
  const std::size_t end = sample.entries.size() + most;
  std::vector<Word> position(first + heaps);
  const auto add = [&](Words numbers) {
    budget_.spend(50);
    std::ranges::copy(numbers, position.begin());
    const std::span<Word> list = std::span(position).subspan(first);
    if (rules_.unordered && !std::ranges::is_sorted(list)) return true;
    for (Word& heap : list) heap += rules_.positive ? 1 : 0;
    if (const std::optional<bool> wins = planner_.wins_small(position)) {
      sample.entries.push_back({position, !*wins});
      sample.longest = heaps;
    }
    return sample.entries.size() < end;
  };
  budget_.within(allowance, [&] {
    std::vector<Word> numbers(position.size());
    if (numbers.empty()) add(numbers);
    for (Word top = 0; !numbers.empty() && top < largest_sampled; ++top) {
      if (!visit_shell(numbers, 0, top, rules_.unordered && first == 0, add)) break;
    }
  });
}

const ListSample& ListInquiry::sample(Effort effort) {
  if (sampled_ >= effort) return sample_;
  const bool quick = effort == Effort::quick;
  ListSample found;
  for (std::size_t heaps = 0; heaps <= longest_sampled; ++heaps)
    add_length(heaps, quick ? 1200 : 10'000, budget_.scaled((quick ? 15 : 150) * millisecond),
               found);
  found.entries.insert(found.entries.end(), lessons_.begin(), lessons_.end());
  sampled_ = effort;
  return sample_ = std::move(found);
}

const Pattern* ListInquiry::conjecture(Effort effort) {
  if (conjectured_ >= effort) return known_conjecture();
  const auto is_right = [&](const ListSample::Entry& entry) {
    return conjecture_->holds(to_position(entry.position), budget_) == entry.loses;
  };
  const ListSample& known = sample(effort);
  if (conjecture_ && !std::ranges::all_of(known.entries, is_right)) conjecture_.reset();
  if (!conjecture_) {
    proved_.clear();
    budget_.within(budget_.scaled(effort == Effort::quick ? one_second : 4 * one_second),
                   [&] { conjecture_ = fit_list_formula(known, rules_, budget_); });
  }
  conjectured_ = effort;
  return known_conjecture();
}

void ListInquiry::announce() {
  if (!std::exchange(announced_, true)) budget_.limits().guess(clause(conjecture_->words, false));
}

Trial ListInquiry::test(const Expr& formula, std::size_t width, Work allowance) {
  Trial trial;
  budget_.within(budget_.scaled(allowance), [&] {
    if (Inquiry* inquiry = planner_.inquiry(Space(planner_.game(), width)))
      trial = inquiry->test(spelled_out(formula, rules_, width, budget_));
  });
  if (trial.counterexample) planner_.game().ruleset().complete(*trial.counterexample, budget_);
  return trial;
}

bool ListInquiry::proves(std::size_t width) {
  if (width < rules_.width() || width >= rules_.width() + longest_proved || !conjecture_)
    return false;
  if (!proved_.contains(width)) {
    const Trial trial = test(*conjecture_->condition, width, work_for_a_length);
    if (trial.counterexample) learn(*trial.counterexample);
    proved_[width] = trial.proved;
  }
  return proved_.at(width);
}

void ListInquiry::test_lengths(const Expr& formula, Reach& reach) {
  reach = {};
  // With no heaps there are still all values of the numbers before them, or else one position.
  if (const std::size_t first = rules_.width() - 1; first > 0) {
    const Trial trial = test(formula, first, work_for_a_length);
    reach.counterexample = trial.counterexample;
    if (!trial.proved) return;
  } else if (const std::optional<bool> wins = planner_.wins_small({})) {
    try {
      if ((Evaluator(budget_).value(formula) != 0) == *wins) reach.counterexample.emplace();
    } catch (const ArithmeticFault&) {
      // A claim need not speak of the list with no heaps.
    }
    if (reach.counterexample) return;
  }
  for (; reach.proved_heaps < longest_proved; ++reach.proved_heaps) {
    const Trial trial = test(formula, rules_.width() + reach.proved_heaps, work_for_a_length);
    reach.counterexample = trial.counterexample;
    if (!trial.proved) return;
  }
}

void ListInquiry::learn(const Position& counterexample) {
  constexpr int largest_lesson = 1 << 24;  // A term adds a few such numbers up.
  const bool loses = !conjecture_->holds(counterexample, budget_);
  conjecture_.reset();
  if (std::ranges::any_of(counterexample, [](const Number& n) { return n > largest_lesson; })) {
    conjectured_ = Effort::thorough;  // No formula with small constants will do.
    return;
  }
  lessons_.push_back({to_words(counterexample), loses});
  sample_.entries.push_back(lessons_.back());
  conjectured_.reset();
}

}  // namespace boyi
