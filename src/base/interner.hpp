// Numbers for rows of words, of any length: 0 for the first row met, 1 for the next, and so on.
//
// A look-up is paid in cache misses, so it is kept to two. A slot of the hash table holds the place
// of a row and a part of its hash, and the row's number and length stand just before its words.
#pragma once

#include <algorithm>
#include <optional>

#include "base/budget.hpp"
#include "base/numbers.hpp"

namespace boyi {

class Interner {
 public:
  explicit Interner(Budget& budget)
      : words_(&budget), starts_(&budget), slots_(16, vacant, &budget) {}

  Word size() const { return std::ssize(starts_); }

  /// Valid until another row is added.
  Words operator[](Word number) const {
    assert(number >= 0 && number < size());
    return row_at(starts_[number]);
  }

  std::optional<Word> find(Words row) const {
    const std::uint64_t slot = slots_[slot_of(row, hash_of(row))];
    return slot == vacant ? std::nullopt : std::optional(words_[(slot & place_mask) - header]);
  }

  /// Adds the row if it is new. If that throws, nothing has changed.
  Word number(Words row) {
    if (const std::optional<Word> known = find(row)) return *known;
    if (2 * (starts_.size() + 1) > slots_.size()) {
      slots_ = Counted<std::uint64_t>(2 * slots_.size(), vacant, slots_.get_allocator());
      for (const std::size_t start : starts_) enter(start);
    }
    starts_.reserve(slots_.size() / 2);
    const std::size_t start = words_.size() + header;
    words_.resize(start + row.size());
    words_[start - header] = size();
    words_[start - 1] = std::ssize(row);
    std::ranges::copy(row, words_.data() + start);
    starts_.push_back(start);
    enter(start);
    return size() - 1;
  }

 private:
  static constexpr std::size_t header = 2;
  static constexpr std::uint64_t vacant = 0;  // No row starts there.
  static constexpr std::uint64_t place_mask = (std::uint64_t{1} << 44) - 1;

  static std::uint64_t hash_of(Words row) {
    std::uint64_t hash = row.size();
    for (const Word n : row) hash = hash * 0x9E3779B97F4A7C15 + (n ^ n >> 32);
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
    return hash ^ hash >> 32;
  }

  Words row_at(std::size_t start) const { return Words(words_).subspan(start, words_[start - 1]); }

  /// The row's slot, or the vacant one where it belongs.
  std::size_t slot_of(Words row, std::uint64_t hash) const {
    const auto holds_other = [&](std::uint64_t slot) {
      return slot != vacant &&
             ((slot ^ hash) > place_mask || !std::ranges::equal(row_at(slot & place_mask), row));
    };
    std::size_t at = hash & (slots_.size() - 1);
    while (holds_other(slots_[at])) at = (at + 1) & (slots_.size() - 1);
    return at;
  }

  void enter(std::size_t start) {
    assert(start <= place_mask);
    const std::uint64_t hash = hash_of(row_at(start));
    slots_[slot_of(row_at(start), hash)] = (hash & ~place_mask) | start;
  }

  Counted<Word> words_;
  Counted<std::size_t> starts_;
  Counted<std::uint64_t> slots_;  // Open addressing, at most half full.
};

}  // namespace boyi
