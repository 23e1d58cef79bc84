// Values that repeat through a long enough window repeat for ever. With amounts up to m, it
// suffices that G(n + p) = G(n) for e ≤ n < e + m (Golomb, 1966). With t octal digits and e ≥ 1,
// that it holds for e ≤ n < 2e + p + t (Guy and Smith, 1956).
#include "check/verify_period.hpp"

#include <algorithm>
#include <cassert>

#include "language/recognise.hpp"

namespace boyi {
namespace {

/// Each value as the least that no option has.
std::vector<std::uint32_t> plain_values(const HeapRules& rules, std::size_t count, Budget& budget) {
  std::vector<std::uint32_t> values;
  std::vector<Word> seen_at = {-1, -1};  // For each value, the last heap that had it as an option.
  for (Word n = 0; n < static_cast<Word>(count); ++n) {
    const Octal* octal = rules.octal();
    for (Word k = 0; octal != nullptr && k < std::ssize(octal->digits) && k <= n; ++k) {
      const Word rest = n - k;
      if ((octal->digits[k] & (rest == 0 ? Octal::nothing : Octal::one_heap)) != 0)
        seen_at[values[rest]] = n;
      const Word half = (octal->digits[k] & Octal::two_heaps) != 0 ? octal->half(rest) : 0;
      for (Word part = 1; part <= half; ++part) seen_at[values[part] ^ values[rest - part]] = n;
      budget.spend(2 + half);
    }
    if (octal == nullptr) {
      for (const auto& [low, high] : rules.amounts(1, n, budget)) {
        for (Word k = low; k <= high; ++k) seen_at[values[n - k]] = n;
        budget.spend(20 + high - low);
      }
    }
    const auto mex = std::find_if(seen_at.begin(), seen_at.end(), [&](Word at) { return at != n; });
    values.push_back(static_cast<std::uint32_t>(mex - seen_at.begin()));
    while (seen_at.size() < 2 * std::size_t{values.back()} + 2)
      seen_at.resize(2 * seen_at.size(), -1);
  }
  return values;
}

std::uint64_t window_for(const Periodic& claim, const HeapRules& rules) {
  assert(rules.reach());
  if (rules.is_subtraction()) return to_word(claim.preperiod + claim.period + *rules.reach());
  return to_word(2 * (std::max<Number>(claim.preperiod, 1) + claim.period) + *rules.reach());
}

}  // namespace

Verdict check_period(const Proof& proof, Budget& budget, const Aids& aids) {
  using enum Flaw::Kind;
  assert(proof.period() != nullptr);
  const Periodic& claim = *proof.period();
  const std::optional<HeapRules> heap = recognise_heap_game(proof.rules, budget);
  if (!heap || !heap->reach()) return {{not_a_heap_game}};
  if (proof.misere && !heap->is_subtraction()) return {{misere_octal}};
  if (claim.values.empty()) {
    const std::optional<Periodic> closed = Periodic::closed_form(*heap);
    return {{closed && closed->period == claim.period ? none : wrong_closed_form}};
  }

  const std::uint64_t window = window_for(claim, *heap);
  budget.require_memory(8.0 * static_cast<double>(window));
  std::vector<std::uint32_t> values;
  const auto by_definition = [&] { values = plain_values(*heap, window, budget); };
  if (!aids.tabulate) by_definition();
  const bool by_tables = aids.tabulate && !budget.within(aids.plain_mex, by_definition);
  if (by_tables) values = aids.tabulate(*heap, window);

  const std::size_t period = to_word(claim.period);
  for (std::size_t n = 0; n < window; ++n) {
    const std::uint32_t claimed = n < claim.values.size() ? claim.values[n] : values[n - period];
    if (values[n] != claimed) return {{wrong_value, {}, {n, values[n], claimed}}};
  }
  return {.by_tables = by_tables};
}

}  // namespace boyi
