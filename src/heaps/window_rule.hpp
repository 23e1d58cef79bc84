// How the value of a heap follows from those just before it, if no more heaps are rare.
#pragma once

#include <optional>

#include "heaps/value_classes.hpp"
#include "heaps/value_table.hpp"
#include "kernels/heap_windows.hpp"

namespace boyi {

/// A value's index is its rank in its class. So a heap that is known to be common needs one byte,
/// and the index of an XOR is the XOR of the indexes.
class WindowRule {
 public:
  static constexpr unsigned value_limit = 2 * index_count;

  /// The rare heaps are those of the table's first `count` values. Those and the mask must be below
  /// `value_limit`.
  WindowRule(const Octal& octal, const ValueClasses& classes, const ValueTable& table,
             std::size_t count);

  const ValueClasses& classes() const { return classes_; }

  /// The most that a move takes.
  std::size_t reach() const { return reach_; }
  /// The counts that may be taken to leave two heaps.
  const std::vector<std::size_t>& splits() const { return splits_; }

  /// All heaps from this one are common. It is at least 1.
  std::size_t first_common() const { return rare_.empty() ? 1 : rare_.back() + 1; }
  bool is_rare(std::size_t heap) const;
  /// A guess depends on so many heaps before it: its window.
  std::size_t span() const { return first_common() + reach_; }

  /// Every option with a common value: the splits with a rare part, and some single heaps.
  const std::vector<IndexProbe>& common_options() const { return common_options_; }
  /// The other counts that leave one heap.
  const std::vector<std::size_t>& rare_singles() const { return rare_singles_; }

  std::uint8_t index(unsigned value) const {
    return static_cast<std::uint8_t>(classes_.index(value));
  }
  /// The value of a common heap.
  unsigned value(unsigned index, std::uint64_t heap) const { return values_[heap % 2][index]; }

  /// For each index of a common heap, the count of rare values below its value.
  const std::array<std::uint8_t, index_count>& needs(std::uint64_t heap) const {
    return needs_[heap % 2];
  }
  /// From this index on, a guess or its needs may not fit a byte.
  unsigned index_limit() const { return index_limit_; }

  /// Moves `power`, a power of two above all values so far, to the other class. Those values keep
  /// their classes and indexes, and every guess keeps its index.
  void change_class(unsigned power);

 private:
  void tabulate();

  ValueClasses classes_;
  std::size_t reach_;
  std::vector<std::size_t> splits_;
  std::vector<std::size_t> rare_;
  std::vector<IndexProbe> common_options_;
  std::vector<std::size_t> rare_singles_;
  std::array<std::array<std::uint16_t, index_count>, 2> values_{};  // By the heap's parity.
  std::array<std::array<std::uint8_t, index_count>, 2> needs_{};
  unsigned index_limit_ = 0;
};

}  // namespace boyi
