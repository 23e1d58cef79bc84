#include "heaps/window_history.hpp"

namespace boyi {
namespace {

// The format of checkpoints depends on none of these. With the first two, a cycle is seen within
// 3/16 of the heaps so far, well before the whole table would prove it.
constexpr std::uint64_t most_milestones = 64;
constexpr std::uint64_t spacings_per_search = 4;
/// With no cycle to find, milestones serve only to go back, which is seldom needed.
constexpr std::uint64_t most_milestones_unsearched = 4;

constexpr std::uint64_t hash_base = 0x9E37'79B9'7F4A'7C15;

/// The polynomial whose coefficients are the indexes, without a constant term: so all of them reach
/// the top bits.
std::uint64_t window_hash(std::span<const std::uint8_t> window) {
  std::uint64_t hash = 0;
  for (const std::uint8_t index : window) hash = (hash + index) * hash_base;
  return hash;
}

}  // namespace

WindowHistory::WindowHistory(const WindowRule& rule, bool periodic, const ValueTable& table,
                             std::size_t count, Budget& budget)
    : rule_(rule),
      periodic_(periodic),
      budget_(budget),
      census_(Census::of(table, rule.first_common() + rule.span())) {
  Counted<std::uint8_t> row(&budget);
  row.reserve(2 * rule.span() + guess_step);
  std::size_t heap = rule.first_common();
  const auto read_to = [&](std::size_t end) {
    for (; heap < end; ++heap) row.push_back(rule.index(table[heap]));
  };
  read_to(heap + rule.span());
  add_milestone(row.data() + row.size());
  while (heap < count) {
    read_to(std::min(count, heap + rule.span() + guess_step));
    add(std::span(row).subspan(rule.span()));
    row.erase(row.begin(), row.end() - static_cast<std::ptrdiff_t>(rule.span()));
    budget.spend(rule.span() + guess_step);
  }
}

WindowHistory::WindowHistory(const WindowRule& rule, bool periodic,
                             std::vector<Milestone> milestones, Census census, Budget& budget)
    : rule_(rule),
      periodic_(periodic),
      budget_(budget),
      milestones_(std::move(milestones)),
      census_(std::move(census)) {
  assert(!milestones_.empty());
  hash_milestones();
}

std::uint64_t WindowHistory::spacing() const {
  return std::bit_ceil(census_.heaps / (periodic_ ? most_milestones : most_milestones_unsearched) +
                       1);
}

void WindowHistory::add(std::span<const std::uint8_t> indexes) {
  while (!indexes.empty()) {
    const std::uint64_t step = spacing();
    const std::uint64_t room = step - census_.heaps % step;
    const auto piece =
        indexes.first(static_cast<std::size_t>(std::min<std::uint64_t>(room, indexes.size())));
    if (periodic_ && !cycle && census_.heaps / step % spacings_per_search == 0)
      look_for_cycle(piece);
    census_.add(rule_, piece);
    indexes = indexes.subspan(piece.size());
    if (piece.size() == room) add_milestone(indexes.data());
  }
}

void WindowHistory::add_milestone(const std::uint8_t* end) {
  if (!milestones_.empty()) {
    const auto spare = [&](const Milestone& old) { return old.heap() % spacing() != 0; };
    const auto kept = std::remove_if(milestones_.begin() + 1, milestones_.end(), spare);
    if (kept != milestones_.end()) hashes_.clear();
    milestones_.erase(kept, milestones_.end());
    hash_milestones();
  }
  milestones_.push_back({census_, Counted<std::uint8_t>(end - rule_.span(), end, &budget_)});
  hash_milestones();
}

/// Those that have no hash yet.
void WindowHistory::hash_milestones() {
  if (hashes_.empty()) filter_.reset();
  while (periodic_ && hashes_.size() < milestones_.size()) {
    hashes_.push_back(window_hash(milestones_[hashes_.size()].window));
    filter_.set(static_cast<std::size_t>(hashes_.back() >> (64 - filter_bits)));
  }
}

// The hash only says which windows to compare.
void WindowHistory::look_for_cycle(std::span<const std::uint8_t> indexes) {
  const std::size_t span = rule_.span();
  const std::uint8_t* const old = indexes.data() - span;
  std::uint64_t hash = window_hash({old, span});
  std::uint64_t weight = 1;  // Of the oldest index.
  for (std::uint64_t rest = span, power = hash_base; rest > 0; rest /= 2, power *= power) {
    if (rest % 2 == 1) weight *= power;
  }
  for (std::size_t i = 0; i < indexes.size(); ++i) {
    hash = (hash + (indexes[i] - weight * old[i])) * hash_base;
    if (!filter_[static_cast<std::size_t>(hash >> (64 - filter_bits))]) continue;
    for (std::size_t m = milestones_.size(); m-- > 0;) {
      const std::uint64_t length = census_.heaps + i + 1 - milestones_[m].heap();
      if (hashes_[m] != hash || (rule_.classes().by_parity() && length % 2 == 1)) continue;
      if (!std::ranges::equal(milestones_[m].window, std::span(old + i + 1, span))) continue;
      cycle = Cycle{milestones_[m].heap() - span, length};
      return;
    }
  }
}

const Milestone& WindowHistory::before(std::uint64_t heap) const {
  const auto reached = [&](const Milestone& milestone) { return milestone.heap() <= heap; };
  return *(std::partition_point(milestones_.begin() + 1, milestones_.end(), reached) - 1);
}

}  // namespace boyi
