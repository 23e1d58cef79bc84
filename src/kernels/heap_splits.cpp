#include "kernels/heap_splits.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace boyi::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
// The one-lane target has no byte shuffle.
void mark_band_vectors(Codes codes, std::size_t first, std::span<const Probe> probes, unsigned band,
                       std::uint64_t* marks) {
  mark_band_scalar(codes, first, probes, band, marks);
}
std::size_t find_split_vectors(Codes codes, std::size_t total, const WantedCodes& wanted,
                               std::size_t from, std::size_t to) {
  return find_split_scalar(codes, total, wanted, from, to);
}
#else
namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, probe_lanes>;
using ByteVector = hn::Vec<Bytes>;

HWY_INLINE ByteVector shuffled(ByteVector table, ByteVector places) {
#if HWY_TARGET == HWY_WASM
  return {wasm_i8x16_swizzle(table.raw, places.raw)};  // Highway 1.0.3 goes lane by lane here.
#else
  return hn::TableLookupBytes(table, places);
#endif
}

/// Adds the sets `below` and `above`, of 8 values each, in the lanes that `where` fills.
HWY_INLINE void add_where(ByteVector where, ByteVector below, ByteVector above,
                          ByteVector& all_below, ByteVector& all_above) {
  all_below = hn::OrAnd(all_below, where, below);
  all_above = hn::OrAnd(all_above, where, above);
}

void mark_band_vectors(Codes codes, std::size_t first, std::span<const Probe> probes, unsigned band,
                       std::uint64_t* marks) {
  const Bytes d;
  alignas(16) static constexpr std::array<std::uint8_t, 32> bits = {0, 0, 0, 0, 0,  0,  0,  0,
                                                                    1, 2, 4, 8, 16, 32, 64, 128};
  alignas(16) static constexpr std::array<std::uint8_t, 32> unit = {0, 0, 0, 0xFF};
  const auto table = [&](const std::uint8_t* entries) {
    alignas(16) std::array<std::uint8_t, 16> copy;
    std::copy_n(entries, 16, copy.begin());
    return hn::LoadDup128(d, copy.data());
  };
  const ByteVector bits_below = table(&bits[8]);
  const ByteVector bits_above = table(&bits[0]);
  const ByteVector is0 = table(&unit[3]), is1 = table(&unit[2]);
  const ByteVector is2 = table(&unit[1]), is3 = table(&unit[0]);
  const ByteVector start = hn::Set(d, static_cast<std::uint8_t>(4 * band));
  for (std::size_t lane = 0; lane < probe_lanes; lane += hn::Lanes(d)) {
    // Byte i of each lane's 64 marks.
    ByteVector m0 = hn::Zero(d), m1 = m0, m2 = m0, m3 = m0, m4 = m0, m5 = m0, m6 = m0, m7 = m0;
    const std::uint8_t* lows = codes.low + first + lane;
    const std::uint8_t* highs = codes.high + first + lane;
    for (const Probe& probe : probes) {
      const ByteVector low = hn::Xor(hn::LoadU(d, lows - probe.offset), hn::Set(d, probe.low));
      const ByteVector high = hn::Xor(hn::LoadU(d, highs - probe.offset), hn::Set(d, probe.high));
      // Which of the band's four groups of 16 codes; 4 for none.
      const ByteVector group = hn::Min(hn::Xor(high, start), hn::Set(d, 4));
      const ByteVector below = shuffled(bits_below, low);
      const ByteVector above = shuffled(bits_above, low);
      add_where(shuffled(is0, group), below, above, m0, m1);
      add_where(shuffled(is1, group), below, above, m2, m3);
      add_where(shuffled(is2, group), below, above, m4, m5);
      add_where(shuffled(is3, group), below, above, m6, m7);
    }
    std::array<std::uint32_t, probe_lanes> lower;
    std::array<std::uint32_t, probe_lanes> upper;
    hn::StoreInterleaved4(m0, m1, m2, m3, d, reinterpret_cast<std::uint8_t*>(lower.data()));
    hn::StoreInterleaved4(m4, m5, m6, m7, d, reinterpret_cast<std::uint8_t*>(upper.data()));
    for (std::size_t j = 0; j < hn::Lanes(d); ++j) {
      marks[lane + j] |= lower[j] | std::uint64_t{upper[j]} << 32;
    }
  }
}

/// `match(low, high)` is not 0 in the lanes whose code is wanted.
template <class Match>
HWY_INLINE std::size_t find_match(Codes codes, std::size_t total, const WantedCodes& wanted,
                                  std::size_t from, std::size_t to, Match match) {
  const Bytes d;
  const hn::Repartition<std::uint64_t, Bytes> d64;
  alignas(16) static constexpr std::array<std::uint8_t, 16> backwards = {
      7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8};
  const ByteVector order = hn::LoadDup128(d, backwards.data());
  const std::size_t lanes = hn::Lanes(d);
  const auto sums = [&](const std::uint8_t* row, std::size_t part) {
    const ByteVector larger = hn::LoadU(d, row + (total - part) - (lanes - 1));
    const auto words = hn::Reverse(d64, hn::BitCast(d64, shuffled(larger, order)));
    return hn::Xor(hn::LoadU(d, row + part), hn::BitCast(d, words));
  };
  const auto matches = [&](std::size_t part) {
    return match(sums(codes.low, part), sums(codes.high, part));
  };
  for (; from + 2 * lanes <= to; from += 2 * lanes) {
    if (!hn::AllTrue(d, hn::Eq(hn::Or(matches(from), matches(from + lanes)), hn::Zero(d)))) break;
  }
  // The last vector may pass `to`, as long as it holds splits.
  for (; from < to && from + lanes <= total; from += lanes) {
    const auto found = hn::Not(hn::Eq(matches(from), hn::Zero(d)));
    if (!hn::AllFalse(d, found))
      return std::min<std::size_t>(from + hn::FindFirstTrue(d, found), to);
  }
  return find_split_scalar(codes, total, wanted, std::min(from, to), to);
}

std::size_t find_split_vectors(Codes codes, std::size_t total, const WantedCodes& wanted,
                               std::size_t from, std::size_t to) {
  const Bytes d;
  if (wanted.is_single()) {
    const ByteVector wanted_low = hn::Set(d, static_cast<std::uint8_t>(wanted.front() & 15));
    const ByteVector wanted_high = hn::Set(d, static_cast<std::uint8_t>(wanted.front() >> 4));
    return find_match(codes, total, wanted, from, to, [&](ByteVector low, ByteVector high) {
      return hn::VecFromMask(d, hn::And(hn::Eq(low, wanted_low), hn::Eq(high, wanted_high)));
    });
  }
  const auto table = [&](unsigned digit) { return hn::LoadDup128(d, wanted.table(digit)); };
  const ByteVector first = table(0), second = table(1), third = table(2);
  return find_match(codes, total, wanted, from, to, [&](ByteVector low, ByteVector high) {
    return hn::And(hn::And(shuffled(first, low), shuffled(second, hn::And(high, hn::Set(d, 15)))),
                   shuffled(third, hn::ShiftRight<4>(high)));
  });
}
#endif

}  // namespace boyi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace boyi {

HWY_EXPORT(mark_band_vectors);
HWY_EXPORT(find_split_vectors);

void mark_band(Codes codes, std::size_t first, std::span<const Probe> probes, unsigned band,
               std::uint64_t* marks) {
  if (probes.empty()) return;
  if constexpr (std::endian::native == std::endian::little) {
    HWY_DYNAMIC_DISPATCH(mark_band_vectors)(codes, first, probes, band, marks);
  } else {
    mark_band_scalar(codes, first, probes, band, marks);
  }
}

std::size_t find_split(Codes codes, std::size_t total, const WantedCodes& wanted, std::size_t from,
                       std::size_t to) {
  assert(from <= to);
  return HWY_DYNAMIC_DISPATCH(find_split_vectors)(codes, total, wanted, from, to);
}

void mark_band_scalar(Codes codes, std::size_t first, std::span<const Probe> probes, unsigned band,
                      std::uint64_t* marks) {
  for (const Probe& probe : probes) {
    for (std::size_t lane = 0; lane < probe_lanes; ++lane) {
      const unsigned code =
          codes[static_cast<std::ptrdiff_t>(first + lane - probe.offset)] ^ probe.key();
      marks[lane] |= static_cast<std::uint64_t>(code >> 6 == band) << (code & 63);
    }
  }
}

std::size_t find_split_scalar(Codes codes, std::size_t total, const WantedCodes& wanted,
                              std::size_t from, std::size_t to) {
  while (from < to && !wanted.contains(codes[from] ^ codes[total - from])) ++from;
  return from;
}

}  // namespace boyi
#endif
