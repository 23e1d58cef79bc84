#include "heaps/far_marks.hpp"

#include <algorithm>
#include <cassert>

#include "heaps/value_classes.hpp"

namespace boyi {
namespace {

/// With fewer probes, a thread costs more in sorting rows and moving marks than it saves.
constexpr std::size_t probes_worth_a_share = 384;
/// With several shares each, the threads finish together. But every share sorts the rows again.
constexpr unsigned shares_per_thread = 2;
constexpr unsigned most_threads = 16;

// What a tile costs, as a count of the probes that must read it to make up for that.
constexpr std::ptrdiff_t probes_worth_a_row = 16;
constexpr std::ptrdiff_t probes_worth_a_call = 4;

}  // namespace

std::span<const Probe> with_offsets(std::span<const Probe> probes, std::size_t from,
                                    std::size_t to) {
  const auto place = [&](std::size_t offset) {
    return std::partition_point(probes.begin(), probes.end(),
                                [&](const Probe& probe) { return probe.offset < offset; });
  };
  return {place(from), place(to)};
}

FarMarks::FarMarks(unsigned threads)
    : rows_(std::min(threads, most_threads)),
      crew_(static_cast<unsigned>(rows_.size()), [this](unsigned share) { mark_share(share); }) {}

// Rows that changed hands would have to move between the caches of two cores.
GroupRow* FarMarks::rows_of_this_thread() {
  if (std::this_thread::get_id() == caller_) return rows_[0].data();
  thread_local const unsigned helper = ++helpers_seen_;  // A helper serves one crew all its life.
  return rows_[helper].data();
}

std::span<const Probe> FarMarks::probes_of(unsigned group) const {
  const GroupPlan& plan = job_.plans[group];
  return plan.exact ? job_.rare : plan.witnesses();
}

void FarMarks::take(const Job& job) {
  job_ = job;
  busy_groups_.clear();
  sorted_groups_.clear();
  for (unsigned group = 0; group < job.plans.size(); ++group) {
    if (!probes_of(group).empty()) busy_groups_.push_back(group);
    const unsigned code = group * group_size;
    if (ValueClasses::is_common(code) && code <= job.top_code) sorted_groups_.push_back(group);
  }
}

std::size_t FarMarks::choose_tiles(const Job& job) {
  take(job);
  marks_.assign(job.plans.size(), {});
  for (std::vector<GroupRow>& rows : rows_) rows.assign(job.plans.size(), {});

  // A tile's rows must not begin before heap 0.
  std::vector<std::ptrdiff_t> probes_in(tile_of(job.first));
  for (const unsigned group : busy_groups_) {
    for (const Probe& probe : probes_of(group)) {
      if (tile_of(probe.reach()) < probes_in.size()) ++probes_in[tile_of(probe.reach())];
    }
  }
  const std::ptrdiff_t cost = probes_worth_a_row * std::ssize(sorted_groups_) +
                              probes_worth_a_call * std::ssize(busy_groups_);
  tiles_ = 0;
  std::ptrdiff_t gain = 0;  // Of the tiles that are not yet taken.
  for (std::size_t tile = 0; tile < probes_in.size(); ++tile) {
    gain += probes_in[tile] - cost;
    if (gain <= 0) continue;
    gain = 0;
    tiles_ = tile + 1;
  }
  return tiles_;
}

void FarMarks::start(const Job& job) {
  assert(job.plans.size() == marks_.size() && tile_start(tiles_) <= job.first);
  take(job);
  std::size_t probes = 0;
  for (const unsigned group : busy_groups_) probes += probes_of(group).size();
  const std::size_t worthwhile = probes / probes_worth_a_share;
  const std::size_t most = rows_.size() == 1 ? 1 : shares_per_thread * rows_.size();
  shares_ = static_cast<unsigned>(std::clamp<std::size_t>(worthwhile, 1, most));
  caller_ = std::this_thread::get_id();
  if (worthwhile == 0) return mark_share(0);
  crew_.start(shares_);
}

// Runs on any thread. The groups are dealt out to the shares in turn.
void FarMarks::mark_share(unsigned share) {
  const auto each_group = [&](const auto& work) {
    for (std::size_t i = share; i < busy_groups_.size(); i += shares_) {
      const unsigned group = busy_groups_[i];
      work(group, job_.plans[group], marks_[group]);
    }
  };
  const std::span<const Probe> loose_rare = with_offsets(job_.rare, tile_start(tiles_), job_.first);
  each_group([&](unsigned group, const GroupPlan& plan, BlockMarks& marks) {
    marks = {};
    mark_group(job_.codes, job_.first, plan.exact ? loose_rare : plan.loose(), group, marks);
  });
  GroupRow* const rows = rows_of_this_thread();
  for (std::size_t tile = 0; tile < tiles_; ++tile) {
    const std::size_t lead = tile_start(tile + 1);
    const std::span<const Probe> rare = with_offsets(job_.rare, tile_start(tile), lead);
    sort_into_rows(job_.codes, job_.first - lead, sorted_groups_, rows);
    each_group([&](unsigned group, const GroupPlan& plan, BlockMarks& marks) {
      mark_group_from_rows(rows, lead, plan.exact ? rare : plan.in_tile(tile), group, marks);
    });
  }
}

void FarMarks::add_to(std::uint64_t* marks, std::size_t stride) const {
  std::size_t next_band = 0;
  for (const unsigned group : busy_groups_) {
    const std::size_t band = group / groups_in_band;
    if (band < next_band) continue;
    join_groups(std::span(marks_).subspan(band * groups_in_band).first<groups_in_band>(),
                marks + band * stride);
    next_band = band + 1;
  }
}

}  // namespace boyi
