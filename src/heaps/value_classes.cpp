#include "heaps/value_classes.hpp"

#include <algorithm>

namespace boyi {
namespace {

/// The Walsh-Hadamard transform: for each mask, the count of rare values less that of common ones.
std::vector<std::int64_t> rare_excess(std::vector<std::int64_t> counts) {
  for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if ((i & bit) != 0) continue;
      const std::int64_t sum = counts[i] + counts[i | bit];
      counts[i | bit] = counts[i] - counts[i | bit];
      counts[i] = sum;
    }
  }
  return counts;
}

}  // namespace

std::optional<ValueClasses> ValueClasses::of(const Octal& rules, unsigned mask, bool by_parity) {
  const std::vector<std::size_t> takes = rules.takes_leaving(Octal::two_heaps);
  ValueClasses classes;
  classes.mask_ = mask;
  classes.by_parity_ = by_parity;
  classes.parity_ = static_cast<unsigned>(takes[0] % 2);
  const bool one_parity = std::all_of(takes.begin(), takes.end(),
                                      [&](std::size_t k) { return k % 2 == classes.parity_; });
  if (mask == 0 || (by_parity && !one_parity)) return std::nullopt;
  return classes;
}

ValueClasses ValueClasses::improved(const Octal& rules, const Counts& counts) const {
  ValueClasses next = *of(rules, 1, false);
  const unsigned parity = next.parity_;
  const bool one_parity = of(rules, 1, true).has_value();
  const std::vector<std::int64_t> like = rare_excess(counts[parity]);
  const std::vector<std::int64_t> unlike = rare_excess(counts[1 - parity]);
  const auto rare = [&](const ValueClasses& classes) {
    const unsigned mask = classes.mask_;
    return (like[0] + unlike[0] + like[mask] +
            (classes.by_parity_ ? -unlike[mask] : unlike[mask])) /
           2;
  };
  ValueClasses best;
  for (next.mask_ = 1; next.mask_ < like.size(); ++next.mask_) {
    for (const bool by_parity : {false, one_parity}) {
      next.by_parity_ = by_parity;
      if (best.mask_ == 0 || rare(next) < rare(best)) best = next;
    }
  }
  return mask_ != 0 && 15 * rare(*this) <= 16 * rare(best) ? *this : best;
}

}  // namespace boyi
