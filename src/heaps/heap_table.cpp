#include "heaps/heap_table.hpp"

#include <algorithm>

#include "base/phrase.hpp"
#include "boyi/error.hpp"

namespace boyi {

HeapTable::HeapTable(const HeapRules& rules, Budget& budget, bool outcomes, unsigned threads)
    : values_(outcomes, budget), place_{rules, values_, budget, threads} {
  assert(threads > 0 && (!outcomes || rules.is_subtraction()));
}

bool HeapTable::may_prove_period() const {
  const std::optional<Number> reach = rules().reach();
  const auto memory = static_cast<double>(place_.budget.limits().max_memory);
  return reach && (!rules().is_subtraction() || *reach < memory * (values_.holds_bits() ? 8 : 1));
}

// The points depend on nothing but the game, so a resumed run reports what an unbroken one would.
// A check passes over the table once; subtraction tables are so quick that they get fewer.
std::uint64_t HeapTable::next_check(std::uint64_t count) const {
  if (count < 1024) return count + 1 + count / 256;
  return count + count / (rules().splits() ? 32 : 4);
}

std::uint64_t HeapTable::check_from(std::uint64_t least) const {
  std::uint64_t count = 0;
  while (count < least) count = next_check(count);
  return count;
}

void HeapTable::reach(std::optional<std::size_t> count, const std::function<void()>& pause) {
  if (count && *count > values_.size() && !may_prove_period()) {
    const std::size_t more = *count - values_.size();
    place_.budget.require_memory(static_cast<double>(more) / (values_.holds_bits() ? 8 : 1));
  }
  advance(count, count, pause);
}

void HeapTable::advance(std::optional<std::size_t> count, std::optional<std::uint64_t> goal,
                        const std::function<void()>& pause) {
  while (!periodicity_ && (!count || checked_ < *count)) {
    const auto check = static_cast<std::size_t>(next_check(checked_));
    const std::size_t next = std::min(check, count.value_or(check));
    extend(next, goal, pause);
    if (next < check) return;
    look_for_period(next);
    checked_ = next;
  }
}

void HeapTable::extend(std::size_t count, std::optional<std::uint64_t> goal,
                       const std::function<void()>& pause) {
  constexpr Work work_per_slice = 50 * millisecond;
  Budget& budget = place_.budget;
  while (values_.size() < count) {
    const std::size_t size = values_.size();
    std::size_t target = std::min(count, size + slice_);
    if (rules().splits() && size < sparse_start) target = std::min(target, sparse_start);
    budget.reached("heaps", size, goal);
    const Work start = budget.spent();
    std::unique_ptr<Filler> filler = filler_ ? std::move(filler_) : choose_filler();
    if (!filler->extend(target)) {
      if (outgrown_) throw LimitError(phrase("the Grundy values no longer fit 32 bits"));
      outgrown_ = true;
    } else if (!rules().splits() || target != sparse_start) {
      filler_ = std::move(filler);
    }
    const bool quick = budget.spent() - start < work_per_slice;
    slice_ = std::clamp<std::size_t>(quick ? 2 * slice_ : slice_ / 2, 1, 2 * values_.size() + 1024);
    budget.check();
    if (pause) pause();
  }
}

std::unique_ptr<Filler> HeapTable::choose_filler() const {
  if (values_.holds_bits()) return subtraction_outcomes(place_);
  if (!rules().is_subtraction()) {
    const bool sparse = rules().splits() && values_.size() >= sparse_start && !outgrown_;
    return sparse ? sparse_space(place_) : plain_octal(place_);
  }
  constexpr int long_range = 16;  // Sliding over a range costs about as much as so many probes.
  Number excess = 0;
  if (const AmountRanges* ranges = rules().ranges()) {
    for (const AmountRange& range : *ranges) excess += range.high - range.low + 1 - long_range;
  }
  const bool long_ranges = excess > 0;
  return long_ranges || outgrown_ ? sliding_subtraction(place_) : probed_subtraction(place_);
}

// Both theorems say: if the values from `start` to the end occur earlier, they repeat for ever.
//  - With amounts up to m, the last m values determine the next (Golomb, 1966).
//  - With t octal digits, G(n + p) = G(n) for e ≤ n < 2e + p + t suffices, if e ≥ 1 (Guy and
//    Smith, 1956). With e = 0 it does not: shortening a part by p could leave nothing of it.
void HeapTable::look_for_period(std::size_t count) {
  if (periodicity_ || !may_prove_period()) return;
  const bool octal = !rules().is_subtraction();
  const std::uint64_t reach = to_word(*rules().reach());
  if (count <= reach) return;
  const std::size_t start = octal ? (count - reach) / 2 : count - reach;
  const std::size_t least = octal ? 1 : 0;
  if (start <= least) return;
  place_.budget.spend(count / 4);
  const std::optional<std::size_t> copy = values_.earlier_copy(least, start, count);
  if (!copy) return;

  // The least period divides every other.
  std::size_t period = start - *copy;
  const auto repeats = [&](std::size_t shift) {
    std::size_t heap = *copy;
    while (heap + shift < *copy + period && values_[heap] == values_[heap + shift]) ++heap;
    return heap + shift == *copy + period;
  };
  for (std::size_t rest = period, factor = 2; rest > 1; ++factor) {
    if (factor * factor > rest) factor = rest;
    for (; rest % factor == 0; rest /= factor) {
      if (repeats(period / factor)) period /= factor;
    }
  }
  std::size_t preperiod = *copy;
  while (preperiod > 0 && values_[preperiod - 1] == values_[preperiod - 1 + period]) --preperiod;
  periodicity_ = {preperiod, period, count};
}

}  // namespace boyi
