// A hash table of positions whose numbers are too large to pack into one word.
#pragma once

#include <algorithm>

#include "base/budget.hpp"
#include "base/numbers.hpp"

namespace boyi {

/// Maps positions of one width to values. A position that was never set has the value 0.
template <class Value>
class WideTable {
 public:
  WideTable(std::size_t width, Budget& budget)
      : width_(width), keys_(16 * width, empty, &budget), values_(16, &budget) {}

  Value get(const Word* position) const { return values_[find(position)]; }

  void set(const Word* position, Value value) {
    std::size_t slot = find(position);
    if (keys_[slot * width_] == empty) {
      if (2 * (size_ + 1) > values_.size()) {
        grow();
        slot = find(position);
      }
      std::copy_n(position, width_, &keys_[slot * width_]);
      ++size_;
    }
    values_[slot] = value;
  }

 private:
  static constexpr Word empty = -1;

  std::size_t find(const Word* position) const {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < width_; ++i) {
      hash = (hash ^ position[i]) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 32;
    }
    for (std::size_t slot = hash;; ++slot) {
      slot &= values_.size() - 1;
      const Word* key = &keys_[slot * width_];
      if (*key == empty || std::equal(key, key + width_, position)) return slot;
    }
  }

  void grow() {
    Counted<Word> keys(2 * keys_.size(), empty, keys_.get_allocator());
    Counted<Value> values(2 * values_.size(), values_.get_allocator());
    keys.swap(keys_);
    values.swap(values_);
    for (std::size_t old = 0; old < values.size(); ++old) {
      const Word* key = &keys[old * width_];
      if (*key == empty) continue;
      const std::size_t slot = find(key);
      std::copy_n(key, width_, &keys_[slot * width_]);
      values_[slot] = values[old];
    }
  }

  std::size_t width_;
  std::size_t size_ = 0;
  Counted<Word> keys_;
  Counted<Value> values_;
};

}  // namespace boyi
