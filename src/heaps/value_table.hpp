// A value for each of the heaps 0, 1, 2, ...: Grundy values, or one bit for "wins".
#pragma once

#include <deque>
#include <numeric>
#include <optional>
#include <span>

#include "heaps/byte_row.hpp"

namespace boyi {

/// Grundy values lie in planes, one for each of their bytes. A value that outgrows the planes adds
/// one, and nothing is copied. Bits lie in one plane, eight to a byte, the first lowest.
class ValueTable {
 public:
  ValueTable(bool bits, Budget& budget) : bits_(bits), budget_(budget) { add_plane(); }

  bool holds_bits() const { return bits_; }
  std::size_t size() const { return size_; }

  std::uint32_t operator[](std::size_t heap) const {
    if (bits_) return first_[heap / 8] >> (heap % 8) & 1;
    std::uint32_t value = first_[heap];
    for (std::size_t i = 1; i < plane_count_; ++i) {
      value |= static_cast<std::uint32_t>(planes_[i].data()[heap]) << (8 * i);
    }
    return value;
  }

  /// Makes room for `count` values in all.
  void reserve(std::size_t count);

  /// There must be room.
  void push(std::uint32_t value) {
    if (value > 0xFF) widen_for(value);
    first_[size_++] = static_cast<std::uint8_t>(value);
  }

  void append(std::span<const std::uint16_t> values) {
    if (plane_count_ == 1 &&
        std::reduce(values.begin(), values.end(), 0, std::bit_or<>()) <= 0xFF) {
      std::copy(values.begin(), values.end(), first_ + size_);
      size_ += values.size();
      return;
    }
    for (const std::uint16_t value : values) push(value);
  }

  /// Appends 64 bits, when the size is a multiple of 64. There must be room.
  void push_bits(std::uint64_t bits);

  /// The bits of 64 heaps from `first`. Those outside the table, up to 64 on either side, are 0.
  std::uint64_t bits_from(std::ptrdiff_t first) const;

  /// The first heap below `count` that has the largest value.
  std::size_t largest(std::size_t count) const;

  /// A heap in least..start-1 from which the values equal those of start..end-1.
  std::optional<std::size_t> earlier_copy(std::size_t least, std::size_t start,
                                          std::size_t end) const;

  // The planes themselves, for checkpoints.
  std::size_t plane_count() const { return plane_count_; }
  std::span<const std::uint8_t> plane(std::size_t i) const {
    return {planes_[i].data(), bytes(size_)};
  }
  /// Sizes an empty table, and returns the planes to be filled.
  std::vector<std::span<std::uint8_t>> resize(std::size_t count, std::size_t planes);

 private:
  std::size_t bytes(std::size_t count) const { return bits_ ? (count + 7) / 8 : count; }
  void add_plane();
  void widen_for(std::uint32_t value);
  std::optional<std::size_t> earlier_bits(std::size_t least, std::size_t start,
                                          std::size_t end) const;

  bool bits_;
  Budget& budget_;
  std::deque<ByteRow> planes_;
  std::uint8_t* first_ = nullptr;
  std::size_t plane_count_ = 0;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
};

}  // namespace boyi
