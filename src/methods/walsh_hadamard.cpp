// Any count of heaps is counted from the census of their values: how many heaps have each value.
//
// Give each heap the sign ±1, by the parity of the bits that its value shares with a mask. The
// product of the signs of some heaps, averaged over all masks, is 1 if their XOR is 0, and else 0.
// The sum p of the signs of all T heaps, for each mask, is the Walsh-Hadamard transform of the
// census. Over all rows of N heaps the products add up to p^N. Over all multisets they add up to
// h(N), the coefficient of x^N in (1 − x)^(−(T + p)/2) · (1 + x)^(−(T − p)/2), and differentiating
// that gives (k + 1) · h(k + 1) = p · h(k) + (T + k − 1) · h(k − 1).
#include <algorithm>
#include <bit>

#include "automata/slice.hpp"
#include "base/phrase.hpp"
#include "check/proof.hpp"
#include "methods/selections.hpp"
#include "model/periodic_set.hpp"

namespace boyi {
namespace {

Tally operator+(const Tally& x, const Tally& y) { return {x.count + y.count, x.sum + y.sum}; }
Tally operator-(const Tally& x, const Tally& y) { return {x.count - y.count, x.sum - y.sum}; }

/// The length must be a power of two.
void transform(Tallies& census, Budget& budget) {
  assert(std::has_single_bit(census.size()));
  for (std::size_t bit = 1; bit < census.size(); bit *= 2) {
    for (std::size_t i = 0; i < census.size(); ++i) {
      if ((i & bit) != 0) continue;
      budget.spend(200);
      const Tally x = census[i];
      const Tally y = census[i | bit];
      census[i] = x + y;
      census[i | bit] = x - y;
    }
  }
}

/// The sum of the products of the signs, and the same with each weighted by the sum of its heaps.
/// A modulus of 0 stands for none.
Tally over_rows(const Tally& signs, std::size_t heaps, const Number& modulus, Budget& budget) {
  const Number count = Number(std::to_string(heaps));
  Number others;
  if (modulus != 0) {
    budget.spend(microsecond + 50 * bit_length(modulus));
    mpz_powm(others.get_mpz_t(), signs.count.get_mpz_t(), Number(count - 1).get_mpz_t(),
             modulus.get_mpz_t());
  } else {
    others = apply(Op::power, signs.count, count - 1);
    budget.spend(50 + 4 * bit_length(others));
  }
  return {others * signs.count, others * signs.sum * count};
}

Tally over_multisets(const Tally& signs, const Tally& all, std::size_t heaps, Budget& budget) {
  Number before = 0;
  Number h = 1;
  Number sum = 0;
  for (std::size_t k = 0; k < heaps; ++k) {
    budget.spend(200 + bit_length(h) / 2);
    // A heap counts once for each j such that it is there j times at least. Here j = heaps − k.
    sum += ((heaps - k) % 2 == 0 ? all : signs).sum * h;
    Number next = (signs.count * h + (all.count + k - 1) * before) / (k + 1);
    before = std::exchange(h, std::move(next));
  }
  return {h, sum};
}

/// The count of the positions whose XOR is `wanted`, which is 0 or 1, and the sum of their heaps.
Tally with_xor(Tallies census, std::size_t wanted, const Selection& selection, Budget& budget) {
  const std::size_t heaps = selection.space.width();
  census.resize(std::bit_ceil(std::max<std::size_t>(census.size(), 2)));
  transform(census, budget);
  // The total is divided by the length, which may have no inverse modulo `mod`.
  const Number modulus = selection.mod.value_or(0) * census.size();

  Tally total;
  for (std::size_t mask = 0; mask < census.size(); ++mask) {
    const Tally own = selection.reordered ? over_rows(census[mask], heaps, modulus, budget)
                                          : over_multisets(census[mask], census[0], heaps, budget);
    total = (mask & wanted) != 0 ? total - own : total + own;
  }
  return {total.count / census.size(), total.sum / census.size()};
}

Tally tally_of_sums(Tallies census, const Selection& selection, Budget& budget) {
  Tally losing = with_xor(census, 0, selection, budget);
  Tally heaps;
  for (const Tally& one : census) heaps = heaps + one;
  if (selection.space.game().misere()) {
    // Where no value exceeds 1, an odd count of 1s loses instead of an even one.
    census.resize(2);
    losing =
        losing - (with_xor(census, 0, selection, budget) - with_xor(census, 1, selection, budget));
  }
  // All positions are those that would lose if every heap had the value 0.
  return selection.winning ? with_xor({heaps}, 0, selection, budget) - losing : losing;
}

/// The census of heaps 0..bound, from the graph of their values.
Tallies census_of_graph(const AutomatonClaim& values, const Number& bound, Budget& budget) {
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
    throw LimitError(phrase("the heaps have too many Grundy values to count by them"));
  Tallies found;
  while (left > 0) {
    const Slice own = heaps({Bound::Kind::equal, held(found.size())});
    found.push_back({own.count(), own.sum_of(0)});
    left -= found.back().count;
  }
  return found;
}

/// A set of which only the count and the sum are known.
class Tallied final : public PositionSet {
 public:
  explicit Tallied(Tally tally) : tally_(std::move(tally)) {}

  void for_each(const std::optional<Number>& /*upto*/, const Visit& /*visit*/) override {
    throw std::logic_error("a tally has no members");
  }
  Number count(const Extent& /*extent*/) override { return tally_.count; }
  Number sum(const Extent& /*extent*/) override { return tally_.sum; }

 private:
  Tally tally_;
};

class WalshHadamard final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<SelectedSet>()) return false;
    const Selection& selection = *goal.in<Selected>()->selection;
    return selection.space.is_sum() && selection.is_tally();
  }

  std::vector<Goal> sources(const Goal& goal) override {
    const Goal values = goal.about(Quantity::value).over(AllPositions{1});
    return {values.as<Values>().over(heaps_of(goal)), values.as<Periodic>(),
            values.as<AutomatonClaim>()};
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& source) override {
    const Selection& selection = *goal.in<Selected>()->selection;
    const double steps = selection.reordered ? 1 : static_cast<double>(goal.width());
    const double heaps = source.fact.is<Values>() ? heaps_of(goal).count : 0;
    return source.cost.plus(work_per_look * heaps + microsecond * steps);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    return selected_set(goal, [this, &selection = *goal.in<Selected>()->selection, source] {
      try {
        return std::make_shared<Tallied>(
            tally_of_sums(census(selection, source), selection, budget()));
      } catch (const ArithmeticFault&) {
        throw LimitError(phrase("the result has more than 10^7 digits; `mod` reduces it"));
      }
    });
  }

 private:
  static Box heaps_of(const Goal& goal) {
    const Selection& selection = *goal.in<Selected>()->selection;
    const Number& upto = *selection.extent.upto;
    return {{upto}, std::max(roughly(upto - selection.from) + 1, 1.0)};
  }

  Tallies census(const Selection& selection, const Fact& values) {
    const Number& upto = *selection.extent.upto;
    if (upto < selection.from) return {};
    if (values.is<Values>()) return census_one_by_one(selection, values);

    const auto upto_bound = [&](const Number& bound) {
      return values.is<Periodic>() ? tally(values.as<Periodic>(), bound, budget())
                                   : census_of_graph(values.as<AutomatonClaim>(), bound, budget());
    };
    Tallies found = upto_bound(upto);
    const Tallies below = selection.from > 0 ? upto_bound(selection.from - 1) : Tallies();
    found.resize(std::max(found.size(), below.size()));
    for (std::size_t value = 0; value < below.size(); ++value)
      found[value] = found[value] - below[value];
    return found;
  }

  Tallies census_one_by_one(const Selection& selection, const Fact& values) {
    constexpr double bytes_per_value = 400;
    Lookup lookup(game(), values, budget());
    Tallies found;
    for (Word heap = to_word(selection.from), last = to_word(*selection.extent.upto); heap <= last;
         ++heap) {
      const std::optional<Word> value = lookup({&heap, 1});
      if (!value) continue;
      budget().require_memory(bytes_per_value * static_cast<double>(*value));
      found.resize(std::max<std::size_t>(found.size(), *value + 1));
      ++found[*value].count;
      found[*value].sum += to_number(heap);
    }
    return found;
  }
};

}  // namespace

extern const MethodMaker by_walsh_hadamard = make_method<WalshHadamard>;

}  // namespace boyi
