// A long row of bytes that grows in place.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/budget.hpp"
#include "base/phrase.hpp"

namespace boyi {

/// Unlike a vector it grows by `realloc`, which moves pages instead of copying them, so a table
/// never needs twice its size. New bytes are 0, and `margin` bytes before the first are usable.
class ByteRow {
 public:
  static constexpr std::size_t margin = 64;

  explicit ByteRow(Budget& budget) : budget_(budget) { reserve(0); }
  ByteRow(const ByteRow&) = delete;
  ByteRow& operator=(const ByteRow&) = delete;
  ~ByteRow() {
    std::free(memory_);
    budget_.refund(capacity_);
  }

  std::uint8_t* data() { return memory_ + margin; }
  const std::uint8_t* data() const { return memory_ + margin; }

  void reserve(std::size_t size) {
    if (margin + size <= capacity_) return;
    const std::size_t capacity = margin + size + size / 64 + 256;
    budget_.charge(capacity - capacity_);
    void* memory = std::realloc(memory_, capacity);
    if (memory == nullptr) {
      budget_.refund(capacity - capacity_);
      // The table is as whole as at any other limit, so it can be saved and reported.
      throw LimitError(phrase("out of memory"), LimitError::Cause::memory);
    }
    memory_ = static_cast<std::uint8_t*>(memory);
    std::memset(memory_ + capacity_, 0, capacity - capacity_);
    capacity_ = capacity;
  }

 private:
  Budget& budget_;
  std::uint8_t* memory_ = nullptr;
  std::size_t capacity_ = 0;
};

}  // namespace boyi
