#include "kernels/golden_pairs.hpp"

#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace boyi::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Takes vectors while the heaps are below 2^31, where every product fits a signed lane.
void golden_vectors(std::span<const std::uint64_t> numbers, std::uint8_t* wins) {
  std::size_t i = 0;
#if HWY_TARGET != HWY_SCALAR
  const hn::ScalableTag<std::uint64_t> d64;
  const hn::Repartition<std::uint32_t, decltype(d64)> d32;
  const hn::Rebind<std::uint8_t, decltype(d64)> d8;
  for (; 2 * (i + hn::Lanes(d64)) <= numbers.size(); i += hn::Lanes(d64)) {
    hn::Vec<decltype(d64)> x;
    hn::Vec<decltype(d64)> y;
    hn::LoadInterleaved2(d64, &numbers[2 * i], x, y);
    if (!hn::AllTrue(d64, hn::Eq(hn::ShiftRight<31>(hn::Or(x, y)), hn::Zero(d64)))) break;
    const auto a = hn::Min(hn::BitCast(d32, x), hn::BitCast(d32, y));
    const auto b = hn::Max(hn::BitCast(d32, x), hn::BitCast(d32, y));
    const auto d = hn::Sub(b, a);
    const auto excess = hn::Sub(hn::MulEven(d, b), hn::MulEven(a, a));
    const auto most = hn::Sub(hn::BitCast(d64, hn::Add(a, a)), hn::BitCast(d64, d));
    const auto outside = hn::ShiftRight<63>(hn::Or(excess, hn::Sub(most, excess)));
    hn::StoreU(hn::TruncateTo(d8, outside), d8, wins + i);
  }
#endif
  golden_verdicts_scalar(numbers.subspan(2 * i), wins + i);
}

}  // namespace boyi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace boyi {

HWY_EXPORT(golden_vectors);

void golden_verdicts(std::span<const std::uint64_t> numbers, std::uint8_t* wins) {
  HWY_DYNAMIC_DISPATCH(golden_vectors)(numbers, wins);
}

void golden_verdicts_scalar(std::span<const std::uint64_t> numbers, std::uint8_t* wins) {
  for (std::size_t i = 0; i < numbers.size() / 2; ++i) {
    wins[i] = is_golden_pair(numbers[2 * i], numbers[2 * i + 1]) ? 0 : 1;
  }
}

}  // namespace boyi
#endif
