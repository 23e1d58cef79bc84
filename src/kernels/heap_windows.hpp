// The inner loops of the window method (heaps/window_run.hpp). A row holds one byte for each heap,
// its index, and the index of a split is the XOR of those of its parts.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace boyi {

/// From heap n, a probe sees the index of heap n − offset, XOR a key.
struct IndexProbe {
  IndexProbe(std::size_t distance, unsigned key)
      : offset(static_cast<std::uint32_t>(distance)), keys(key * 0x0101'0101U) {}

  std::uint8_t key() const { return static_cast<std::uint8_t>(keys); }

  std::uint32_t offset;
  std::uint32_t keys;  ///< The key four times, as words are the cheapest to spread over a vector.
};

inline constexpr unsigned index_count = 256;
/// One pass over a list of probes looks for a group of so many indexes, in so many heaps.
inline constexpr unsigned index_group = 16;
inline constexpr std::size_t window_lanes = 64;

/// The probes of `guess_indexes`, sorted by how many heaps can use them at once.
struct GuessPlan {
  static constexpr std::size_t middle_lanes = 16;
  using NearMarks = std::array<std::uint64_t, index_count>;

  /// The indexes of the first `groups` groups are found quickly. No offset may be 0.
  GuessPlan(std::vector<IndexProbe> all, unsigned groups);

  unsigned groups() const { return static_cast<unsigned>(middle.size()); }

  std::vector<IndexProbe> probes;
  /// Those whose offset is at least `window_lanes`.
  std::vector<IndexProbe> far;
  /// Of the rest, from `middle_lanes` on: a list for each group, whose keys bring that group to 0.
  std::vector<std::vector<IndexProbe>> middle;
  /// The smaller offsets, descending.
  std::vector<std::size_t> near;
  /// For each 64 indexes, and in it for each of `near`: the set that its probes make of an index.
  std::vector<NearMarks> near_marks;
};

/// Sets each of row[0..count-1] in turn to the least index that no probe sees, or to the last index
/// if there is none. `count` is a multiple of `window_lanes`. Returns how many were not quick.
std::size_t guess_indexes(const GuessPlan& plan, std::uint8_t* row, std::size_t count);
std::size_t guess_indexes_scalar(const GuessPlan& plan, std::uint8_t* row, std::size_t count);

using Gaps = std::array<std::uint16_t, window_lanes>;

/// Sets bit b of gaps[j] if first + b < needs[j] and no probe from row[j] sees b. Returns the set
/// of lanes that have a gap; the other entries of `gaps` mean nothing.
std::uint64_t find_gaps(const std::uint8_t* row, const std::uint8_t* needs, unsigned first,
                        std::span<const IndexProbe> probes, Gaps& gaps);
std::uint64_t find_gaps_scalar(const std::uint8_t* row, const std::uint8_t* needs, unsigned first,
                               std::span<const IndexProbe> probes, Gaps& gaps);

/// The least i in from..to-1 with left[−i] ^ right[−i] == index, else `to`.
std::size_t find_pair(const std::uint8_t* left, const std::uint8_t* right, unsigned index,
                      std::size_t from, std::size_t to);
std::size_t find_pair_scalar(const std::uint8_t* left, const std::uint8_t* right, unsigned index,
                             std::size_t from, std::size_t to);

}  // namespace boyi
