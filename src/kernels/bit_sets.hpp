// Loops over sets of values that are held as bits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace boyi {

/// The least bit from word `from` on that is 0 in all three. There must be one, and eight readable
/// words from it.
std::size_t first_missing(const std::uint64_t* a, const std::uint64_t* b, const std::uint64_t* c,
                          std::size_t from);
std::size_t first_missing_scalar(const std::uint64_t* a, const std::uint64_t* b,
                                 const std::uint64_t* c, std::size_t from);

/// The bits of an array from one of them on.
struct BitRow {
  /// It reads the word after its own too.
  std::uint64_t word(std::size_t index) const {
    const std::uint64_t* const at = words + first / 64 + index;
    return at[0] >> first % 64 | at[1] << 1 << (63 - first % 64);
  }

  const std::uint64_t* words;
  std::uint64_t first;
};

/// The first of so many words in which some bit is 0 in every row, or `count`. That is a multiple
/// of 8.
std::size_t first_open_word(std::span<const BitRow> rows, std::size_t count);
std::size_t first_open_word_scalar(std::span<const BitRow> rows, std::size_t count);

/// ORs the eight words from `here − offset` into `out`, for each offset.
void unite_rows(const std::uint64_t* here, std::span<const std::int64_t> offsets,
                std::uint64_t* out);
void unite_rows_scalar(const std::uint64_t* here, std::span<const std::int64_t> offsets,
                       std::uint64_t* out);

}  // namespace boyi
