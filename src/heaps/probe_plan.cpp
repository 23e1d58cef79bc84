#include "heaps/probe_plan.hpp"

#include <algorithm>
#include <utility>

#include "heaps/value_classes.hpp"

namespace boyi {
namespace {

// Times are counted in splits scanned.
constexpr std::int64_t time_to_start_scan = 1500;
constexpr std::int64_t time_of_probe =
    block_size / 4;  // For a block. A loose one takes twice that.

/// Misses fall steeply with the count of probes, so the best balance has few of them.
constexpr std::int64_t probe_time_per_scan_time = 4;
/// One long scan is no reason to learn: the time that so many blocks left unused makes up for it.
constexpr std::int64_t blocks_of_credit = 16;

/// At a tuning, one witness in so many is dropped.
constexpr std::ptrdiff_t witnesses_per_forgotten = 12;
/// A miss adds no witness if one of so many new ones would have found it.
constexpr std::size_t new_witnesses_checked = 64;
/// The choice of a witness looks so many splits beyond the one that the scan found.
constexpr std::size_t splits_to_choose_from = 16'384;

void add_once(const Probe& witness, std::vector<Probe>& list) {
  const auto same = [&](const Probe& probe) { return probe.offset == witness.offset; };
  if (std::none_of(list.begin(), list.end(), same)) list.push_back(witness);
}

}  // namespace

void forget_oldest(std::vector<Probe>& witnesses) {
  witnesses.erase(witnesses.begin(),
                  witnesses.begin() + std::ssize(witnesses) / witnesses_per_forgotten);
}

void GroupPlan::set_tiles(std::size_t count) {
  tiles_.resize(count);
  for (std::vector<Probe>& tile : tiles_) tile.clear();
  loose_.clear();
  for (const Probe& witness : witnesses_) file(witness);
}

void GroupPlan::file(const Probe& witness) {
  const std::size_t tile = tile_of(witness.reach());
  const bool reads_common = ValueClasses::is_common(witness.key() ^ group_ * group_size);
  (reads_common && tile < tiles_.size() ? tiles_[tile] : loose_).push_back(witness);
}

void GroupPlan::forget_some(Codes codes) {
  forget_oldest(witnesses_);
  std::erase_if(witnesses_,
                [&](const Probe& probe) { return codes[probe.reach()] != probe.key(); });
}

void GroupPlan::missed(std::size_t total, std::size_t part, std::size_t splits_scanned) {
  waste_ += time_to_start_scan + static_cast<std::int64_t>(splits_scanned);
  misses_.push_back({total, part});
}

// Of a common and a rare part, the rare one gives the value again far more often.
Probe GroupPlan::witness_of(const Miss& miss, Codes codes) {
  const std::size_t other = miss.total - miss.part;
  const bool take_other =
      ValueClasses::is_common(codes[miss.part]) && !ValueClasses::is_common(codes[other]);
  const std::size_t heap = take_other ? other : miss.part;
  return {heap, codes[heap]};
}

// A witness marks the group whenever it reads a heap of one other group, so that should be
// frequent.
Probe GroupPlan::best_witness(Miss miss, Codes codes, std::span<const std::size_t> heaps_in) const {
  const auto hits = [&](const Probe& witness) { return heaps_in[witness.high ^ group_]; };
  WantedCodes wanted;
  wanted.add(miss.code(codes));
  const std::size_t end = std::min(miss.total / 2, miss.part + splits_to_choose_from);
  Probe best = witness_of(miss, codes);
  while (miss.part < end) {
    const Probe witness = witness_of(miss, codes);
    if (hits(witness) > hits(best)) best = witness;
    miss.part = find_split(codes, miss.total, wanted, miss.part + 1, end);
  }
  return best;
}

void GroupPlan::learn(Codes codes, std::span<const std::size_t> heaps_in,
                      std::vector<Probe>& middle, std::vector<Probe>& near) {
  const std::int64_t probes = std::ssize(witnesses_) + std::ssize(loose_) + std::ssize(middle);
  const std::int64_t allowed = probes * time_of_probe / probe_time_per_scan_time;
  waste_ = std::max(waste_ - allowed, -blocks_of_credit * allowed);
  // While every block brings new witnesses, to choose them costs more than it saves.
  const bool choose = std::exchange(settled_, waste_ <= 0);
  if (settled_) return misses_.clear();

  const std::size_t old_count = witnesses_.size();
  for (const Miss& miss : misses_) {
    const auto finds_it = [&, code = miss.code(codes)](const Probe& probe) {
      return probe.offset < miss.total && (codes[miss.total - probe.reach()] ^ probe.key()) == code;
    };
    const std::span<const Probe> latest =
        witnesses().last(std::min(witnesses_.size() - old_count, new_witnesses_checked));
    if (std::any_of(latest.begin(), latest.end(), finds_it)) continue;
    const Probe witness = choose && miss.part >= far_offset ? best_witness(miss, codes, heaps_in)
                                                            : witness_of(miss, codes);
    if (witness.offset >= far_offset) {
      witnesses_.push_back(witness);
      file(witness);
    } else {
      add_once(witness, witness.offset >= probe_lanes ? middle : near);
    }
  }
  misses_.clear();
  waste_ = 0;
}

}  // namespace boyi
