// The two inner loops of one-heap games: the options of 64 consecutive heaps at once, and the
// search for one split with a given value.
#pragma once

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

/// The least i in from..to-1 with codes[i] ^ codes[total − i] == code, else `to`.
/// Requires from ≤ to.
std::size_t find_split(Codes codes, std::size_t total, unsigned code, std::size_t from,
                       std::size_t to);
std::size_t find_split_scalar(Codes codes, std::size_t total, unsigned code, std::size_t from,
                              std::size_t to);

}  // namespace boyi
