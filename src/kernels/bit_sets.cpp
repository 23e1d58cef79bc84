#include "kernels/bit_sets.hpp"

#include <bit>
#include <cassert>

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

std::size_t first_open_word_vectors(std::span<const BitRow> rows, std::size_t count) {
  const hn::CappedTag<std::uint64_t, 8> d;
  for (std::size_t word = 0; word < count; word += hn::Lanes(d)) {
    auto all = hn::Zero(d);
    for (const auto& [words, first] : rows) {
      const std::uint64_t* const at = words + first / 64 + word;
      const auto shift = static_cast<int>(first % 64);
      const auto above = hn::ShiftLeftSame(hn::ShiftLeft<1>(hn::LoadU(d, at + 1)), 63 - shift);
      all = hn::Or(all, hn::Or(hn::ShiftRightSame(hn::LoadU(d, at), shift), above));
    }
    const auto open = hn::Not(hn::Eq(all, hn::Set(d, ~std::uint64_t{0})));
    if (!hn::AllFalse(d, open)) return word + hn::FindFirstTrue(d, open);
  }
  return count;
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
HWY_EXPORT(first_open_word_vectors);
HWY_EXPORT(unite_rows_vectors);

std::size_t first_open_word(std::span<const BitRow> rows, std::size_t count) {
  assert(count % 8 == 0);
  return HWY_DYNAMIC_DISPATCH(first_open_word_vectors)(rows, count);
}

std::size_t first_open_word_scalar(std::span<const BitRow> rows, std::size_t count) {
  for (std::size_t word = 0; word < count; ++word) {
    std::uint64_t all = 0;
    for (const BitRow& row : rows) all |= row.word(word);
    if (~all != 0) return word;
  }
  return count;
}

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
