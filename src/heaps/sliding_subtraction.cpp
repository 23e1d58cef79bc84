// Grundy values of a subtraction game with long ranges of amounts, or with large values.
#include <algorithm>
#include <bit>

#include "heaps/filler.hpp"

namespace boyi {
namespace {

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
class SlidingSubtraction final : public Filler {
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
      if (std::uint64_t{table.size()} >> 32 != 0 && options_.mex() >= 0xFFFF'FF00) return false;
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

}  // namespace

std::unique_ptr<Filler> sliding_subtraction(const Workplace& place) {
  return std::make_unique<SlidingSubtraction>(place);
}

}  // namespace boyi
