// Give each heap the sign x = ±1, by the parity of the bits that its value shares with a mask. The
// product of the signs of a multiset, averaged over all masks, is 1 if its XOR is 0 and else 0. And
// the sum of those products over all multisets of k heaps is the complete symmetric polynomial
// h(k), which Newton's identity gives from the power sums: k·h(k) = Σ p(j)·h(k − j). For even j,
// p(j) counts the heaps; for odd j it is the Walsh-Hadamard transform of the counts of the values.
#include "model/sums_by_value.hpp"

#include <bit>

#include "model/periodic_set.hpp"

namespace boyi {
namespace {

/// The count of the multisets whose XOR is `wanted`, which is 0 or 1, and the sum of their heaps.
Tally with_xor(Tallies signs, std::size_t heaps, std::size_t wanted, Budget& budget) {
  signs.resize(std::bit_ceil(std::max<std::size_t>(signs.size(), 2)));
  for (std::size_t bit = 1; bit < signs.size(); bit *= 2) {
    for (std::size_t i = 0; i < signs.size(); ++i) {
      if ((i & bit) != 0) continue;
      budget.spend(200);
      const Tally x = signs[i];
      const Tally y = signs[i | bit];
      signs[i] = {x.count + y.count, x.sum + y.sum};
      signs[i | bit] = {x.count - y.count, x.sum - y.sum};
    }
  }
  Tally total;
  for (std::size_t mask = 0; mask < signs.size(); ++mask) {
    budget.spend(heaps * heaps * (50 + bit_length(signs[0].sum)));
    const auto power_sum = [&](std::size_t j) -> const Tally& {
      return signs[j % 2 == 0 ? 0 : mask];
    };
    Position h(heaps + 1);
    h[0] = 1;
    for (std::size_t k = 1; k <= heaps; ++k) {
      for (std::size_t j = 1; j <= k; ++j) h[k] += power_sum(j).count * h[k - j];
      h[k] /= k;
    }
    const int sign = (mask & wanted) != 0 ? -1 : 1;
    total.count += sign * h[heaps];
    // A heap counts once for each j such that it is there j times at least.
    for (std::size_t j = 1; j <= heaps; ++j) total.sum += sign * power_sum(j).sum * h[heaps - j];
  }
  return {total.count / signs.size(), total.sum / signs.size()};
}

class SumsByValue final : public PositionSet {
 public:
  SumsByValue(std::shared_ptr<PositionSet> listed, std::function<Tally(const Number&)> totals)
      : listed_(std::move(listed)), totals_(std::move(totals)) {}

  void for_each(const std::optional<Number>& upto, const Visit& visit) override {
    listed_->for_each(upto, visit);
  }
  Number count(const Extent& extent) override {
    return extent.most ? listed_->count(extent) : totals_(*extent.upto).count;
  }
  Number sum(const Extent& extent) override {
    return extent.most ? listed_->sum(extent) : totals_(*extent.upto).sum;
  }

 private:
  std::shared_ptr<PositionSet> listed_;
  std::function<Tally(const Number&)> totals_;
};

}  // namespace

std::shared_ptr<PositionSet> sums_by_value(std::shared_ptr<PositionSet> listed, std::size_t heaps,
                                           bool misere,
                                           std::function<Tallies(const Number&)> tallies,
                                           Budget& budget) {
  const auto totals = [=, tallies = std::move(tallies), &budget](const Number& bound) -> Tally {
    Tallies all = tallies(bound);
    Tally even = with_xor(all, heaps, 0, budget);
    if (!misere) return even;
    // Where no value exceeds 1, an odd count of 1s loses instead of an even one.
    all.resize(2);
    const Tally gone = with_xor(all, heaps, 0, budget);
    const Tally odd = with_xor(all, heaps, 1, budget);
    return {even.count - gone.count + odd.count, even.sum - gone.sum + odd.sum};
  };
  return std::make_shared<SumsByValue>(std::move(listed), totals);
}

Automaton balanced_heaps(const Periodic& values, std::size_t heaps, const Automata& automata) {
  const std::size_t count =
      tally(values, values.preperiod + values.period, automata.budget()).size();
  std::vector<Automaton> single;
  while (single.size() < count) single.push_back(values.heaps_with(single.size(), automata));
  std::map<std::size_t, Automaton> by_xor = {{0, automata.everything({})}};
  for (std::size_t heap = 0; heap < heaps; ++heap) {
    std::map<std::size_t, Automaton> next;
    for (const auto& [sum, before] : by_xor) {
      for (std::size_t value = 0; value < count; ++value) {
        if (heap + 1 == heaps && value != sum) continue;
        const Automaton more = automata.both(before, automata.renamed(single[value], {heap}));
        const auto [entry, fresh] = next.try_emplace(sum ^ value, more);
        if (!fresh) entry->second = automata.either(entry->second, more);
      }
    }
    by_xor = std::move(next);
  }
  return by_xor.at(0);
}

}  // namespace boyi
