// A byte shuffle turns a vector of indexes into a vector of sets, so a probe costs a few
// instructions for a whole vector of heaps. A guess also needs the heaps just before it, so probes
// with a short offset use short vectors, and the shortest of all go heap by heap through tables.
#include "kernels/heap_windows.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace boyi::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_HAVE_SCALABLE
// The one-lane target has no byte shuffle, and vectors of unknown size cannot be in arrays.
std::size_t guess_indexes_vectors(const GuessPlan& plan, std::uint8_t* row, std::size_t count) {
  return guess_indexes_scalar(plan, row, count);
}
std::uint64_t find_gaps_vectors(const std::uint8_t* row, const std::uint8_t* needs, unsigned first,
                                std::span<const IndexProbe> probes, Gaps& gaps) {
  return find_gaps_scalar(row, needs, first, probes, gaps);
}
std::size_t find_pair_vectors(const std::uint8_t* left, const std::uint8_t* right, unsigned index,
                              std::size_t from, std::size_t to) {
  return find_pair_scalar(left, right, index, from, to);
}
#else
namespace hn = hwy::HWY_NAMESPACE;
using WindowBytes = hn::CappedTag<std::uint8_t, window_lanes>;
using WindowVector = hn::Vec<WindowBytes>;
using MiddleBytes = hn::CappedTag<std::uint8_t, GuessPlan::middle_lanes>;

/// Each group that is marked in one pass takes three registers, of 32 with AVX-512 or else 16.
constexpr unsigned groups_per_pass = HWY_MAX_BYTES >= 64 ? 9 : 4;

/// Two tables for shuffles: the set of an index among 0..7, and among 8..15.
alignas(16) constexpr std::array<std::uint8_t, 32> index_bits = {
    1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0,  0,  0,  0,
    0, 0, 0, 0, 0,  0,  0,  0,   1, 2, 4, 8, 16, 32, 64, 128};

template <class D>
HWY_INLINE hn::Vec<D> seen_by(D d, const std::uint8_t* row, const IndexProbe& probe) {
  const auto keys = hn::BitCast(d, hn::Set(hn::Repartition<std::uint32_t, D>(), probe.keys));
  return hn::Xor(hn::LoadU(d, row - probe.offset), keys);
}

/// Adds to the sets of indexes 0..7 and 8..15 what a probe sees from the heaps at `row`.
template <class D, class V>
HWY_INLINE void add_seen(D d, const std::uint8_t* row, const IndexProbe& probe, V& below,
                         V& above) {
  const V seen = seen_by(d, row, probe);
  // An index beyond the group gets its top bit set, for which a shuffle gives 0.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
  const V place = hn::SaturatedAdd(seen, hn::Set(d, 0x70));  // x86 ignores bits 4 to 6.
#else
  const V place = hn::Or(seen, hn::VecFromMask(d, hn::Gt(seen, hn::Set(d, index_group - 1))));
#endif
  below = hn::Or(below, hn::TableLookupBytesOr0(hn::LoadDup128(d, &index_bits[0]), place));
  above = hn::Or(above, hn::TableLookupBytesOr0(hn::LoadDup128(d, &index_bits[16]), place));
}

/// The same for many probes. Two at a time, as an instruction may take three operands.
template <class D, class V>
HWY_INLINE void add_all_seen(D d, const std::uint8_t* row, std::span<const IndexProbe> probes,
                             V& below, V& above) {
  std::size_t i = probes.size() % 2;
  if (i == 1) add_seen(d, row, probes[0], below, above);
  for (; i < probes.size(); i += 2) {
    V pair_below = hn::Zero(d), pair_above = pair_below;
    add_seen(d, row, probes[i], pair_below, pair_above);
    add_seen(d, row, probes[i + 1], pair_below, pair_above);
    below = hn::Or(below, pair_below);
    above = hn::Or(above, pair_above);
  }
}

/// Bit j for lane j.
HWY_INLINE std::uint64_t lanes_where(hn::Mask<WindowBytes> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(WindowBytes(), mask, bytes.data());
  const auto bits = std::bit_cast<std::uint64_t>(bytes);
  return std::endian::native == std::endian::little ? bits : __builtin_bswap64(bits);
}

/// For each lane, the indexes of one group that have been seen.
struct GroupMarks {
  alignas(window_lanes) std::array<std::uint8_t, window_lanes> below;
  alignas(window_lanes) std::array<std::uint8_t, window_lanes> above;
};

/// For each 64 indexes and each lane, those that have been seen.
using WordMarks = std::array<std::array<std::uint64_t, GuessPlan::middle_lanes>, index_count / 64>;

/// Finishes `middle_lanes` guesses. There is one for each count of near offsets, so that the
/// innermost loop is written out.
template <std::size_t Near>
std::size_t guess_near(const GuessPlan& plan, const WordMarks& marks, std::uint8_t* row) {
  std::array<const std::uint8_t*, Near> sources{};
  for (std::size_t i = 0; i != Near; ++i) sources[i] = row - plan.near[i];
  const GuessPlan::NearMarks* const tables = plan.near_marks.data();
  const unsigned quick = index_group * plan.groups();
  std::size_t slow = 0;
  for (std::size_t lane = 0; lane < GuessPlan::middle_lanes; ++lane) {
    const auto least_unseen = [&](std::size_t word) {
      std::uint64_t seen = marks[word][lane];
      HWY_UNROLL(16)
      for (std::size_t i = 0; i != Near; ++i) seen |= tables[word * Near + i][sources[i][lane]];
      return static_cast<unsigned>(std::countr_one(seen));
    };
    unsigned index = least_unseen(0);
    if (HWY_UNLIKELY(index >= std::min(quick, 64U))) {
      for (unsigned word = 1; index == 64 * word && index < quick; ++word)
        index += least_unseen(word);
      if (index >= quick) {
        slow += guess_indexes_scalar(plan, row + lane, 1);
        continue;
      }
    }
    row[lane] = static_cast<std::uint8_t>(index);
  }
  return slow;
}

template <std::size_t... Near>
constexpr auto near_guessers(std::index_sequence<Near...> /*counts*/) {
  return std::array{&guess_near<Near>...};
}

/// Marks `Groups` groups from `first` on. They share each load, and the sets of its low four bits.
template <std::size_t Groups>
void mark_far(const std::uint8_t* row, std::span<const IndexProbe> probes, unsigned first,
              GroupMarks* marks) {
  // The 16 entries from 15 − g on pick out group g.
  static constexpr std::array<std::uint8_t, 32> unit = {0, 0, 0, 0, 0, 0, 0, 0,
                                                        0, 0, 0, 0, 0, 0, 0, 0xFF};
  const WindowBytes d;
  for (std::size_t lane = 0; lane < window_lanes; lane += hn::Lanes(d)) {
    std::array<WindowVector, Groups> below, above, pick;
    for (std::size_t i = 0; i < Groups; ++i) {
      below[i] = above[i] = hn::Zero(d);
      pick[i] = hn::LoadDup128(d, &unit[15 - first - i]);
    }
    if (Groups == 1 && first == 0) {
      add_all_seen(d, row + lane, probes, below[0], above[0]);
    } else {
      for (const IndexProbe& probe : probes) {
        const WindowVector seen = seen_by(d, row + lane, probe);
        const WindowVector place = hn::And(seen, hn::Set(d, index_group - 1));
        const WindowVector group = hn::ShiftRight<4>(seen);
        const WindowVector low = hn::TableLookupBytes(hn::LoadDup128(d, &index_bits[0]), place);
        const WindowVector high = hn::TableLookupBytes(hn::LoadDup128(d, &index_bits[16]), place);
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < Groups; ++i) {
          const WindowVector where = hn::TableLookupBytes(pick[i], group);
          below[i] = hn::OrAnd(below[i], where, low);
          above[i] = hn::OrAnd(above[i], where, high);
        }
      }
    }
    for (std::size_t i = 0; i < Groups; ++i) {
      hn::Store(below[i], d, &marks[first + i].below[lane]);
      hn::Store(above[i], d, &marks[first + i].above[lane]);
    }
  }
}

template <std::size_t... Groups>
constexpr auto far_markers(std::index_sequence<Groups...> /*counts*/) {
  return std::array{&mark_far<Groups + 1>...};
}

/// Adds the middle probes to the far marks from `lane` on, and puts both in their place in `words`.
HWY_INLINE void mark_middle(const std::uint8_t* row, std::span<const IndexProbe> probes,
                            const GroupMarks& far, std::size_t lane, unsigned group,
                            WordMarks& words) {
  const MiddleBytes d;
  auto below = hn::Load(d, &far.below[lane]), above = hn::Load(d, &far.above[lane]);
  add_all_seen(d, row + lane, probes, below, above);
  std::array<std::uint8_t, 2 * GuessPlan::middle_lanes> bytes;
  hn::StoreInterleaved2(below, above, d, bytes.data());
  const auto sets = std::bit_cast<std::array<std::uint16_t, GuessPlan::middle_lanes> >(bytes);

  const hn::CappedTag<std::uint64_t, GuessPlan::middle_lanes> d64;
  const hn::Rebind<std::uint32_t, decltype(d64)> d32;
  const hn::Rebind<std::uint16_t, decltype(d64)> d16;
  const auto shift = static_cast<int>(index_group * group % 64);
  std::uint64_t* const word = words[index_group * group / 64].data();
  for (std::size_t j = 0; j < sets.size(); j += hn::Lanes(d64)) {
    auto wide = hn::PromoteTo(d64, hn::PromoteTo(d32, hn::LoadU(d16, &sets[j])));
    if (shift > 0) wide = hn::Or(hn::ShiftLeftSame(wide, shift), hn::LoadU(d64, word + j));
    hn::StoreU(wide, d64, word + j);
  }
}

std::size_t guess_indexes_vectors(const GuessPlan& plan, std::uint8_t* row, std::size_t count) {
  static constexpr auto guessers =
      near_guessers(std::make_index_sequence<GuessPlan::middle_lanes>());
  static constexpr auto markers = far_markers(std::make_index_sequence<groups_per_pass>());
  const auto finish = guessers[plan.near.size()];
  const unsigned groups = plan.groups();
  std::array<GroupMarks, index_count / index_group> far;
  alignas(window_lanes) WordMarks words;
  std::size_t slow = 0;
  for (const std::uint8_t* const end = row + count; row < end; row += window_lanes) {
    for (unsigned first = 0; first < groups; first += groups_per_pass)
      markers[std::min(groups - first, groups_per_pass) - 1](row, plan.far, first, far.data());
    for (std::size_t lane = 0; lane < window_lanes; lane += GuessPlan::middle_lanes) {
      for (unsigned group = 0; group < groups; ++group)
        mark_middle(row, plan.middle[group], far[group], lane, group, words);
      slow += finish(plan, words, row + lane);
    }
  }
  return slow;
}

std::uint64_t find_gaps_vectors(const std::uint8_t* row, const std::uint8_t* needs, unsigned first,
                                std::span<const IndexProbe> probes, Gaps& gaps) {
  constexpr std::size_t probes_per_look = 16;
  alignas(16) static constexpr std::array<std::uint8_t, 16> bits_from = {0xFF, 0xFE, 0xFC, 0xF8,
                                                                         0xF0, 0xE0, 0xC0, 0x80};
  const WindowBytes d;
  std::uint64_t lanes = 0;
  for (std::size_t lane = 0; lane < window_lanes; lane += hn::Lanes(d)) {
    // What is not needed counts as seen.
    const auto eight = hn::Set(d, 8);
    const auto spare = hn::LoadDup128(d, bits_from.data());
    const auto wanted =
        hn::SaturatedSub(hn::LoadU(d, needs + lane), hn::Set(d, static_cast<std::uint8_t>(first)));
    auto below = hn::TableLookupBytes(spare, hn::Min(wanted, eight));
    auto above = hn::TableLookupBytes(spare, hn::Min(hn::SaturatedSub(wanted, eight), eight));
    for (std::span<const IndexProbe> rest = probes;;) {
      const auto open = hn::Ne(hn::And(below, above), hn::Set(d, 0xFF));
      if (hn::AllFalse(d, open)) break;
      if (rest.size() >= probes_per_look) {
        add_all_seen(d, row + lane, rest.first(probes_per_look), below, above);
        rest = rest.subspan(probes_per_look);
      } else if (!rest.empty()) {
        add_all_seen(d, row + lane, std::exchange(rest, {}), below, above);
      } else {
        hn::StoreInterleaved2(hn::Not(below), hn::Not(above), d,
                              reinterpret_cast<std::uint8_t*>(&gaps[lane]));
        lanes |= lanes_where(open) << lane;
        break;
      }
    }
  }
  return lanes;
}

std::size_t find_pair_vectors(const std::uint8_t* left, const std::uint8_t* right, unsigned index,
                              std::size_t from, std::size_t to) {
  const WindowBytes d;
  const auto wanted = hn::Set(d, static_cast<std::uint8_t>(index));
  for (; from + hn::Lanes(d) <= to; from += hn::Lanes(d)) {
    const std::size_t last = from + hn::Lanes(d) - 1;
    const auto found =
        hn::Eq(hn::Xor(hn::LoadU(d, left - last), hn::LoadU(d, right - last)), wanted);
    if (!hn::AllFalse(d, found)) return last - (63 - std::countl_zero(lanes_where(found)));
  }
  return find_pair_scalar(left, right, index, from, to);
}
#endif

}  // namespace boyi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace boyi {

HWY_EXPORT(guess_indexes_vectors);
HWY_EXPORT(find_gaps_vectors);
HWY_EXPORT(find_pair_vectors);

GuessPlan::GuessPlan(std::vector<IndexProbe> all, unsigned groups)
    : probes(std::move(all)), middle(groups) {
  assert(groups > 0 && groups * index_group <= index_count);
  // The newest heaps are the last to be ready.
  std::sort(probes.begin(), probes.end(),
            [](const IndexProbe& a, const IndexProbe& b) { return a.offset > b.offset; });
  for (const IndexProbe& probe : probes) {
    assert(probe.offset > 0);
    if (probe.offset >= window_lanes) {
      far.push_back(probe);
    } else if (probe.offset >= middle_lanes) {
      for (unsigned group = 0; group < groups; ++group)
        middle[group].emplace_back(probe.offset, probe.key() ^ group * index_group);
    } else if (near.empty() || near.back() != probe.offset) {
      near.push_back(probe.offset);
    }
  }
  const unsigned words = (groups * index_group + 63) / 64;
  near_marks.resize(words * near.size());
  for (const IndexProbe& probe : probes) {
    if (probe.offset >= middle_lanes) continue;
    const std::size_t i = std::find(near.begin(), near.end(), probe.offset) - near.begin();
    for (unsigned seen = 0; seen < 64 * words; ++seen)
      near_marks[seen / 64 * near.size() + i][seen ^ probe.key()] |= std::uint64_t{1} << seen % 64;
  }
}

std::size_t guess_indexes(const GuessPlan& plan, std::uint8_t* row, std::size_t count) {
  assert(count % window_lanes == 0);
  if constexpr (std::endian::native != std::endian::little)
    return guess_indexes_scalar(plan, row, count);
  return HWY_DYNAMIC_DISPATCH(guess_indexes_vectors)(plan, row, count);
}

std::uint64_t find_gaps(const std::uint8_t* row, const std::uint8_t* needs, unsigned first,
                        std::span<const IndexProbe> probes, Gaps& gaps) {
  if constexpr (std::endian::native != std::endian::little)
    return find_gaps_scalar(row, needs, first, probes, gaps);
  return HWY_DYNAMIC_DISPATCH(find_gaps_vectors)(row, needs, first, probes, gaps);
}

std::size_t find_pair(const std::uint8_t* left, const std::uint8_t* right, unsigned index,
                      std::size_t from, std::size_t to) {
  return HWY_DYNAMIC_DISPATCH(find_pair_vectors)(left, right, index, from, to);
}

std::size_t guess_indexes_scalar(const GuessPlan& plan, std::uint8_t* row, std::size_t count) {
  std::size_t slow = 0;
  for (const std::uint8_t* const end = row + count; row < end; ++row) {
    std::array<bool, index_count> seen{};
    for (const IndexProbe& probe : plan.probes) seen[*(row - probe.offset) ^ probe.key()] = true;
    const auto index =
        static_cast<unsigned>(std::find(seen.begin(), seen.end(), false) - seen.begin());
    *row = static_cast<std::uint8_t>(std::min(index, index_count - 1));
    if (index >= index_group * plan.groups()) ++slow;
  }
  return slow;
}

std::uint64_t find_gaps_scalar(const std::uint8_t* row, const std::uint8_t* needs, unsigned first,
                               std::span<const IndexProbe> probes, Gaps& gaps) {
  std::uint64_t lanes = 0;
  for (std::size_t lane = 0; lane < window_lanes; ++lane) {
    const unsigned wanted = std::clamp<unsigned>(needs[lane], first, first + index_group) - first;
    unsigned open = (1U << wanted) - 1;
    for (std::size_t i = 0; i < probes.size() && open != 0; ++i) {
      const unsigned seen = *(row + lane - probes[i].offset) ^ probes[i].key();
      if (seen < index_group) open &= ~(1U << seen);
    }
    gaps[lane] = static_cast<std::uint16_t>(open);
    if (open != 0) lanes |= std::uint64_t{1} << lane;
  }
  return lanes;
}

std::size_t find_pair_scalar(const std::uint8_t* left, const std::uint8_t* right, unsigned index,
                             std::size_t from, std::size_t to) {
  while (from < to && static_cast<unsigned>(*(left - from) ^ *(right - from)) != index) ++from;
  return from;
}

}  // namespace boyi
#endif
