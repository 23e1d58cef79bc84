#include "heaps/probe_plan.hpp"

#include <algorithm>

namespace boyi {

void BandPlan::learn(std::vector<Probe>& near) {
  constexpr std::size_t cycles_per_probe = 5 * block_size / probe_lanes;
  // Misses fall exponentially with the count of probes, so the best balance has few of them.
  constexpr std::size_t probe_cost_per_waste = 4;
  const std::size_t probes = far_.size() + middle_.size();
  if (waste_ * probe_cost_per_waste > probes * cycles_per_probe) {
    const auto by_offset = [](const Probe& a, const Probe& b) { return a.offset < b.offset; };
    const auto same = [](const Probe& a, const Probe& b) { return a.offset == b.offset; };
    candidates_.erase(candidates_.begin() + static_cast<std::ptrdiff_t>(
                                                std::min(candidates_.size(), 16 + probes / 2)),
                      candidates_.end());
    // A witness that is a probe already would seldom have been missed, so that is not checked.
    std::sort(candidates_.begin(), candidates_.end(), by_offset);
    candidates_.erase(std::unique(candidates_.begin(), candidates_.end(), same), candidates_.end());
    for (const Probe& witness : candidates_) {
      const auto known = [&](const Probe& probe) { return same(probe, witness); };
      if (witness.offset >= probe_lanes) {
        (witness.offset < far_offset ? middle_ : far_).push_back(witness);
      } else if (std::none_of(near.begin(), near.end(), known)) {
        near.push_back(witness);
      }
    }
  }
  candidates_.clear();
  waste_ = 0;
}

void BandPlan::forget_some() {
  for (std::vector<Probe>* list : {&far_, &middle_}) {
    list->erase(list->begin(), list->begin() + std::ssize(*list) / 8);
  }
}

}  // namespace boyi
