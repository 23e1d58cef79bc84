// The far splits of a block, marked ahead while the block before it is worked out.
//
// The first tiles hold many probes, so the heaps that they read are sorted into rows, which stay in
// the first-level cache while every group reads them. The other probes read the codes themselves.
#pragma once

#include "base/crew.hpp"
#include "heaps/probe_plan.hpp"

namespace boyi {

/// The part of `probes`, which ascend, with offsets in from..to-1.
std::span<const Probe> with_offsets(std::span<const Probe> probes, std::size_t from,
                                    std::size_t to);

class FarMarks {
 public:
  /// What a block is marked from. None of it may change before `finish`.
  struct Job {
    Codes codes{};
    std::size_t first = 0;  ///< Of the block.
    std::span<const GroupPlan> plans;
    std::span<const Probe> rare;  ///< The rare heaps that make far splits, ascending.
    unsigned top_code = 0;        ///< No heap has a greater common code.
  };

  explicit FarMarks(unsigned threads);

  /// Prepares for new plans, and returns the count of tiles that repay their rows. The plans of
  /// the jobs that follow must have so many.
  std::size_t choose_tiles(const Job& job);

  void start(const Job& job);
  void finish() { crew_.finish(); }

  /// Adds the finished marks to a word for each heap of the block. Bands are `stride` words apart.
  void add_to(std::uint64_t* marks, std::size_t stride) const;

 private:
  void take(const Job& job);
  void mark_share(unsigned share);
  GroupRow* rows_of_this_thread();
  std::span<const Probe> probes_of(unsigned group) const;

  Job job_;
  std::size_t tiles_ = 0;
  std::vector<unsigned> busy_groups_;    // Those with probes,
  std::vector<unsigned> sorted_groups_;  // and those that get rows.
  unsigned shares_ = 1;
  std::vector<BlockMarks> marks_;
  std::vector<std::vector<GroupRow>> rows_;  // For each thread, the caller first.
  std::thread::id caller_;                   // It calls `start` and `finish`.
  std::atomic<unsigned> helpers_seen_ = 0;
  Crew crew_;  // Last, so that its threads end first.
};

}  // namespace boyi
