// Numbers for rows of words, of any length: 0 for the first row met, 1 for the next, and so on.
//
// A look-up is paid in cache misses, so it is kept to one or two. A row of small numbers is packed
// into the key of its slot in the hash table, and is found without being read. For any other the
// slot holds a hash and the place of the row, whose number and length stand just before its words.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "base/budget.hpp"
#include "base/numbers.hpp"

namespace boyi {

class Interner {
 public:
  explicit Interner(Budget& budget) : words_(&budget), starts_(&budget), slots_(16, &budget) {}

  Word size() const { return std::ssize(starts_); }

  /// Valid until another row is added.
  Words operator[](Word number) const {
    assert(number >= 0 && number < size());
    return row_at(starts_[number]);
  }

  std::optional<Word> find(Words row) const {
    const Slot& slot = slots_[slot_of(row, key_of(row))];
    return slot.key == vacant ? std::nullopt : std::optional(number_in(slot));
  }

  /// Adds the row if it is new. If that throws, nothing has changed.
  Word number(Words row) {
    const std::uint64_t key = key_of(row);
    const Slot& slot = slots_[slot_of(row, key)];
    return slot.key == vacant ? add(row, key) : number_in(slot);
  }

 private:
  static constexpr std::size_t header = 2;
  static constexpr std::uint64_t vacant = 0;
  static constexpr std::uint64_t hashed = std::uint64_t{1} << 63;
  // Below that flag, a packed key has the numbers, and then their count plus one.
  static constexpr std::size_t count_bits = 6;
  static constexpr std::size_t number_bits = 63 - count_bits;

  struct Slot {
    std::uint64_t key = vacant;
    Word found = 0;  // The number of a packed row, or the place of a hashed one.
  };

  static std::uint64_t key_of(Words row) {
    const std::size_t each = number_bits / std::max<std::size_t>(row.size(), 1);
    std::uint64_t packed = 0;
    std::uint64_t all = 0;
    for (const Word n : row) {
      packed = packed << each | static_cast<std::uint64_t>(n);
      all |= static_cast<std::uint64_t>(n);
    }
    if (each > 0 && all >> each == 0) return packed << count_bits | (row.size() + 1);
    std::uint64_t hash = row.size();
    for (const Word n : row) hash = hash * 0x9E3779B97F4A7C15 + (n ^ n >> 32);
    return hash | hashed;
  }

  Words row_at(Word start) const { return Words(words_).subspan(start, words_[start - 1]); }
  Word number_in(const Slot& slot) const {
    return slot.key < hashed ? slot.found : words_[slot.found - header];
  }

  /// The first slot from the key's own that is vacant or passes the test.
  template <class Test>
  std::size_t probe(std::uint64_t key, const Test& test) const {
    key = (key ^ key >> 32) * 0xD6E8FEB86659FD93;
    key = (key ^ key >> 32) * 0xD6E8FEB86659FD93;
    std::size_t at = key >> std::countl_zero(std::uint64_t{slots_.size() - 1});
    while (slots_[at].key != vacant && !test(slots_[at])) at = (at + 1) & (slots_.size() - 1);
    return at;
  }

  /// The row's slot, or a vacant one.
  std::size_t slot_of(Words row, std::uint64_t key) const {
    return probe(key, [&](const Slot& slot) {
      return slot.key == key && (key < hashed || std::ranges::equal(row_at(slot.found), row));
    });
  }

  void enter(const Slot& slot) {
    slots_[probe(slot.key, [](const Slot& /*other*/) { return false; })] = slot;
  }

  Word add(Words row, std::uint64_t key) {
    if (starts_.size() >= slots_.size() / 4 * 3) {
      Counted<Slot> old(2 * slots_.size(), slots_.get_allocator());
      old.swap(slots_);
      for (const Slot& slot : old) {
        if (slot.key != vacant) enter(slot);
      }
    }
    starts_.reserve(slots_.size() / 4 * 3);
    const auto start = static_cast<Word>(words_.size() + header);
    words_.resize(start + row.size());
    words_[start - header] = size();
    words_[start - 1] = std::ssize(row);
    std::ranges::copy(row, words_.data() + start);
    enter({key, key < hashed ? size() : start});
    starts_.push_back(start);
    return size() - 1;
  }

  Counted<Word> words_;
  Counted<Word> starts_;
  Counted<Slot> slots_;  // Open addressing, at most three quarters full.
};

}  // namespace boyi
