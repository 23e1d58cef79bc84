#include "queries/list_inquiry.hpp"

#include <random>

#include "guess/gate.hpp"
#include "language/evaluator.hpp"
#include "model/spelled_out.hpp"
#include "queries/game_planner.hpp"

namespace boyi {
namespace {

/// A formula is fitted to lists up to this length, and a conjecture is tested to twice that.
constexpr std::size_t longest_fitted = 9;
/// Search says nothing of longer lists in the time that a test has.
constexpr std::size_t longest_tested = 100;
/// One heap says little, however large it is.
constexpr Word largest_sampled = 40;
/// The prover's alphabet doubles with each heap, and more with each number that a move changes.
constexpr std::size_t longest_proved = 6;
constexpr Work work_for_a_length = 3 * one_second;
constexpr Work work_for_a_long_length = 60 * millisecond;
constexpr std::size_t lists_of_a_long_length = 400;
/// After so many counterexamples from the prover, no formula is likely to hold.
constexpr int most_lessons = 4;

}  // namespace

ListInquiry::ListInquiry(GamePlanner& planner, Budget& budget)
    : planner_(planner), budget_(budget), rules_(*planner.game().ruleset().written()) {
  assert(rules_.has_list && !rules_.can_draw());
}

void ListInquiry::add_entry(Words numbers, ListSample& sample) {
  budget_.spend(50);
  std::vector<Word> position(numbers.begin(), numbers.end());
  const std::span<Word> list = std::span(position).subspan(rules_.width() - 1);
  if (rules_.unordered && !std::ranges::is_sorted(list)) return;
  for (Word& heap : list) heap += rules_.positive ? 1 : 0;
  if (const std::optional<bool> wins = planner_.wins_small(position)) {
    sample.longest = std::max(sample.longest, list.size());
    sample.entries.push_back({std::move(position), !*wins});
  }
}

void ListInquiry::add_length(std::size_t heaps, std::size_t most, Work allowance,
                             ListSample& sample) {
  const std::size_t first = rules_.width() - 1;
  const std::size_t end = sample.entries.size() + most;
  const auto add = [&](Words numbers) {
    add_entry(numbers, sample);
    return sample.entries.size() < end;
  };
  budget_.within(allowance, [&] {
    std::vector<Word> numbers(first + heaps);
    if (numbers.empty()) add(numbers);
    for (Word top = 0; !numbers.empty() && top < largest_sampled; ++top) {
      if (!visit_shell(numbers, 0, top, rules_.unordered && first == 0, add)) break;
    }
  });
}

// The first lists in order all start with zeros. So ever more counters are dealt out at random.
void ListInquiry::add_long_length(std::size_t heaps, ListSample& sample) {
  constexpr std::size_t lists_per_total = 8;
  const std::size_t first = rules_.width() - 1;
  std::mt19937 random(1);
  budget_.within(budget_.scaled(work_for_a_long_length), [&] {
    for (std::size_t i = lists_per_total - 1; i < lists_of_a_long_length; ++i) {
      std::vector<Word> numbers(first + heaps);
      for (std::size_t left = i / lists_per_total; left > 0; --left)
        ++numbers[random() % numbers.size()];
      if (rules_.unordered) std::ranges::sort(std::span(numbers).subspan(first));
      add_entry(numbers, sample);
    }
  });
}

const ListSample& ListInquiry::sample(Effort effort) {
  if (const auto known = samples_.find(effort); known != samples_.end()) return known->second;
  const bool quick = effort == Effort::quick;
  ListSample found{lessons_};
  for (std::size_t heaps = 0; heaps <= longest_fitted; ++heaps)
    add_length(heaps, quick ? 1200 : 10'000, budget_.scaled((quick ? 15 : 150) * millisecond),
               found);
  for (std::size_t heaps = longest_fitted + 1; !quick && heaps <= 2 * longest_fitted; ++heaps)
    add_long_length(heaps, found);
  return samples_[effort] = std::move(found);
}

const Pattern* ListInquiry::guess() {
  if (!guess_) {
    std::optional<Pattern> found;
    const ListSample& known = sample(Effort::quick);
    budget_.within(budget_.scaled(one_second),
                   [&] { found = fit_list_formula(known, rules_, budget_); });
    guess_ = std::move(found);
    proved_.clear();
  }
  return *guess_ ? &**guess_ : nullptr;
}

const Pattern* ListInquiry::conjecture() {
  for (; !is_conjecture_settled_; ++rounds_) {
    const ListSample& known = sample(Effort::thorough);
    for (const Effort effort : {Effort::quick, Effort::thorough}) {
      const ListSample& fitted = sample(effort);
      if (conjecture_) break;
      budget_.within(budget_.scaled(effort == Effort::quick ? one_second : 4 * one_second),
                     [&] { conjecture_ = earn_conjecture(fitted, known, rules_, budget_); });
    }
    if (conjecture_) test_lengths(*conjecture_->condition, reach_);
    const std::optional<Position> wrong = std::exchange(reach_.counterexample, std::nullopt);
    const bool may_learn = wrong && learn(*std::exchange(conjecture_, std::nullopt), *wrong);
    is_conjecture_settled_ = !may_learn || rounds_ == most_lessons;
  }
  return known_conjecture();
}

const Pattern* ListInquiry::conjecture_for(std::size_t width) {
  const std::size_t heaps = width + 1 - rules_.width();
  if (conjecture() == nullptr || heaps <= 2 * longest_fitted || heaps > longest_tested ||
      tested_.contains(heaps))
    return known_conjecture();
  ListSample own;
  add_long_length(heaps, own);
  if (!agrees(*conjecture_, own, budget_)) conjecture_.reset();
  tested_.insert(heaps);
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
  if (width < rules_.width() || width >= rules_.width() + longest_proved || guess() == nullptr)
    return false;
  if (!proved_.contains(width)) {
    const Trial trial = test(*guess()->condition, width, work_for_a_length);
    proved_[width] = trial.proved;
    if (trial.counterexample && learn(*guess(), *trial.counterexample)) guess_.reset();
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

bool ListInquiry::learn(const Pattern& refuted, const Position& counterexample) {
  constexpr int largest_lesson = 1 << 24;  // A term adds a few such numbers up.
  if (std::ranges::any_of(counterexample, [](const Number& n) { return n > largest_lesson; }))
    return false;
  lessons_.push_back({to_words(counterexample), !refuted.holds(counterexample, budget_)});
  for (auto& [effort, sample] : samples_) sample.entries.push_back(lessons_.back());
  if (conjecture_ && !agrees(*conjecture_, {{lessons_.back()}}, budget_)) conjecture_.reset();
  return true;
}

}  // namespace boyi
