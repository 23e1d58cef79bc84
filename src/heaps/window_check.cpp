#include "heaps/window_check.hpp"

namespace boyi {
namespace {

/// The next witness is the part that would have closed the most of so many gaps. At most 255.
constexpr unsigned gaps_per_election = 32;
/// The parts that stand for it, shared among the counts to take. More would leave the nearest
/// cache.
constexpr std::size_t most_candidates = 1 << 14;
/// A group with so many starts afresh, as the values that are hard to find drift.
constexpr std::size_t most_witnesses = 4096;

}  // namespace

WindowCheck::WindowCheck(const WindowRule& rule, Counted<std::uint8_t> head)
    : rule_(&rule), head_(std::move(head)) {
  std::reverse(head_.begin(), head_.end());
  for (unsigned group = 0; group < groups_.size(); ++group) forget(group);
}

void WindowCheck::forget(unsigned group) {
  groups_[group] = {};
  for (const std::size_t take : rule_->rare_singles())
    groups_[group].witnesses.emplace_back(take, group * index_group);
}

std::size_t WindowCheck::confirm(const std::uint8_t* row, std::uint64_t heap, std::size_t count) {
  std::uint8_t largest = 0;
  for (const std::uint8_t index : std::span(row, count)) largest = std::max(largest, index);
  if (largest >= rule_->index_limit()) {
    const auto too_large = [&](unsigned index) { return index >= rule_->index_limit(); };
    return confirm(row, heap, std::find_if(row, row + count, too_large) - row);
  }
  const auto& first_needs = rule_->needs(heap);
  const auto& second_needs = rule_->needs(heap + 1);
  const unsigned most_needed = std::max(first_needs[largest], second_needs[largest]);

  for (std::size_t done = 0; done < count; done += window_lanes, row += window_lanes) {
    std::array<std::uint8_t, window_lanes> needs;
    for (std::size_t lane = 0; lane < window_lanes; lane += 2) {
      needs[lane] = first_needs[row[lane]];
      needs[lane + 1] = second_needs[row[lane + 1]];
    }
    if (count - done < window_lanes)
      std::fill(&needs[count - done], needs.data() + window_lanes, 0);
    std::size_t right = window_lanes;
    for (unsigned group = 0; group * index_group < most_needed; ++group)
      right = std::min(right, first_lacking(row, needs.data(), group));
    if (right < window_lanes) return done + right;
  }
  return count;
}

std::size_t WindowCheck::first_lacking(const std::uint8_t* row, const std::uint8_t* needs,
                                       unsigned group) {
  const unsigned first = group * index_group;
  Gaps gaps;
  std::uint64_t lanes = find_gaps(row, needs, first, groups_[group].witnesses, gaps);
  for (; lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    for (unsigned open = gaps[lane]; open != 0; open &= open - 1) {
      const unsigned index = first + std::countr_zero(open);
      if (!scan(row + lane, index)) return lane;
      vote(row + lane, index);
    }
  }
  return window_lanes;
}

// The counts to take have turns, as one may lack what another has at once.
bool WindowCheck::scan(const std::uint8_t* row, unsigned index) const {
  constexpr std::size_t first_turn = 1024;
  const std::uint8_t* const head = &head_.back();
  for (std::size_t from = 1, to = 0; from < depth(); from = to) {
    to = std::min(depth(), 2 * from + first_turn - 1);
    for (const std::size_t take : rule_->splits()) {
      for (std::size_t part = from; (part = find_pair(head, row - take, index, part, to)) < to;
           ++part) {
        // A split with a rare part has the common value of this index.
        if (!rule_->is_rare(part)) return true;
      }
    }
  }
  return false;
}

std::size_t WindowCheck::candidates() const {
  return std::min(depth() - 1, most_candidates / rule_->splits().size());
}

void WindowCheck::vote(const std::uint8_t* row, unsigned index) {
  Group& group = groups_[index / index_group];
  const std::size_t count = candidates();
  group.votes.resize(count * rule_->splits().size());
  const std::uint8_t* const smaller = &head_.back() - count;
  const auto wanted = static_cast<std::uint8_t>(index);
  std::uint8_t* __restrict votes = group.votes.data();
  for (const std::size_t take : rule_->splits()) {
    const std::uint8_t* const larger = row - take - count;
    for (std::size_t i = 0; i < count; ++i)
      votes[i] = static_cast<std::uint8_t>(votes[i] + ((smaller[i] ^ larger[i]) == wanted ? 1 : 0));
    votes += count;
  }
  if (++group.gaps == gaps_per_election) elect(index / index_group);
}

void WindowCheck::elect(unsigned group) {
  auto& [witnesses, votes, gaps] = groups_[group];
  const std::size_t count = candidates();
  std::size_t best = votes.size();
  for (std::size_t i = 0, most = 0; i < votes.size(); ++i) {
    if (votes[i] > most && !rule_->is_rare(count - i % count)) most = votes[best = i];
  }
  if (best < votes.size()) {
    const std::size_t part = count - best % count;
    witnesses.emplace_back(rule_->splits()[best / count] + part,
                           *(&head_.back() - part) ^ group * index_group);
  }
  votes.clear();
  gaps = 0;
  if (witnesses.size() >= most_witnesses) forget(group);
}

}  // namespace boyi
