#include "games/golden.hpp"

#include <utility>

namespace boyi {

Number floor_golden(const Number& i) {
  const Number square = i * i;
  return (i + sqrt(5 * square)) / 2;
}

Number golden_partner(const Number& heap) {
  // k = ⌊(heap + 1)/φ⌋ counts the pairs, from pair 1, whose smaller heap is at most `heap`.
  const Number k = floor_golden(heap + 1) - (heap + 1);
  return is_golden_pair(heap, heap + k) ? Number(heap + k) : k;
}

bool is_golden_pair(const Number& x, const Number& y) {
  if (is_small(x) && is_small(y))
    return is_golden_pair(std::uint64_t(to_word(x)), std::uint64_t(to_word(y)));
  const Number& a = std::min(x, y);
  const Number& b = std::max(x, y);
  const Number d = b - a;
  const Number excess = d * b - a * a;
  return excess >= 0 && excess + d <= 2 * a;
}

// The pairs hold each of 1..⌊nφ⌋ once. With m = ⌊nφ⌋ − n, the larger heaps among them are
// ⌊iφ⌋ + i for i ≤ m, so S(n) = T(n + m) − T(m) − S(m) = T(n) + n·m − S(m), T(n) being 1 + ... + n.
Number sum_floor_golden(Number n, Budget& budget) {
  Number twice = 0;
  Number m = floor_golden(n) - n;
  // n·m, n² and m² follow from their last values by additions, so a step costs linear time.
  Number nm = n * m;
  Number nn = n * n;
  Number mm = m * m;
  for (int sign = 1; n > 0; sign = -sign) {
    budget.spend(bit_length(n) / 2);
    twice += sign * (nn + n + 2 * nm);
    // The next m is ⌊m/φ⌋: the largest r with r² + r·m ≤ m². It is n − m or one or two less.
    Number r = n - m;
    Number rm = nm - mm;
    Number rr = nn - 2 * nm + mm;
    while (rr + rm > mm) {
      rr -= 2 * r - 1;
      rm -= m;
      --r;
    }
    n = std::exchange(m, r);
    nn = std::exchange(mm, rr);
    nm = rm;
  }
  return twice / 2;
}

}  // namespace boyi
