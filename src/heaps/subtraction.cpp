// Three ways to fill the table of a subtraction game.
#include <algorithm>
#include <bit>
#include <utility>

#include "heaps/method.hpp"
#include "kernels/bit_sets.hpp"

namespace boyi {
namespace {

/// Hands out a game's amounts as the heaps come to need them.
class AmountFeed {
 public:
  /// Those up to `top` that were not yet handed out. A long range comes in pieces.
  std::vector<std::pair<Word, Word>> upto(std::size_t top, const Workplace& place) {
    if (static_cast<Word>(top) < next_) return {};
    const Word last = 2 * static_cast<Word>(top);
    return place.rules.amounts(std::exchange(next_, last + 1), last, place.budget);
  }

 private:
  Word next_ = 1;
};

/// Amounts of 64 or more are probes for a block of 64 heaps. Those from 8 are looked up for eight
/// heaps at a time, and the rest heap by heap.
class ProbedSubtraction final : public Method {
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
    for (std::size_t lane = 0; lane < length; ++lane) {
      if (lane % stretch == 0 && !middle_.empty()) mark_middle(lane);
      std::size_t band = 0;
      std::uint64_t seen = 0;
      for (;; ++band) {
        seen = marks_[band * probe_lanes + lane];
        const std::uint64_t* here = &recent_[band * 128 + 64 + lane];
        for (const Word amount : near_) seen |= here[-amount];
        if (~seen != 0) break;
      }
      recent_[band * 128 + 64 + lane] = ~seen & (seen + 1);
      const auto value = static_cast<std::uint32_t>(64 * band + std::countr_one(seen));
      place_.table.push(value);
      remember(first + lane, value);
    }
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

/// A multiset of values that finds its least missing one in a few steps.
class MexCounts {
 public:
  explicit MexCounts(Budget& budget) : counts_(&budget) {}

  void add(std::uint32_t value) {
    if (value + 1 >= counts_.size()) grow(2 * std::size_t{value} + 2);
    if (counts_[value]++ > 0) return;
    std::size_t at = value;
    for (auto& level : full_) {
      level[at / 64] |= std::uint64_t{1} << (at % 64);
      if (~level[at / 64] != 0) break;
      at /= 64;
    }
  }

  void remove(std::uint32_t value) {
    if (--counts_[value] > 0) return;
    std::size_t at = value;
    for (auto& level : full_) {
      level[at / 64] &= ~(std::uint64_t{1} << (at % 64));
      at /= 64;
    }
  }

  std::uint32_t mex() const {
    std::size_t at = 0;
    for (auto level = full_.rbegin(); level != full_.rend(); ++level) {
      at = 64 * at + std::countr_one((*level)[at]);
    }
    return static_cast<std::uint32_t>(at);
  }

 private:
  void grow(std::size_t size) {
    counts_.resize(size);
    for (auto& level : full_) level.resize((size /= 64) + 1);
  }

  Counted<std::uint64_t> counts_;
  // A bit for each value that is present, then for each full word of the level below.
  std::vector<std::vector<std::uint64_t>> full_{6, std::vector<std::uint64_t>(1)};
};

/// From one heap to the next, each range of amounts gains one option and loses one.
class SlidingSubtraction final : public Method {
 public:
  explicit SlidingSubtraction(const Workplace& place) : place_(place), options_(place.budget) {}

  bool extend(std::size_t count) override {
    ValueTable& table = place_.table;
    table.reserve(count);
    for (const auto& [low, high] : feed_.upto(count, place_)) {
      ranges_.emplace_back(low, high);
      const Word last = static_cast<Word>(table.size()) - 1;
      for (Word n = std::max<Word>(last - high, 0); n <= last - low; ++n) options_.add(table[n]);
    }
    while (table.size() < count) {
      if (table.size() >> 32 != 0 && options_.mex() >= 0xFFFF'FF00) return false;
      const auto heap = static_cast<Word>(table.size());
      for (const auto& [low, high] : ranges_) {
        if (low > heap) break;
        options_.add(table[heap - low]);
        if (heap > high) options_.remove(table[heap - high - 1]);
      }
      table.push(options_.mex());
      place_.budget.spend(8 * ranges_.size());
    }
    return true;
  }

 private:
  Workplace place_;
  AmountFeed feed_;
  std::vector<std::pair<Word, Word>> ranges_;
  MexCounts options_;
};

/// A heap wins if an amount leads to a heap that does not. Works on 64 heaps at a time.
class SubtractionOutcomes final : public Method {
 public:
  explicit SubtractionOutcomes(const Workplace& place) : place_(place) {}

  bool extend(std::size_t count) override {
    place_.table.reserve(count + 64);
    for (auto [low, high] : feed_.upto(count + 64, place_)) {
      for (; low <= high && low < 64; ++low) near_ |= std::uint64_t{1} << low;
      if (high - low >= 64) {
        long_.push_back({low, high, last_win(low, high)});
      } else {
        for (; low <= high; ++low) far_.push_back(low);
      }
    }
    while (place_.table.size() < count) block(static_cast<Word>(place_.table.size()));
    return true;
  }

 private:
  struct LongRange {
    Word low;
    Word high;
    Word wins_upto;  // Every heap from the block's first to this one wins by the range.
  };

  /// A bit for each of the 64 heaps from `first` that exists and loses. They precede the block.
  std::uint64_t losses(Word first) const {
    if (first <= -64) return 0;
    return ~place_.table.bits_from(first) & ~std::uint64_t{0} << std::max<Word>(-first, 0);
  }

  Word last_win(Word low, Word high) const {
    Word heap = static_cast<Word>(place_.table.size()) - low - 1;
    while (heap >= 0 && place_.table[heap] != 0) --heap;
    return heap < 0 ? -1 : heap + high;
  }

  void block(Word first) {
    std::uint64_t wins = 0;
    for (const Word amount : far_) {
      if (amount >= first + 64) break;
      wins |= losses(first - amount);
    }
    for (LongRange& range : long_) {
      if (range.wins_upto >= first) {
        wins |= ~std::uint64_t{0} >> std::max<Word>(63 - (range.wins_upto - first), 0);
      }
      if (const std::uint64_t fresh = losses(first - range.low); fresh != 0) {
        wins |= fresh | (0 - fresh);
        range.wins_upto = first - range.low + 63 - std::countl_zero(fresh) + range.high;
      }
    }
    for (std::uint64_t lost = losses(first - 64); lost != 0; lost &= lost - 1) {
      wins |= near_ >> 1 >> (63 - std::countr_zero(lost));
    }
    for (std::uint64_t open = ~wins; open != 0; open &= (open - 1) & ~wins) {
      wins |= near_ << std::countr_zero(open);
    }
    place_.table.push_bits(wins);
    place_.budget.spend(64 + far_.size() + long_.size());
  }

  Workplace place_;
  AmountFeed feed_;
  std::uint64_t near_ = 0;
  std::vector<Word> far_;
  std::vector<LongRange> long_;
};

}  // namespace

std::unique_ptr<Method> probed_subtraction(const Workplace& place) {
  return std::make_unique<ProbedSubtraction>(place);
}

std::unique_ptr<Method> sliding_subtraction(const Workplace& place) {
  return std::make_unique<SlidingSubtraction>(place);
}

std::unique_ptr<Method> subtraction_outcomes(const Workplace& place) {
  return std::make_unique<SubtractionOutcomes>(place);
}

}  // namespace boyi
