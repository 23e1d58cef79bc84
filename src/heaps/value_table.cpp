#include "heaps/value_table.hpp"

#include <algorithm>
#include <bit>

namespace boyi {
namespace {

using Bytes = std::span<const std::uint8_t>;

/// The first place in `text` that holds `pattern` and passes `accept`. `memmem` takes linear time.
template <class Accept>
std::optional<std::size_t> find_bytes(Bytes text, Bytes pattern, Accept accept) {
  // A long pattern costs a pass to prepare, so look for its start first: usually that fails.
  const std::size_t head = std::min<std::size_t>(pattern.size(), 200);
  for (std::size_t at = 0; at + pattern.size() <= text.size(); ++at) {
    for (const std::size_t length : {head, pattern.size()}) {
      const std::size_t reach = text.size() - at - (pattern.size() - length);
      const void* found = memmem(text.data() + at, reach, pattern.data(), length);
      if (found == nullptr) return std::nullopt;
      at = static_cast<const std::uint8_t*>(found) - text.data();
    }
    if (accept(at)) return at;
  }
  return std::nullopt;
}

}  // namespace

void ValueTable::reserve(std::size_t count) {
  if (count <= room_) return;
  for (ByteRow& row : planes_) {
    row.reserve(bytes(count) + 32);
    first_ = planes_[0].data();
  }
  room_ = count;
}

void ValueTable::add_plane() {
  ByteRow& row = planes_.emplace_back(budget_);
  try {
    row.reserve(bytes(room_) + 32);
  } catch (...) {
    planes_.pop_back();
    throw;
  }
  first_ = planes_[0].data();
  ++plane_count_;
}

void ValueTable::widen_for(std::uint32_t value) {
  for (std::size_t i = 1; (value >>= 8) != 0; ++i) {
    if (i == plane_count_) add_plane();
    planes_[i].data()[size_] = static_cast<std::uint8_t>(value);
  }
}

void ValueTable::push_bits(std::uint64_t bits) {
  for (std::size_t i = 0; i < 8; ++i)
    first_[size_ / 8 + i] = static_cast<std::uint8_t>(bits >> (8 * i));
  size_ += 64;
}

std::uint64_t ValueTable::bits_from(std::ptrdiff_t first) const {
  const std::uint8_t* at = first_ + (first >> 3);
  std::uint64_t bits = 0;
  std::memcpy(&bits, at, 8);
  if constexpr (std::endian::native == std::endian::big) bits = __builtin_bswap64(bits);
  return bits >> (first & 7) | std::uint64_t{at[8]} << 1 << (63 - (first & 7));
}

std::size_t ValueTable::largest(std::size_t count) const {
  if (plane_count_ == 1 && !bits_) {
    std::uint8_t most = 0;
    for (const std::uint8_t value : Bytes(first_, count)) most = std::max(most, value);
    return std::find(first_, first_ + count, most) - first_;
  }
  std::size_t best = 0;
  std::uint32_t most = 0;
  for (std::size_t heap = 0; heap < count && !(bits_ && most == 1); ++heap) {
    if (const std::uint32_t value = (*this)[heap]; value > most) {
      most = value;
      best = heap;
    }
  }
  return best;
}

std::optional<std::size_t> ValueTable::earlier_copy(std::size_t least, std::size_t start,
                                                    std::size_t end) const {
  if (bits_) return earlier_bits(least, start, end);
  const auto agrees = [&](std::size_t at) {
    return std::all_of(planes_.begin() + 1, planes_.end(), [&](const ByteRow& row) {
      return std::memcmp(row.data() + least + at, row.data() + start, end - start) == 0;
    });
  };
  const auto at =
      find_bytes({first_ + least, end - 1 - least}, {first_ + start, end - start}, agrees);
  return at ? std::optional(least + *at) : std::nullopt;
}

// A copy starts at one of eight places in a byte. For each, look for the whole bytes that it
// covers.
std::optional<std::size_t> ValueTable::earlier_bits(std::size_t least, std::size_t start,
                                                    std::size_t end) const {
  const auto agrees = [&](std::size_t heap) {
    for (std::size_t i = 0; i < end - start; ++i) {
      if ((*this)[heap + i] != (*this)[start + i]) return false;
    }
    return heap >= least && heap < start;
  };
  if (end - start < 16) {
    for (std::size_t heap = least; heap < start; ++heap) {
      if (agrees(heap)) return heap;
    }
    return std::nullopt;
  }
  for (std::size_t lead = 0; lead < 8; ++lead) {
    std::vector<std::uint8_t> pattern((end - start - lead) / 8);
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      pattern[i] =
          static_cast<std::uint8_t>(bits_from(static_cast<std::ptrdiff_t>(start + lead + 8 * i)));
    }
    const auto fits = [&](std::size_t at) { return 8 * at >= lead && agrees(8 * at - lead); };
    const std::size_t reach = (start - 1 + lead) / 8 + pattern.size();
    if (const auto at = find_bytes({first_, reach}, pattern, fits)) return 8 * *at - lead;
  }
  return std::nullopt;
}

std::vector<std::span<std::uint8_t>> ValueTable::resize(std::size_t count, std::size_t planes) {
  reserve(count);
  while (plane_count_ < planes) add_plane();
  size_ = count;
  std::vector<std::span<std::uint8_t>> rows;
  rows.reserve(planes_.size());
  for (ByteRow& row : planes_) rows.emplace_back(row.data(), bytes(count));
  return rows;
}

}  // namespace boyi
