#include "kernels/heap_groups.hpp"

#include <bit>
#include <cassert>

#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace boyi::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
// The one-lane target has no byte shuffle.
void sort_into_rows_vectors(Codes codes, std::size_t start, std::span<const unsigned> groups,
                            GroupRow* rows) {
  sort_into_rows_scalar(codes, start, groups, rows);
}
void mark_group_from_rows_vectors(const GroupRow* rows, std::size_t lead,
                                  std::span<const Probe> probes, unsigned group,
                                  BlockMarks& marks) {
  mark_group_from_rows_scalar(rows, lead, probes, group, marks);
}
void mark_group_vectors(Codes codes, std::size_t first, std::span<const Probe> probes,
                        unsigned group, BlockMarks& marks) {
  mark_group_scalar(codes, first, probes, group, marks);
}
void join_groups_vectors(std::span<const BlockMarks, groups_in_band> groups, std::uint64_t* marks) {
  join_groups_scalar(groups, marks);
}
#else
namespace hn = hwy::HWY_NAMESPACE;
using GroupBytes = hn::CappedTag<std::uint8_t, probe_lanes>;
using GroupVector = hn::Vec<GroupBytes>;

/// AVX-512 has 32 registers, and unites three sets in one instruction.
constexpr bool is_avx512 = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3;
/// So many vectors of heaps share the work of reading a probe. Each takes two registers.
constexpr std::size_t vectors_per_probe = is_avx512 ? 8 : 4;

/// Table k turns a place p into the set {p ^ k}, if that is among the lower eight.
alignas(64) constexpr auto place_sets = [] {
  std::array<std::array<std::uint8_t, group_size>, group_size> tables{};
  for (unsigned key = 0; key < group_size; ++key) {
    for (unsigned bit = 0; bit < 8; ++bit)
      tables[key][bit ^ key] = static_cast<std::uint8_t>(1 << bit);
  }
  return tables;
}();

/// The entries of `table` at `places`, and 0 for `GroupRow::elsewhere`.
HWY_INLINE GroupVector sets_at(GroupVector table, GroupVector places) {
#if HWY_TARGET == HWY_WASM
  return {wasm_i8x16_swizzle(table.raw, places.raw)};  // Highway 1.0.3 goes lane by lane here.
#else
  return hn::TableLookupBytesOr0(table, places);
#endif
}

/// GCC would load the vector anew for each use, and unaligned loads are what limits the speed.
HWY_INLINE GroupVector in_register(GroupVector vector) {
#if HWY_ARCH_X86 && HWY_COMPILER_GCC_ACTUAL && HWY_TARGET != HWY_EMU128
  asm("" : "+v"(vector.raw));
#endif
  return vector;
}

HWY_INLINE GroupVector places_in(unsigned group, GroupVector low, GroupVector high) {
  const GroupBytes d;
  return hn::IfThenElse(hn::Eq(high, hn::Set(d, static_cast<std::uint8_t>(group))), low,
                        hn::Set(d, GroupRow::elsewhere));
}

/// The tables that turn the places which a probe sees into sets.
struct PlaceTables {
  HWY_INLINE explicit PlaceTables(const Probe& probe)
      : lower(hn::LoadDup128(GroupBytes(), place_sets[probe.low].data())) {
    const hn::Repartition<std::uint64_t, GroupBytes> d64;
    upper = hn::BitCast(GroupBytes(), hn::Shuffle01(hn::BitCast(d64, lower)));
  }

  GroupVector lower;
  GroupVector upper;
};

/// `seen(probe, lane)` gives a vector of places, from that lane of the block on.
template <class Seen>
HWY_INLINE void mark_places(std::span<const Probe> probes, BlockMarks& marks, Seen seen) {
  const GroupBytes d;
  const std::size_t lanes = hn::Lanes(d);
  for (std::size_t first = 0; first < block_size; first += vectors_per_probe * lanes) {
    std::array<GroupVector, vectors_per_probe> lower, upper;
    for (std::size_t i = 0; i < vectors_per_probe; ++i) {
      lower[i] = hn::Load(d, &marks.lower[first + i * lanes]);
      upper[i] = hn::Load(d, &marks.upper[first + i * lanes]);
    }
    std::size_t done = 0;
    for (; is_avx512 && done + 2 <= probes.size(); done += 2) {
      const Probe &a = probes[done], &b = probes[done + 1];
      const PlaceTables of_a(a), of_b(b);
      for (std::size_t i = 0; i < vectors_per_probe; ++i) {
        const GroupVector by_a = seen(a, first + i * lanes), by_b = seen(b, first + i * lanes);
        lower[i] = hn::Or3(lower[i], sets_at(of_a.lower, by_a), sets_at(of_b.lower, by_b));
        upper[i] = hn::Or3(upper[i], sets_at(of_a.upper, by_a), sets_at(of_b.upper, by_b));
      }
    }
    for (const Probe& probe : probes.subspan(done)) {
      const PlaceTables tables(probe);
      for (std::size_t i = 0; i < vectors_per_probe; ++i) {
        const GroupVector places = seen(probe, first + i * lanes);
        lower[i] = hn::Or(lower[i], sets_at(tables.lower, places));
        upper[i] = hn::Or(upper[i], sets_at(tables.upper, places));
      }
    }
    for (std::size_t i = 0; i < vectors_per_probe; ++i) {
      hn::Store(lower[i], d, &marks.lower[first + i * lanes]);
      hn::Store(upper[i], d, &marks.upper[first + i * lanes]);
    }
  }
}

void sort_into_rows_vectors(Codes codes, std::size_t start, std::span<const unsigned> groups,
                            GroupRow* rows) {
  const GroupBytes d;
  for (const unsigned group : groups) {
    for (std::size_t i = 0; i < GroupRow::span + block_size; i += hn::Lanes(d)) {
      const GroupVector low = hn::LoadU(d, codes.low + start + i);
      const GroupVector high = hn::LoadU(d, codes.high + start + i);
      hn::Store(places_in(group, low, high), d, &rows[group].places[i]);
    }
  }
}

void mark_group_from_rows_vectors(const GroupRow* rows, std::size_t lead,
                                  std::span<const Probe> probes, unsigned group,
                                  BlockMarks& marks) {
  mark_places(probes, marks, [=](const Probe& probe, std::size_t lane) {
    const std::uint8_t* row = rows[group ^ probe.high].places.data();
    return in_register(hn::LoadU(GroupBytes(), row + (lead - probe.reach()) + lane));
  });
}

void mark_group_vectors(Codes codes, std::size_t first, std::span<const Probe> probes,
                        unsigned group, BlockMarks& marks) {
  mark_places(probes, marks, [=](const Probe& probe, std::size_t lane) {
    const GroupBytes d;
    const std::size_t heap = first - probe.reach();
    return places_in(group ^ probe.high, hn::LoadU(d, codes.low + heap + lane),
                     hn::LoadU(d, codes.high + heap + lane));
  });
}

void join_groups_vectors(std::span<const BlockMarks, groups_in_band> groups, std::uint64_t* marks) {
  const GroupBytes d;
  for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(d)) {
    const auto join = [&](const BlockMarks& a, const BlockMarks& b, std::uint32_t* out) {
      hn::StoreInterleaved4(hn::Load(d, &a.lower[lane]), hn::Load(d, &a.upper[lane]),
                            hn::Load(d, &b.lower[lane]), hn::Load(d, &b.upper[lane]), d,
                            reinterpret_cast<std::uint8_t*>(out));
    };
    std::array<std::uint32_t, probe_lanes> lower;
    std::array<std::uint32_t, probe_lanes> upper;
    join(groups[0], groups[1], lower.data());
    join(groups[2], groups[3], upper.data());
    for (std::size_t j = 0; j < hn::Lanes(d); ++j) {
      marks[lane + j] |= lower[j] | std::uint64_t{upper[j]} << 32;
    }
  }
}
#endif

}  // namespace boyi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace boyi {
namespace {

void mark_place(unsigned place, std::size_t lane, BlockMarks& marks) {
  (place < 8 ? marks.lower : marks.upper)[lane] |= static_cast<std::uint8_t>(1 << place % 8);
}

}  // namespace

HWY_EXPORT(sort_into_rows_vectors);
HWY_EXPORT(mark_group_from_rows_vectors);
HWY_EXPORT(mark_group_vectors);
HWY_EXPORT(join_groups_vectors);

void sort_into_rows(Codes codes, std::size_t start, std::span<const unsigned> groups,
                    GroupRow* rows) {
  HWY_DYNAMIC_DISPATCH(sort_into_rows_vectors)(codes, start, groups, rows);
}

void mark_group_from_rows(const GroupRow* rows, std::size_t lead, std::span<const Probe> probes,
                          unsigned group, BlockMarks& marks) {
  if (probes.empty()) return;
  HWY_DYNAMIC_DISPATCH(mark_group_from_rows_vectors)(rows, lead, probes, group, marks);
}

void mark_group(Codes codes, std::size_t first, std::span<const Probe> probes, unsigned group,
                BlockMarks& marks) {
  if (probes.empty()) return;
  HWY_DYNAMIC_DISPATCH(mark_group_vectors)(codes, first, probes, group, marks);
}

void join_groups(std::span<const BlockMarks, groups_in_band> groups, std::uint64_t* marks) {
  if constexpr (std::endian::native == std::endian::little) {
    HWY_DYNAMIC_DISPATCH(join_groups_vectors)(groups, marks);
  } else {
    join_groups_scalar(groups, marks);
  }
}

void sort_into_rows_scalar(Codes codes, std::size_t start, std::span<const unsigned> groups,
                           GroupRow* rows) {
  for (const unsigned group : groups) {
    for (std::size_t i = 0; i < GroupRow::span + block_size; ++i) {
      rows[group].places[i] =
          codes.high[start + i] == group ? codes.low[start + i] : GroupRow::elsewhere;
    }
  }
}

void mark_group_from_rows_scalar(const GroupRow* rows, std::size_t lead,
                                 std::span<const Probe> probes, unsigned group, BlockMarks& marks) {
  for (const Probe& probe : probes) {
    assert(probe.offset <= lead && lead - probe.reach() <= GroupRow::span);
    for (std::size_t lane = 0; lane < block_size; ++lane) {
      const unsigned place = rows[group ^ probe.high].places[lead - probe.reach() + lane];
      if (place != GroupRow::elsewhere) mark_place(place ^ probe.low, lane, marks);
    }
  }
}

void mark_group_scalar(Codes codes, std::size_t first, std::span<const Probe> probes,
                       unsigned group, BlockMarks& marks) {
  for (const Probe& probe : probes) {
    for (std::size_t lane = 0; lane < block_size; ++lane) {
      const unsigned code =
          codes[static_cast<std::ptrdiff_t>(first + lane - probe.offset)] ^ probe.key();
      if (code / group_size == group) mark_place(code % group_size, lane, marks);
    }
  }
}

void join_groups_scalar(std::span<const BlockMarks, groups_in_band> groups, std::uint64_t* marks) {
  for (unsigned i = 0; i < groups_in_band; ++i) {
    for (std::size_t lane = 0; lane < block_size; ++lane) {
      const std::uint64_t set = groups[i].lower[lane] | groups[i].upper[lane] << 8;
      marks[lane] |= set << (group_size * i);
    }
  }
}

}  // namespace boyi
#endif
