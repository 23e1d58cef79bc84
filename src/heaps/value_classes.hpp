// The split of Grundy values into common and rare ones (Berlekamp, Conway and Guy, 1982).
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "language/heap_rules.hpp"

namespace boyi {

/// A value is common if an odd number of its bits lie in the mask. So an XOR is common only if one
/// of its operands is rare. Where every split takes a count of one parity, the heap's own parity
/// may count as one more bit. Any mask gives the right values; a good one leaves few rare heaps.
///
/// A value's code drops the mask's lowest bit, which the class implies, and puts the class in
/// bit 6. So each band of 64 codes holds one class, in ascending order, and the code of an XOR is
/// the XOR of the codes.
class ValueClasses {
 public:
  /// How many even and odd heaps have each value. The length is a power of two.
  using Counts = std::array<std::vector<std::int64_t>, 2>;

  /// Nothing if the mask is 0, or the rules do not allow `by_parity`.
  static std::optional<ValueClasses> of(const Octal& rules, unsigned mask, bool by_parity);

  /// The classes that leave the fewest rare heaps, or these if they are nearly as good: after a
  /// change the witnesses must be found anew.
  ValueClasses improved(const Octal& rules, const Counts& counts) const;

  bool operator==(const ValueClasses&) const = default;

  unsigned mask() const { return mask_; }
  bool by_parity() const { return by_parity_; }
  ValueClasses with_mask(unsigned mask) const {
    ValueClasses changed = *this;
    changed.mask_ = mask;
    return changed;
  }

  static bool is_common_band(std::size_t band) { return band % 2 == 1; }
  static bool is_common(unsigned code) { return is_common_band(code / 64); }

  /// Of a value that `heap` has, or that one of its options has.
  bool is_common(unsigned value, std::size_t heap) const {
    return (std::popcount(value & mask_) + (by_parity_ ? heap + parity_ : 0)) % 2 == 1;
  }

  /// The value's rank in its class.
  unsigned index(unsigned value) const {
    const unsigned lowest = mask_ & (0 - mask_);
    return (value & (lowest - 1)) | (value >> 1 & ~(lowest - 1));
  }

  unsigned code(unsigned value, std::size_t heap) const {
    const unsigned rank = index(value);
    return (rank & 63) | (is_common(value, heap) ? 64 : 0) | (rank & ~63U) << 1;
  }

 private:
  unsigned mask_ = 0;
  bool by_parity_ = false;
  unsigned parity_ = 0;  // Of the counts that splits take.
};

}  // namespace boyi
