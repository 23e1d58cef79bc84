// A set of integers that finds the next one that it lacks, however long the stretch between.
//
// It has a bit for each integer. Above those stand levels with a bit for each word below, which is
// set if that word is full. So a full stretch of 64^n integers is passed in about 2n steps.
#pragma once

#include <array>
#include <bit>

#include "base/budget.hpp"
#include "base/numbers.hpp"
#include "kernels/bit_sets.hpp"

namespace boyi {

class JumpSet {
 public:
  static constexpr std::uint64_t full = ~std::uint64_t{0};

  explicit JumpSet(Budget& budget)
      : levels_{Level(&budget), Level(&budget), Level(&budget), Level(&budget)} {}

  /// Bit i says whether n + i is a member.
  std::uint64_t word_at(Word n) const {
    const std::uint64_t bit = bit_of(n);
    return bit < size_ ? BitRow{levels_[0].data(), bit}.word(0) : 0;
  }

  /// The least integer from n on that is no member.
  Word next_missing(Word n) const {
    const std::uint64_t bit = bit_of(n);
    if (bit >= size_) return n;
    if (const std::uint64_t zeros = ~levels_[0][bit / 64] >> bit % 64; zeros != 0)
      return n + std::countr_zero(zeros);
    return origin_ + static_cast<Word>(next_zero<0>(bit));
  }

  /// If this throws, nothing has changed.
  void insert(Word n) {
    if (bit_of(n) - margin >= room_) make_room(n, n);
    std::uint64_t bit = bit_of(n);
    for (Level& level : levels_) {
      level[bit / 64] |= std::uint64_t{1} << bit % 64;
      if (level[bit / 64] != full) return;
      bit /= 64;
    }
  }

  void erase(Word member) {
    assert((word_at(member) & 1) != 0);
    std::uint64_t bit = bit_of(member);
    for (Level& level : levels_) {
      const bool was_full = level[bit / 64] == full;
      level[bit / 64] &= ~(std::uint64_t{1} << bit % 64);
      if (!was_full) return;
      bit /= 64;
    }
  }

  /// The bits from n on, for a kernel that reads so many words. They last until the set grows.
  BitRow row_at(Word n, std::size_t words) {
    make_room(n, n + 64 * static_cast<Word>(words));
    return {levels_[0].data(), bit_of(n)};
  }

 private:
  using Level = Counted<std::uint64_t>;
  /// So many bits stay empty at both ends, so that every scan stops and `word_at` needs one test.
  static constexpr std::uint64_t margin = 128;

  std::uint64_t bit_of(Word n) const { return static_cast<std::uint64_t>(n - origin_); }
  void make_room(Word low, Word high);

  template <std::size_t level>
  std::uint64_t next_zero(std::uint64_t bit) const {
    const Level& words = levels_[level];
    if (const std::uint64_t zeros = ~words[bit / 64] >> bit % 64; zeros != 0)
      return bit + std::countr_zero(zeros);
    std::uint64_t word = bit / 64 + 1;
    if constexpr (level + 1 < std::tuple_size_v<decltype(levels_)>) {
      word = next_zero<level + 1>(word);
    } else {
      while (words[word] == full) ++word;
    }
    return 64 * word + std::countr_one(words[word]);
  }

  std::array<Level, 4> levels_;
  Word origin_ = 0;         // The integer of the first bit.
  std::uint64_t size_ = 0;  // In bits. The lowest level has a word more.
  std::uint64_t room_ = 0;  // The same without the margins.
};

}  // namespace boyi
