// Give each heap the sign x = ±1, by the parity of the bits that its value shares with a mask. The
// product of the signs of a multiset, averaged over all masks, is 1 if its XOR is 0 and else 0. And
// the sum of those products over all multisets of k heaps is the complete symmetric polynomial
// h(k), which Newton's identity gives from the power sums: k·h(k) = Σ p(j)·h(k − j). For even j,
// p(j) counts the heaps; for odd j it is the Walsh-Hadamard transform of the counts of the values.
// If every order counts, the sum of the products is simply p(1) to the power k.
#include "model/sums_by_value.hpp"

#include <bit>

#include "automata/slice.hpp"
#include "base/words.hpp"
#include "model/periodic_set.hpp"

namespace boyi {
namespace {

/// The count of the positions whose XOR is `wanted`, which is 0 or 1, and the sum of their heaps.
Tally with_xor(Tallies signs, const HeapSums& sums, std::size_t wanted, Budget& budget) {
  const std::size_t heaps = sums.heaps;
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
    const int sign = (mask & wanted) != 0 ? -1 : 1;
    if (sums.ordered) {
      Number others = sign;
      for (std::size_t k = 1; k < heaps; ++k) others *= signs[mask].count;
      total.count += others * signs[mask].count;
      total.sum += others * signs[mask].sum * heaps;
      continue;
    }
    const auto power_sum = [&](std::size_t j) -> const Tally& {
      return signs[j % 2 == 0 ? 0 : mask];
    };
    Position h(heaps + 1);
    h[0] = 1;
    for (std::size_t k = 1; k <= heaps; ++k) {
      for (std::size_t j = 1; j <= k; ++j) h[k] += power_sum(j).count * h[k - j];
      h[k] /= k;
    }
    total.count += sign * h[heaps];
    // A heap counts once for each j such that it is there j times at least.
    for (std::size_t j = 1; j <= heaps; ++j) total.sum += sign * power_sum(j).sum * h[heaps - j];
  }
  return {total.count / signs.size(), total.sum / signs.size()};
}

Tally operator-(const Tally& x, const Tally& y) { return {x.count - y.count, x.sum - y.sum}; }

Tally losing_sums(Tallies tallies, const HeapSums& sums, Budget& budget) {
  Tally even = with_xor(tallies, sums, 0, budget);
  if (!sums.misere) return even;
  // Where no value exceeds 1, an odd count of 1s loses instead of an even one.
  tallies.resize(2);
  return even - (with_xor(tallies, sums, 0, budget) - with_xor(tallies, sums, 1, budget));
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

std::shared_ptr<PositionSet> sums_by_value(std::shared_ptr<PositionSet> listed, HeapSums sums,
                                           std::function<Tallies(const Number& bound)> tallies,
                                           Budget& budget) {
  const auto totals = [sums = std::move(sums), tallies = std::move(tallies),
                       &budget](const Number& bound) -> Tally {
    if (bound < sums.from) return {};
    Tallies own = tallies(bound);
    const Tallies below = sums.from > 0 ? tallies(sums.from - 1) : Tallies();
    own.resize(std::max(own.size(), below.size()));
    Tally all;  // As if every heap had the value 0.
    for (std::size_t value = 0; value < own.size(); ++value) {
      if (value < below.size()) own[value] = own[value] - below[value];
      all.count += own[value].count;
      all.sum += own[value].sum;
    }
    const Tally losing = losing_sums(std::move(own), sums, budget);
    return sums.winning ? with_xor({all}, sums, 0, budget) - losing : losing;
  };
  return std::make_shared<SumsByValue>(std::move(listed), totals);
}

Tallies tally(const AutomatonClaim& values, const Number& bound, Budget& budget) {
  constexpr int most_values = 256;  // Beside the logarithms, of which there is one for each digit.
  const bool by_power = values.track == Track::power;
  const auto held = [&](const Number& value) {
    return by_power ? apply(Op::power, values.losing.numeration.a, value) : value;
  };
  const auto heaps = [&](const Bound& value) {
    return Slice(values.losing, {{Bound::Kind::at_most, bound}, value}, budget);
  };
  Number left = heaps({}).count();
  const Number top = most_values + (by_power ? bit_length(bound) : 0);
  if (heaps({Bound::Kind::at_most, held(top)}).count() < left)
    throw LimitError(tr("the heaps have too many Grundy values to count by them"));
  Tallies found;
  while (left > 0) {
    const Slice own = heaps({Bound::Kind::equal, held(found.size())});
    found.push_back({own.count(), own.sum_of(0)});
    left -= found.back().count;
  }
  return found;
}

Formula are_balanced(Translator& translator, const AutomatonClaim& values,
                     Formula::Variables heaps) {
  if (heaps.empty()) return {};
  const bool by_power = values.track == Track::power;
  if (by_power && heaps.size() > 2) throw OutsideProver(tr("the XOR of logarithms"));
  const std::size_t value = translator.new_variable();
  const Formula last = Formula::member(values.losing, {heaps.back(), value});
  heaps.pop_back();
  return Formula::exists(
      {value},
      {last, heaps.empty() ? Formula::equal(variable(value), {by_power ? 1 : 0})
                           : Checker::have_value(translator, values.losing, heaps, value)});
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
