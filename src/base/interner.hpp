// Numbers for rows of words, of any length: 0 for the first row met, 1 for the next, and so on.
#pragma once

#include <algorithm>
#include <optional>

#include "base/budget.hpp"
#include "base/numbers.hpp"

namespace boyi {

class Interner {
 public:
  explicit Interner(Budget& budget)
      : words_(&budget), starts_(1, 0, &budget), slots_(16, none, &budget) {}

  Word size() const { return std::ssize(starts_) - 1; }

  /// Valid until another row is added.
  Words operator[](Word number) const {
    assert(number >= 0 && number < size());
    return Words(words_).subspan(starts_[number], starts_[number + 1] - starts_[number]);
  }

  std::optional<Word> find(Words row) const {
    const Word number = slots_[slot_of(row)];
    return number == none ? std::nullopt : std::optional(number);
  }

  /// Adds the row if it is new. If that throws, nothing has changed.
  Word number(Words row) {
    if (const std::optional<Word> known = find(row)) return *known;
    if (2 * starts_.size() > slots_.size()) {
      slots_ = Counted<Word>(2 * slots_.size(), none, slots_.get_allocator());
      for (Word old = 0; old < size(); ++old) slots_[slot_of((*this)[old])] = old;
    }
    starts_.reserve(slots_.size() / 2 + 1);
    words_.insert(words_.end(), row.begin(), row.end());
    starts_.push_back(words_.size());
    return slots_[slot_of(row)] = size() - 1;
  }

 private:
  static constexpr Word none = -1;

  std::size_t slot_of(Words row) const {
    std::uint64_t hash = row.size();
    for (const Word n : row) {
      hash = (hash ^ n) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 32;
    }
    std::size_t slot = hash & (slots_.size() - 1);
    while (slots_[slot] != none && !std::ranges::equal((*this)[slots_[slot]], row))
      slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  Counted<Word> words_;
  Counted<std::size_t> starts_;
  Counted<Word> slots_;  // Open addressing, at most half full.
};

}  // namespace boyi
