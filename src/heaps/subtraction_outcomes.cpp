// Wins and losses of a subtraction game, at one bit a heap.
#include <algorithm>
#include <bit>

#include "heaps/filler.hpp"

namespace boyi {
namespace {

/// A heap wins if an amount leads to a heap that does not. Works on 64 heaps at a time.
class SubtractionOutcomes final : public Filler {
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

std::unique_ptr<Filler> subtraction_outcomes(const Workplace& place) {
  return std::make_unique<SubtractionOutcomes>(place);
}

}  // namespace boyi
