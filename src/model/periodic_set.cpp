#include "model/periodic_set.hpp"

namespace boyi {
namespace {

/// 0 + 1 + ... + (n − 1)
Number sum_below(const Number& n) { return n * (n - 1) / 2; }

}  // namespace

PeriodicSet::PeriodicSet(const Periodic& values, const Number& value, Budget& budget)
    : IndexedSet(budget), starts_(&budget), period_(values.period) {
  if (values.values.empty()) {
    offset_ = value * values.stair;
    length_ = std::clamp<Number>(period_ - offset_, 1, values.stair);
    if (offset_ < period_) starts_.push_back(0);
  }
  const Word wanted = clamp_to_word(value);
  for (Word heap = 0; heap < std::ssize(values.values); ++heap) {
    if (values.values[heap] == wanted) starts_.push_back(heap);
  }
  const auto repeating =
      std::lower_bound(starts_.begin(), starts_.end(), to_word(values.preperiod));
  lead_ = repeating - starts_.begin();
}

PeriodicSet::PeriodicSet(Number first, Number step, Number last, Budget& budget)
    : IndexedSet(budget),
      starts_(1, 0, &budget),
      offset_(std::move(first)),
      period_(std::move(step)),
      last_(std::move(last)) {}

std::optional<Number> PeriodicSet::size() {
  if (last_) return count_upto(*last_);
  return cycle() == 0 ? std::optional<Number>(lead_ * length_) : std::nullopt;
}

std::optional<Number> PeriodicSet::full_from() {
  return !last_ && cycle() * length_ == period_ ? std::optional(start(lead_)) : std::nullopt;
}

Number PeriodicSet::count_upto(const Number& bound) {
  Number rest = std::min(bound, last_.value_or(bound)) - offset_;
  Number laps = 0;
  if (cycle() > 0 && rest >= to_number(starts_[lead_]))
    laps = (rest - to_number(starts_[lead_])) / period_;
  rest -= laps * period_;
  const std::size_t begun =
      std::upper_bound(starts_.begin(), starts_.end(), clamp_to_word(rest)) - starts_.begin();
  if (begun == 0) return 0;
  return (laps * cycle() + begun - 1) * length_ +
         std::min<Number>(length_, rest - to_number(starts_[begun - 1]) + 1);
}

Number PeriodicSet::start(const Number& index) const {
  if (index < starts_.size()) return offset_ + to_number(starts_[to_word(index)]);
  Number found = index - lead_;
  const std::size_t place = mpz_fdiv_q_ui(found.get_mpz_t(), found.get_mpz_t(), cycle());
  found *= period_;
  found += offset_;
  found += to_number(starts_[lead_ + place]);
  return found;
}

Position PeriodicSet::nth(const Number& index) {
  Position heap(1);
  heap[0] = length_ == 1 ? start(index) : Number(start(index / length_) + index % length_);
  return heap;
}

Number PeriodicSet::sum_of_starts(std::size_t from, std::size_t to) const {
  Number total = 0;
  for (std::size_t i = from; i < to; ++i) total += to_number(starts_[i]);
  return total;
}

std::optional<Number> PeriodicSet::sum_first(const Number& count) {
  const Number whole = count / length_;
  const Number laps = whole <= starts_.size() ? Number(0) : Number((whole - lead_) / cycle());
  const std::size_t others = to_word(whole - laps * cycle());  // The lead, and part of a lap.
  const Number starts = whole * offset_ + sum_of_starts(0, others) +
                        laps * sum_of_starts(lead_, starts_.size()) +
                        period_ * (cycle() * sum_below(laps) + laps * (Number(others) - lead_));
  const Number extra = count % length_;
  return starts * length_ + whole * sum_below(length_) +
         (extra == 0 ? extra : Number(extra * start(whole) + sum_below(extra)));
}

Tallies tally(const Periodic& values, const Number& bound, Budget& budget) {
  Tallies tallies;
  if (values.values.empty()) {
    const Word largest = to_word(values[std::min<Number>(bound, values.period - 1)]);
    budget.require_memory(static_cast<double>(largest) * 4 * static_cast<double>(bytes_of(bound)));
    for (Word value = 0; value <= largest; ++value) {
      budget.spend(2 * microsecond);
      PeriodicSet set(values, to_number(value), budget);
      tallies.push_back({set.count({bound}), set.sum({bound})});
    }
  }
  for (std::size_t heap = 0; heap < values.values.size() && heap <= bound; ++heap) {
    budget.spend(200 + bit_length(bound));
    const Number times = heap < values.preperiod ? 1 : Number((bound - heap) / values.period + 1);
    tallies.resize(std::max<std::size_t>(tallies.size(), values.values[heap] + 1));
    tallies[values.values[heap]].count += times;
    tallies[values.values[heap]].sum += times * heap + values.period * sum_below(times);
  }
  return tallies;
}

}  // namespace boyi
