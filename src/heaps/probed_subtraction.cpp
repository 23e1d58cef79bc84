// Grundy values of a subtraction game with a list of amounts.
#include <algorithm>
#include <bit>

#include "heaps/filler.hpp"
#include "kernels/bit_sets.hpp"

namespace boyi {
namespace {

/// Amounts of 64 or more are probes for a block of 64 heaps. Those from 8 are looked up for eight
/// heaps at a time, and the rest heap by heap.
class ProbedSubtraction final : public Filler {
 public:
  explicit ProbedSubtraction(const Workplace& place)
      : place_(place), rows_(place.budget), far_(&place.budget) {
    for (std::ptrdiff_t heap = -64; heap < 0; ++heap) rows_.set(heap, Codes::limit - 1);
  }

  bool extend(std::size_t count) override {
    ValueTable& table = place_.table;
    table.reserve(count);
    rows_.reserve(count + probe_lanes);
    for (const auto& [low, high] : feed_.upto(count, place_)) {
      for (Word amount = low; amount <= high; ++amount) {
        if (amount >= 64) {
          far_.emplace_back(amount, 0);
        } else {
          (amount >= stretch ? middle_ : near_).push_back(amount);
        }
      }
    }
    for (; coded_ < table.size(); ++coded_) remember(coded_, table[coded_]);
    while (table.size() < count && bands_ < most_bands) {
      block(std::min(probe_lanes, count - table.size()));
      coded_ = table.size();
    }
    return table.size() >= count;
  }

 private:
  static constexpr std::size_t most_bands = 63;  // The last band's codes stand for "no such heap".

  static constexpr Word stretch = 8;

  void remember(std::size_t heap, std::uint32_t value) {
    rows_.set(static_cast<std::ptrdiff_t>(heap), value);
    bands_ = std::max<std::size_t>(bands_, value / 64 + 1);
  }

  void block(std::size_t length) {
    const std::size_t first = place_.table.size();
    while (reach_ < far_.size() && far_[reach_].offset < first + probe_lanes) ++reach_;
    // A block adds at most 64 new values, so it stays within one more band.
    const std::size_t bands = bands_ + 1;
    marks_.assign(bands * probe_lanes, 0);
    for (unsigned band = 0; band < bands_; ++band) {
      mark_band(rows_.codes(), first, {far_.data(), reach_}, band, &marks_[band * probe_lanes]);
    }
    place_.budget.spend(bands * (reach_ + 64 * (near_.size() + 4)));

    // For each band, the last 64 heaps and this block's, each as the bit of its value.
    recent_.resize(bands * 128);
    if (fresh_bands_ != bands || length < probe_lanes) load_recent(first, bands);
    std::array<std::uint16_t, probe_lanes> values{};
    const std::span<const Word> near = near_;
    for (std::size_t lane = 0; lane < length; ++lane) {
      if (lane % stretch == 0 && !middle_.empty()) mark_middle(lane);
      const std::uint64_t* marks = &marks_[lane];
      std::uint64_t* here = &recent_[64 + lane];
      std::size_t band = 0;
      std::uint64_t seen = 0;
      for (;; ++band, marks += probe_lanes, here += 128) {
        seen = *marks;
        for (const Word amount : near) seen |= here[-amount];
        if (~seen != 0) break;
      }
      *here = ~seen & (seen + 1);
      values[lane] = static_cast<std::uint16_t>(64 * band + std::countr_one(seen));
      if (band == bands_) ++bands_;
    }
    place_.table.append({values.data(), length});
    rows_.set_block(first, values);
    for (auto row = recent_.begin(); row != recent_.begin() + 128 * static_cast<Word>(bands_);
         row += 128) {
      std::fill_n(std::copy_n(row + 64, 64, row), 64, 0);
    }
    fresh_bands_ = length == probe_lanes ? bands : 0;
  }

  void mark_middle(std::size_t lane) {
    for (std::size_t band = 0; band < bands_; ++band) {
      unite_rows(&recent_[band * 128 + 64 + lane], middle_, &marks_[band * probe_lanes + lane]);
    }
  }

  void load_recent(std::size_t first, std::size_t bands) {
    recent_.assign(bands * 128, 0);
    for (std::size_t back = 1; back <= std::min<std::size_t>(first, 64); ++back) {
      const std::uint32_t value = place_.table[first - back];
      recent_[value / 64 * 128 + 64 - back] = std::uint64_t{1} << (value % 64);
    }
  }

  Workplace place_;
  AmountFeed feed_;
  CodeRows rows_;
  std::vector<Word> near_;
  std::vector<Word> middle_;
  Counted<Probe> far_;
  std::vector<std::uint64_t> marks_;
  std::vector<std::uint64_t> recent_;
  std::size_t coded_ = 0;
  std::size_t reach_ = 0;
  std::size_t bands_ = 1;
  std::size_t fresh_bands_ = 0;
};

}  // namespace

std::unique_ptr<Filler> probed_subtraction(const Workplace& place) {
  return std::make_unique<ProbedSubtraction>(place);
}

}  // namespace boyi
