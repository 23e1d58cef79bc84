#include "kernels/bit_sets.hpp"

#include <bit>

#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace boyi::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

std::size_t first_missing_vectors(const std::uint64_t* a, const std::uint64_t* b,
                                  const std::uint64_t* c, std::size_t from) {
  const hn::CappedTag<std::uint64_t, 8> d;
  for (;; from += hn::Lanes(d)) {
    const auto all =
        hn::Or(hn::Or(hn::LoadU(d, a + from), hn::LoadU(d, b + from)), hn::LoadU(d, c + from));
    const auto open = hn::Not(hn::Eq(all, hn::Set(d, ~std::uint64_t{0})));
    if (hn::AllFalse(d, open)) continue;
    from += hn::FindFirstTrue(d, open);
    return 64 * from + hwy::Num0BitsBelowLS1Bit_Nonzero64(~(a[from] | b[from] | c[from]));
  }
}

void unite_rows_vectors(const std::uint64_t* here, std::span<const std::int64_t> offsets,
                        std::uint64_t* out) {
  const hn::CappedTag<std::uint64_t, 8> d;
  for (std::size_t lane = 0; lane < 8; lane += hn::Lanes(d)) {
    auto all = hn::LoadU(d, out + lane);
    for (const std::int64_t offset : offsets) all = hn::Or(all, hn::LoadU(d, here + lane - offset));
    hn::StoreU(all, d, out + lane);
  }
}

}  // namespace boyi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace boyi {

HWY_EXPORT(first_missing_vectors);
HWY_EXPORT(unite_rows_vectors);

void unite_rows(const std::uint64_t* here, std::span<const std::int64_t> offsets,
                std::uint64_t* out) {
  HWY_DYNAMIC_DISPATCH(unite_rows_vectors)(here, offsets, out);
}

void unite_rows_scalar(const std::uint64_t* here, std::span<const std::int64_t> offsets,
                       std::uint64_t* out) {
  for (const std::int64_t offset : offsets) {
    for (long lane = 0; lane < 8; ++lane) out[lane] |= here[lane - offset];
  }
}

std::size_t first_missing(const std::uint64_t* a, const std::uint64_t* b, const std::uint64_t* c,
                          std::size_t from) {
  return HWY_DYNAMIC_DISPATCH(first_missing_vectors)(a, b, c, from);
}

std::size_t first_missing_scalar(const std::uint64_t* a, const std::uint64_t* b,
                                 const std::uint64_t* c, std::size_t from) {
  while (~(a[from] | b[from] | c[from]) == 0) ++from;
  return 64 * from + std::countr_one(a[from] | b[from] | c[from]);
}

}  // namespace boyi
#endif
