// The two inner loops of one-heap games: the options of 64 consecutive heaps at once, and the
// search for one split with any of some given values.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>

namespace boyi {

/// A 12-bit code for each heap, as two rows of bytes: its low four bits, and the other eight.
/// In this form a byte shuffle turns 64 codes into 64 sets.
struct Codes {
  static constexpr unsigned limit = 1 << 12;

  const std::uint8_t* low;
  const std::uint8_t* high;

  unsigned operator[](std::ptrdiff_t heap) const { return low[heap] | high[heap] << 4; }
};

/// From heap n, a probe sees the code of heap n − offset, XOR a key.
struct Probe {
  Probe(std::size_t distance, unsigned key)
      : offset(distance & 0xFFFF'FFFF'FFFF),
        low(static_cast<std::uint8_t>(key & 15)),
        high(static_cast<std::uint8_t>(key >> 4)) {}

  unsigned key() const { return low | high << 4; }
  /// The offset as an index, which has 32 bits on some machines.
  std::size_t reach() const { return static_cast<std::size_t>(offset); }

  std::uint64_t offset : 48;
  std::uint8_t low;
  std::uint8_t high;
};

inline constexpr std::size_t probe_lanes = 64;

/// For each lane j, sets bit b of marks[j] if a probe from heap first + j sees 64·band + b.
void mark_band(Codes codes, std::size_t first, std::span<const Probe> probes, unsigned band,
               std::uint64_t* marks);
void mark_band_scalar(Codes codes, std::size_t first, std::span<const Probe> probes, unsigned band,
                      std::uint64_t* marks);

/// Up to eight codes that a search wants. Each has a bit, which is set in a table for each of its
/// three hexadecimal digits, so three byte shuffles test a vector of codes against them all.
class WantedCodes {
 public:
  bool empty() const { return left_ == 0; }
  bool is_single() const { return left_ != 0 && (left_ & (left_ - 1)) == 0; }
  /// Removing a code makes no room.
  bool full() const { return added_ == codes_.size(); }
  /// The first to be added of those that are left.
  unsigned front() const { return codes_[std::countr_zero(left_)]; }
  bool contains(unsigned code) const { return bit_of(code) != 0; }
  const std::uint8_t* table(unsigned digit) const { return tables_[digit].data(); }

  void add(unsigned code) {
    assert(!full() && !contains(code));
    codes_[added_] = code;
    flip(code, 1U << added_++);
  }
  void remove(unsigned code) { flip(code, bit_of(code)); }

 private:
  unsigned bit_of(unsigned code) const {
    return tables_[0][code & 15] & tables_[1][code >> 4 & 15] & tables_[2][code >> 8];
  }
  void flip(unsigned code, unsigned bit) {
    left_ ^= bit;
    for (unsigned digit = 0; digit < tables_.size(); ++digit)
      tables_[digit][code >> 4 * digit & 15] ^= static_cast<std::uint8_t>(bit);
  }

  alignas(16) std::array<std::array<std::uint8_t, 16>, 3> tables_{};
  std::array<unsigned, 8> codes_{};
  unsigned added_ = 0;
  unsigned left_ = 0;
};

/// The least i in from..to-1 for which codes[i] ^ codes[total − i] is wanted, else `to`.
/// Requires from ≤ to.
std::size_t find_split(Codes codes, std::size_t total, const WantedCodes& wanted, std::size_t from,
                       std::size_t to);
std::size_t find_split_scalar(Codes codes, std::size_t total, const WantedCodes& wanted,
                              std::size_t from, std::size_t to);

}  // namespace boyi
