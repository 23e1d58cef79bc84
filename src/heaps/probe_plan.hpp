// Which splits are looked at for every heap, in the sparse-space method.
#pragma once

#include <span>
#include <vector>

#include "base/budget.hpp"
#include "kernels/heap_splits.hpp"

namespace boyi {

/// Heaps are worked out in blocks. The splits of a block whose parts both precede the block before
/// it are *far*, and can be marked ahead by other threads. *Middle* splits wait for the last 64
/// heaps, and *near* ones, with a part below 64, for the last heap.
inline constexpr std::size_t block_size = 256;
inline constexpr std::size_t far_offset = 2 * block_size;

/// The heaps that one band of codes is probed with. An *exact* band is common and is probed with
/// every rare heap, so what is not marked is not there. Any other band is probed with witnesses:
/// heaps that a scan once found, which tend to give the same value again.
class BandPlan {
 public:
  bool exact = false;

  std::span<const Probe> far() const { return far_; }
  std::span<const Probe> middle() const { return middle_; }

  /// Records a scan that found a value which the probes had missed.
  void missed(Probe witness, std::size_t splits_scanned) {
    waste_ += 128 + splits_scanned / 6;
    candidates_.push_back(witness);
  }

  /// After a block: takes on witnesses, if their scans cost much beside the probes. Near witnesses
  /// serve all bands, and go to `near`.
  void learn(std::vector<Probe>& near);

  /// Drops the oldest witnesses, as the values that are hard to find drift.
  void forget_some();

 private:
  std::vector<Probe> far_;
  std::vector<Probe> middle_;
  alignas(64) std::vector<Probe> candidates_;  // Apart from what other threads read.
  std::size_t waste_ = 0;                      // In processor cycles, roughly.
};

}  // namespace boyi
