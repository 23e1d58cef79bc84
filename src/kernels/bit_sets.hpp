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

/// ORs the eight words from `here − offset` into `out`, for each offset.
void unite_rows(const std::uint64_t* here, std::span<const std::int64_t> offsets,
                std::uint64_t* out);
void unite_rows_scalar(const std::uint64_t* here, std::span<const std::int64_t> offsets,
                       std::uint64_t* out);

}  // namespace boyi
