// The ways to fill a table. Each picks up from the table alone, so a checkpoint needs nothing else.
#pragma once

#include <memory>

#include "heaps/heap_rules.hpp"
#include "heaps/value_table.hpp"
#include "kernels/heap_splits.hpp"

namespace boyi {

struct Workplace {
  const HeapRules& rules;
  ValueTable& table;
  Budget& budget;
  unsigned threads = 1;
};

class Method {
 public:
  virtual ~Method() = default;

  /// Fills the table to at least `count` values. Returns false, having done what it could, if the
  /// values have outgrown the method. After an exception the table is sound and the method is not.
  virtual bool extend(std::size_t count) = 0;
};

/// Octal games by their definition. Any values.
std::unique_ptr<Method> plain_octal(const Workplace& place);

/// Games that split, by the sparse-space method. Values below 4096, after `sparse_start` heaps.
std::unique_ptr<Method> sparse_space(const Workplace& place);
inline constexpr std::size_t sparse_start = 2560;

/// Subtraction games, 64 heaps at a time. Values below 4032.
std::unique_ptr<Method> probed_subtraction(const Workplace& place);

/// Subtraction games, at a cost for each range of amounts whatever its length. Any values.
std::unique_ptr<Method> sliding_subtraction(const Workplace& place);

/// The wins of a subtraction game, into a table of bits.
std::unique_ptr<Method> subtraction_outcomes(const Workplace& place);

/// The rows behind `Codes`.
class CodeRows {
 public:
  explicit CodeRows(Budget& budget) : low_(budget), high_(budget) {}

  Codes codes() const { return {low_.data(), high_.data()}; }

  void reserve(std::size_t count) {
    low_.reserve(count);
    high_.reserve(count);
  }

  void set(std::ptrdiff_t heap, unsigned code) {
    low_.data()[heap] = static_cast<std::uint8_t>(code & 15);
    high_.data()[heap] = static_cast<std::uint8_t>(code >> 4);
  }

 private:
  ByteRow low_;
  ByteRow high_;
};

}  // namespace boyi
