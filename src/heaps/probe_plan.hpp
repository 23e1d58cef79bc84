// Which splits are looked at for every heap, in the sparse-space method.
#pragma once

#include <span>
#include <vector>

#include "kernels/heap_groups.hpp"

namespace boyi {

/// Heaps are worked out in blocks. The splits of a block whose parts both precede the block before
/// it are *far*, and can be marked ahead by other threads. *Middle* splits wait for the last 64
/// heaps, and *near* ones, with a part below 64, for the last heap.
inline constexpr std::size_t far_offset = 2 * block_size;

/// Far offsets are cut into *tiles*, each as wide as one set of rows can serve.
inline std::size_t tile_start(std::size_t tile) { return far_offset + tile * GroupRow::span; }
inline std::size_t tile_of(std::size_t offset) { return (offset - far_offset) / GroupRow::span; }

/// Drops the oldest witnesses, as the values that are hard to find drift.
void forget_oldest(std::vector<Probe>& witnesses);

/// The heaps that one group of codes is probed with. An *exact* group is common and is probed with
/// every rare heap, so what is not marked is not there. Any other group is probed with witnesses:
/// heaps that a scan once found, which tend to give the same value again.
class GroupPlan {
 public:
  explicit GroupPlan(unsigned group) : group_(group) {}

  bool exact = false;

  /// The far witnesses, oldest first. Each is also in one tile, or else is loose.
  std::span<const Probe> witnesses() const { return witnesses_; }
  std::span<const Probe> in_tile(std::size_t tile) const { return tiles_[tile]; }
  std::span<const Probe> loose() const { return loose_; }

  /// Files the witnesses anew, into so many tiles. Only those that read common codes fit one.
  void set_tiles(std::size_t count);

  /// Drops the oldest witnesses, and those whose codes have changed. `set_tiles` must follow.
  void forget_some(Codes codes);

  /// Records a scan that found, in this split of `total`, a value which the probes had missed.
  void missed(std::size_t total, std::size_t part, std::size_t splits_scanned);

  /// After a block: takes on witnesses, if the scans cost much beside the probes. Middle witnesses
  /// serve the group's whole band, and near ones all bands. `heaps_in` tells how often each group
  /// has lately occurred.
  void learn(Codes codes, std::span<const std::size_t> heaps_in, std::vector<Probe>& middle,
             std::vector<Probe>& near);

 private:
  struct Miss {
    unsigned code(Codes codes) const { return codes[part] ^ codes[total - part]; }

    std::size_t total;
    std::size_t part;
  };

  static Probe witness_of(const Miss& miss, Codes codes);
  Probe best_witness(Miss miss, Codes codes, std::span<const std::size_t> heaps_in) const;
  void file(const Probe& witness);

  unsigned group_;
  std::vector<Probe> witnesses_;
  std::vector<std::vector<Probe>> tiles_;
  std::vector<Probe> loose_;
  alignas(64) std::vector<Miss> misses_;  // Apart from what other threads read.
  std::int64_t waste_ = 0;                // The time of scans, less what they are allowed.
  bool settled_ = false;                  // The last block took on no witness.
};

}  // namespace boyi
