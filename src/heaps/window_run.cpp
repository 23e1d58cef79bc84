#include "heaps/window_run.hpp"

#include "base/crew.hpp"

namespace boyi {
namespace {

/// The guesses are at most so far ahead of the check.
constexpr std::size_t guess_lead = 2 * (guess_step + window_lanes);
/// The offsets of probes have 32 bits.
constexpr std::size_t greatest_depth = std::size_t{1} << 30;

/// The greatest depth at which the larger part of a split of `heap` is beyond the head.
std::size_t depth_at(std::uint64_t heap, const WindowRule& rule) {
  return static_cast<std::size_t>(
      std::min<std::uint64_t>(greatest_depth, (heap - rule.reach()) / 2));
}

}  // namespace

WindowRun::WindowRun(const Octal& octal, const WindowRule& rule, const ValueTable& table,
                     std::size_t depth, Budget& budget)
    : table_(table),
      budget_(budget),
      start_(table.size()),
      rule_(rule),
      history_(rule_, !octal.unequal, table, start_, budget),
      depth_(std::max(rule.first_common(), std::min(depth, depth_at(start_, rule)))) {
  assert(start_ > 2 * rule.span());
  open(indexes(start_ - depth_ - rule.reach(), depth_ + rule.reach()));
}

WindowRun::WindowRun(const Octal& octal, WindowState state, const ValueTable& table, Budget& budget)
    : table_(table),
      budget_(budget),
      start_(state.start),
      rule_(octal, *ValueClasses::of(octal, state.mask, state.by_parity), table, start_),
      history_(rule_, !octal.unequal, std::move(state.milestones), state.last.census, budget),
      depth_(state.last.window.size() - rule_.reach()) {
  history_.cycle = state.cycle;
  open(state.last.window);
}

bool WindowRun::fits(const WindowState& state, const Octal& octal, const ValueTable& table) {
  const auto classes = ValueClasses::of(octal, state.mask, state.by_parity);
  const std::uint64_t size = state.last.heap();
  if (!classes || state.mask >= WindowRule::value_limit || state.start > table.size() ||
      size <= table.size() || state.milestones.empty() ||
      Census::of(table, state.start).bound() > WindowRule::value_limit) {
    return false;
  }
  const WindowRule rule(octal, *classes, table, state.start);
  std::uint64_t earliest = rule.first_common() + rule.span();
  if (state.start <= 2 * rule.span() || state.milestones[0].heap() != earliest) return false;
  for (const Milestone& milestone : state.milestones) {
    if (milestone.heap() < earliest || milestone.heap() > size ||
        milestone.window.size() != rule.span()) {
      return false;
    }
    earliest = milestone.heap() + 1;
  }
  if (const auto& cycle = state.cycle) {
    if (octal.unequal || cycle->length > size || cycle->first > size - cycle->length) return false;
    if (!cycle->least && cycle->first < rule.first_common()) return false;
  }
  const std::size_t window = state.last.window.size();
  return window >= rule.span() && window - rule.reach() <= depth_at(size, rule);
}

/// Starts the guessing and the check from this window, whose length gives their depth.
void WindowRun::open(std::span<const std::uint8_t> window) {
  WindowCheck check(rule_, indexes(0, window.size() - rule_.reach()));
  WindowGuesses guesses(rule_, size(), window, window.size() + guess_lead, budget_);
  check_.emplace(std::move(check));
  guesses_.emplace(std::move(guesses));
}

Replay WindowRun::replay(std::uint64_t first) const {
  return {rule_, history_.before(first), first, budget_};
}

Counted<std::uint8_t> WindowRun::indexes(std::uint64_t first, std::size_t count) const {
  Counted<std::uint8_t> found(&budget_);
  found.reserve(count);
  for (; found.size() < count && first < start_; ++first)
    found.push_back(rule_.index(table_[static_cast<std::size_t>(first)]));
  if (found.size() == count) return found;
  for (Replay again = replay(first); found.size() < count;) {
    const auto piece = again.next(count - found.size());
    found.insert(found.end(), piece.begin(), piece.end());
  }
  return found;
}

std::span<const std::uint8_t> WindowRun::window() const {
  const std::size_t length = depth_ + rule_.reach();
  return {guesses_->at(size() - length), length};
}

bool WindowRun::reach(std::optional<std::uint64_t> count, unsigned threads,
                      const std::function<void()>& pause) {
  std::uint64_t to_guess = 0;
  Crew guesser(std::min(threads, 2U), [&](unsigned) { guesses_->step_towards(to_guess); });
  while (true) {
    budget_.reached("heaps", size(), count);
    if (history_.cycle && !history_.cycle->least)
      history_.cycle = least_cycle(rule_, history_, budget_);
    std::uint64_t end = count.value_or(size() + 2 * guess_step);
    if (history_.cycle) end = std::min(end, proof_size(*history_.cycle));
    if (size() >= end) return true;

    // One step is checked while the next is guessed.
    const auto step = static_cast<std::size_t>(std::min<std::uint64_t>(guess_step, end - size()));
    guesses_->extend(size() + step + window_lanes);
    guesses_->prepare_step();
    to_guess = std::min(size() + 2 * guess_step, end) + window_lanes;
    const std::uint8_t* const row = guesses_->at(size());
    guesser.start(1);
    const std::size_t right = check_->confirm(row, size(), step);
    if (right > 0) depth_ = check_->depth();
    history_.add({row, right});
    guesser.finish();

    if (right < step && !make_guess_common() && !widen()) return false;
    if (pause) pause();
  }
}

// The first value with a new top bit is that bit alone, and the mask was chosen without it.
bool WindowRun::make_guess_common() {
  const unsigned bound = history_.census().bound();
  const unsigned index = *guesses_->at(size());
  if (bound >= WindowRule::value_limit || index != bound / 2 || rule_.value(index, size()) == bound)
    return false;
  rule_.change_class(bound);
  return true;
}

bool WindowRun::widen() {
  if (*guesses_->at(size()) >= rule_.index_limit()) return false;
  // Each widening guesses the window again, so there are few, as far as the memory allows.
  constexpr std::size_t growth = 8;
  const std::size_t old_depth = check_->depth();
  auto depth = static_cast<std::size_t>(
      std::min<std::uint64_t>(std::uint64_t{growth} * old_depth, depth_at(size(), rule_)));
  const auto bytes = [&] {
    return 2.0 * static_cast<double>(depth) + WindowGuesses::bytes_for(depth + guess_lead) +
           WindowGuesses::bytes_for(rule_.span() + guess_step);
  };
  while (depth > old_depth && !budget_.has_memory(bytes())) depth /= 2;
  if (depth <= old_depth) return false;
  open(indexes(size() - depth - rule_.reach(), depth + rule_.reach()));
  return true;
}

std::uint64_t WindowRun::whole_table_proof(const Cycle& cycle) const {
  return 2 * (std::max<std::uint64_t>(cycle.first, 1) + cycle.length) + rule_.reach();
}

// One period of heaps must have been decided by the check, from larger parts that all repeat.
std::uint64_t WindowRun::proof_size(const Cycle& cycle) const {
  assert(cycle.least);
  const std::uint64_t first = std::max<std::uint64_t>(start_, cycle.first + depth_ + rule_.reach());
  return std::min(first + cycle.length, whole_table_proof(cycle));
}

std::optional<Cycle> WindowRun::period_from(std::uint64_t count) const {
  const auto& cycle = history_.cycle;
  if (!cycle || !cycle->least || std::min(count, size()) < proof_size(*cycle)) return std::nullopt;
  return cycle;
}

Census WindowRun::census(std::uint64_t count, Budget& budget) const {
  if (count == size()) return history_.census();
  if (count > size()) return repeated_census(count, budget);
  if (count <= start_) return Census::of(table_, static_cast<std::size_t>(count));
  const Milestone& start = history_.before(count);
  Census found = start.census;
  for (Replay again(rule_, start, start.heap(), budget); found.heaps < count;)
    found.add(rule_, again.next(count - found.heaps));
  return found;
}

// The heaps to come are some copies of the last period, and the start of one more. A copy at an odd
// distance exchanges odd and even heaps.
Census WindowRun::repeated_census(std::uint64_t count, Budget& budget) const {
  assert(period_from(size()));
  const std::uint64_t period = history_.cycle->length;
  const std::uint64_t copies = (count - size()) / period;
  const Census before = census(size() - period, budget);
  Census all = history_.census();
  const auto add = [&](const Census& after, std::uint64_t times, std::uint64_t distance) {
    for (const std::size_t parity : {0, 1}) {
      for (unsigned value = 0; value < after.bound(); ++value) {
        const std::int64_t earlier = value < before.bound() ? before.counts[parity][value] : 0;
        all.counts[(parity + distance) % 2][value] +=
            static_cast<std::int64_t>(times) * (after.counts[parity][value] - earlier);
      }
    }
  };
  add(history_.census(), (copies + 1) / 2, period);
  add(history_.census(), copies / 2, 2 * period);
  add(census(before.heaps + (count - size()) % period, budget), 1, (copies + 1) * period);
  all.heaps = count;
  return all;
}

void WindowRun::fill(ValueTable& table) const {
  assert(&table == &table_);
  table.reserve(static_cast<std::size_t>(size()));
  for (Replay again = replay(table.size()); table.size() < size();) {
    for (const std::uint8_t index : again.next(size() - table.size()))
      table.push(rule_.value(index, table.size()));
  }
}

}  // namespace boyi
