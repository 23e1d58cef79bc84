// The options of a whole block of heaps, for one group of 16 codes at a time.
//
// Where many probes read the same stretch of heaps, it pays to sort that stretch into a row for
// each group. A probe then reads just the row that its key turns into the group in hand, and two
// byte shuffles make sets of it.
#pragma once

#include <array>

#include "kernels/heap_splits.hpp"

namespace boyi {

inline constexpr std::size_t block_size = 512;
inline constexpr unsigned group_size = 16;
inline constexpr unsigned groups_in_band = 64 / group_size;

/// For each heap of a block, a set of the codes of one group: the lower eight and the upper eight.
struct alignas(64) BlockMarks {
  bool operator==(const BlockMarks&) const = default;

  std::array<std::uint8_t, block_size> lower{};
  std::array<std::uint8_t, block_size> upper{};
};

/// For a stretch of heaps, the low four bits of each code that lies in one group, else `elsewhere`.
struct alignas(64) GroupRow {
  /// The widest span of offsets that one row serves.
  static constexpr std::size_t span = 2048;
  static constexpr std::uint8_t elsewhere = 0x80;

  GroupRow() { places.fill(elsewhere); }
  bool operator==(const GroupRow&) const = default;

  /// With an odd count of cache lines, the rows of an array spread evenly over the cache.
  std::array<std::uint8_t, span + block_size + 64> places;
};

/// Fills rows[g], for each g of `groups`, from the span + block_size heaps that begin at `start`.
void sort_into_rows(Codes codes, std::size_t start, std::span<const unsigned> groups,
                    GroupRow* rows);
void sort_into_rows_scalar(Codes codes, std::size_t start, std::span<const unsigned> groups,
                           GroupRow* rows);

/// Marks the codes of `group` that the probes see in rows which begin `lead` heaps before the
/// block. Offsets must lie in lead − span..lead.
void mark_group_from_rows(const GroupRow* rows, std::size_t lead, std::span<const Probe> probes,
                          unsigned group, BlockMarks& marks);
void mark_group_from_rows_scalar(const GroupRow* rows, std::size_t lead,
                                 std::span<const Probe> probes, unsigned group, BlockMarks& marks);

/// Marks the codes of `group` that the probes see from the block that begins at `first`.
void mark_group(Codes codes, std::size_t first, std::span<const Probe> probes, unsigned group,
                BlockMarks& marks);
void mark_group_scalar(Codes codes, std::size_t first, std::span<const Probe> probes,
                       unsigned group, BlockMarks& marks);

/// Adds the marks of a band's groups to a word for each heap of the block.
void join_groups(std::span<const BlockMarks, groups_in_band> groups, std::uint64_t* marks);
void join_groups_scalar(std::span<const BlockMarks, groups_in_band> groups, std::uint64_t* marks);

}  // namespace boyi
