// The losing heaps of a one-heap game: from its table as far as that goes, then by its period.
#include <algorithm>
#include <numeric>

#include "heaps/amount_range.hpp"
#include "heaps/heap_theory.hpp"

namespace boyi {
namespace {

class HeapLosing final : public LosingSequence {
 public:
  // A subtraction game is lost under misère play where its value is 1 (Ferguson, 1974).
  HeapLosing(const HeapRules& rules, bool misere, Budget& budget)
      : table_(rules, budget, rules.is_subtraction() && !misere),
        lost_(misere ? 1 : 0),
        budget_(budget),
        heaps_(&budget) {}

  Number count_first(const Number& count) override {
    while (heaps_.size() < count && !closed_) collect(seen_ + seen_ / 8 + 64);
    return closed_ && cycle_ == 0 ? std::min<Number>(count, heaps_.size()) : count;
  }

  Number count_upto(const Number& bound) override {
    collect(bound);
    Number laps = 0;
    if (bound >= seen_) laps = (bound - seen_) / period() + 1;
    const Number last = bound - laps * period();
    return (std::upper_bound(heaps_.begin(), heaps_.end(), last) - heaps_.begin()) + laps * cycle_;
  }

  Position nth(const Number& index) override {
    if (index < heaps_.size()) return {heaps_[index.get_ui()]};
    const Number laps = (index - heaps_.size()) / cycle_ + 1;
    return {heaps_[Number(index - laps * cycle_).get_ui()] + laps * period()};
  }

  std::optional<Number> sum_first(const Number& count) override {
    if (count <= heaps_.size()) return sum(0, count.get_ui());
    const std::size_t lead = heaps_.size() - cycle_;
    const Number laps = (count - lead) / cycle_;
    const std::size_t extra = Number((count - lead) % cycle_).get_ui();
    return sum(0, lead + extra) + laps * sum(lead, heaps_.size()) +
           period() * (cycle_ * (laps * (laps - 1) / 2) + extra * laps);
  }

 private:
  std::size_t period() const { return closed_ ? table_.periodicity()->period : 1; }

  Number sum(std::size_t from, std::size_t to) const {
    Number total = 0;
    for (std::size_t i = from; i < to; ++i) total += heaps_[i];
    return total;
  }

  /// Lists the losing heaps up to `bound`, or to the end of a whole period.
  void collect(const Number& bound) {
    if (closed_) return;
    cover(table_, bound, budget_);
    const auto& cycle = table_.periodicity();
    const std::size_t end =
        cycle ? std::max(seen_, cycle->preperiod + cycle->period) : bound.get_ui() + 1;
    for (; seen_ < end; ++seen_) {
      if (table_[seen_] == lost_) heaps_.push_back(seen_);
    }
    if (!cycle) return;
    closed_ = true;
    cycle_ = heaps_.end() - std::lower_bound(heaps_.begin(), heaps_.end(), seen_ - cycle->period);
  }

  HeapTable table_;
  std::uint32_t lost_;
  Budget& budget_;
  Counted<unsigned long> heaps_;  // Those below `seen_`.
  std::size_t seen_ = 0;
  bool closed_ = false;  // The last `cycle_` of them repeat for ever.
  std::size_t cycle_ = 0;
};

}  // namespace

std::unique_ptr<LosingSequence> heap_losing(const HeapRules& rules, bool misere, Budget& budget) {
  if (misere && !rules.is_subtraction()) return nullptr;
  if (rules.ranges.size() == 1) return range_losing(rules.ranges[0], misere);
  return std::make_unique<HeapLosing>(rules, misere, budget);
}

}  // namespace boyi
