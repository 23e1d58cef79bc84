// What a search remembers about each position that it has met.
#pragma once

#include <bit>
#include <numeric>

#include "base/interner.hpp"
#include "model/moves.hpp"

namespace boyi {

/// Maps positions of one width to values. A position that was never set has the value 0.
///
/// Each number gets as many bits as it has needed so far, which packs a position into one key.
/// Where the positions fill a fair part of that box, the key indexes an array; otherwise it is
/// hashed.
template <class Value>
class PositionTable {
 public:
  static constexpr std::uint64_t no_key = ~std::uint64_t{0};

  PositionTable(std::size_t width, Budget& budget)
      : budget_(&budget),
        bits_(width),
        dense_(1, &budget),
        slots_(&budget),
        wide_(budget),
        wide_values_(&budget) {}

  /// `position[i]` is a number. A key lasts until a position is set.
  template <class Numbers>
  std::uint64_t key(const Numbers& position) const {
    std::uint64_t packed = 0;
    Word excess = 0;
    for (std::size_t i = 0; i < bits_.size(); ++i) {
      excess |= position[i] >> bits_[i];
      packed = packed << bits_[i] | position[i];
    }
    return excess == 0 ? packed : no_key;
  }

  void unpack(std::uint64_t packed, Word* position) const {
    for (std::size_t i = bits_.size(); i-- > 0; packed >>= bits_[i])
      position[i] = static_cast<Word>(packed & ((std::uint64_t{1} << bits_[i]) - 1));
  }

  /// The keys of a run that does not split are evenly spaced. Nothing unless all have one.
  std::optional<std::pair<std::uint64_t, std::uint64_t>> first_key_and_stride(
      const MoveRun& run) const {
    const std::uint64_t first = key(run.first.numbers);
    if (first == no_key) return std::nullopt;
    std::uint64_t stride = 0;
    Word excess = 0;
    for (std::size_t i = 0; i < bits_.size() && run.count > 1; ++i) {
      excess |= run.at(run.count - 1, i) >> bits_[i];
      stride = (stride << bits_[i]) + static_cast<std::uint64_t>(run.step[i]);
    }
    if (excess != 0) return std::nullopt;
    return std::pair(first, stride);
  }

  /// Lets the memory fetch the values of several keys side by side.
  void expect(std::uint64_t packed) const {
    if (packed == no_key) return;
    slots_.empty() ? __builtin_prefetch(&dense_[packed])
                   : __builtin_prefetch(&slots_[home(packed)]);
  }
  Value at(std::uint64_t packed) const {
    assert(packed != no_key);
    return slots_.empty() ? dense_[packed] : slots_[find(packed)].value;
  }

  /// The array that keys index, or null if they are hashed.
  const Value* dense() const { return slots_.empty() ? dense_.data() : nullptr; }

  [[gnu::always_inline]] Value get(const Word* position) const {
    const std::uint64_t packed = key(position);
    if (packed == no_key) return frozen_ ? get_wide(position) : 0;
    return at(packed);
  }

  /// Changing a position that was set before needs no memory, and so cannot fail.
  void set(const Word* position, Value value) {
    std::uint64_t packed = key(position);
    if (packed == no_key) {
      if (!widen_for(position)) return set_wide(position, value);
      packed = key(position);
    }
    if (slots_.empty()) {
      count_ += dense_[packed] == 0 ? 1 : 0;
      dense_[packed] = value;
      return;
    }
    Slot& slot = slots_[find(packed)];
    if (slot.key == no_key && 2 * count_ >= slots_.size()) {
      rebuild(bits_);
      return set(position, value);
    }
    count_ += slot.key == no_key ? 1 : 0;
    slot = {packed, value};
  }

 private:
  // An array is several times faster than hashing, so it may take four times the memory.
  static constexpr std::uint64_t array_bytes_per_position = 64;
  static constexpr std::uint64_t small_array_bytes = 1 << 18;
  static constexpr int key_bits = 62;
  // Each look into a hash table that has outgrown the caches costs far more than a walk counts.
  static constexpr std::size_t most_cached = 1 << 17;
  static constexpr Work work_per_uncached = 200;

  struct [[gnu::packed]] Slot {
    std::uint64_t key = no_key;
    Value value = 0;
  };

  Value get_wide(const Word* position) const {
    const std::optional<Word> number = wide_.find({position, bits_.size()});
    return number ? wide_values_[*number] : 0;
  }

  void set_wide(const Word* position, Value value) {
    const Words row(position, bits_.size());
    if (!wide_.find(row)) wide_values_.resize(wide_.size() + 1);
    wide_values_[wide_.number(row)] = value;
  }

  std::size_t home(std::uint64_t packed) const {
    return packed * 0x9E3779B97F4A7C15 >> std::countl_zero(std::uint64_t{slots_.size() - 1});
  }

  std::size_t find(std::uint64_t packed) const {
    std::size_t place = home(packed);
    while (slots_[place].key != packed && slots_[place].key != no_key)
      place = (place + 1) & (slots_.size() - 1);
    return place;
  }

  bool widen_for(const Word* position) {
    std::vector<int> bits = bits_;
    for (int& count : bits)
      count = std::max(count,
                       static_cast<int>(std::bit_width(static_cast<std::uint64_t>(*position++))));
    frozen_ = frozen_ || std::accumulate(bits.begin(), bits.end(), 0) > key_bits;
    if (!frozen_) rebuild(bits);
    return !frozen_;
  }

  void rebuild(std::vector<int> bits) {
    const std::uint64_t volume = std::uint64_t{1} << std::accumulate(bits.begin(), bits.end(), 0);
    const bool as_array =
        volume <= (array_bytes_per_position * count_ + small_array_bytes) / sizeof(Value);
    if (!as_array && count_ > most_cached) budget_->spend(work_per_uncached * count_);
    Counted<Value> dense(as_array ? volume : 0, dense_.get_allocator());
    Counted<Slot> slots(as_array ? 0 : std::bit_ceil(3 * count_ + 16), dense_.get_allocator());
    dense.swap(dense_);
    slots.swap(slots_);
    bits.swap(bits_);
    const auto insert = [&](std::uint64_t old, Value value) {
      std::uint64_t packed = 0;
      int shift = 0;
      for (std::size_t i = bits.size(); i-- > 0; shift += bits_[i]) {
        packed |= (old & ((std::uint64_t{1} << bits[i]) - 1)) << shift;
        old >>= bits[i];
      }
      if (as_array) {
        dense_[packed] = value;
      } else {
        slots_[find(packed)] = {packed, value};
      }
    };
    for (std::size_t old = 0; old < dense.size(); ++old) {
      if (dense[old] != 0) insert(old, dense[old]);
    }
    for (const Slot& slot : slots) {
      if (slot.key != no_key) insert(slot.key, slot.value);
    }
  }

  Budget* budget_;
  std::vector<int> bits_;
  Counted<Value> dense_;
  Counted<Slot> slots_;
  std::size_t count_ = 0;
  bool frozen_ = false;  // The key is full, and what does not fit it goes to `wide_`.
  Interner wide_;
  Counted<Value> wide_values_;
};

}  // namespace boyi
