// The ways to fill a table. Each picks up from the table alone, so a checkpoint needs nothing else.
#pragma once

#include <array>
#include <memory>
#include <utility>

#include "heaps/value_table.hpp"
#include "kernels/heap_splits.hpp"
#include "language/heap_rules.hpp"

namespace boyi {

struct Workplace {
  const HeapRules& rules;
  ValueTable& table;
  Budget& budget;
  unsigned threads = 1;
};

class Filler {
 public:
  virtual ~Filler() = default;

  /// Fills the table to at least `count` values. Returns false, having done what it could, if the
  /// values have outgrown the method. After an exception the table is sound and the method is not.
  virtual bool extend(std::size_t count) = 0;
};

/// Octal games by their definition. Any values.
std::unique_ptr<Filler> plain_octal(const Workplace& place);

/// Games that split, by the sparse-space method. Values below 4096, after `sparse_start` heaps.
std::unique_ptr<Filler> sparse_space(const Workplace& place);
inline constexpr std::size_t sparse_start = 2560;

/// Subtraction games, 64 heaps at a time. Values below 4032.
std::unique_ptr<Filler> probed_subtraction(const Workplace& place);

/// Subtraction games, at a cost for each range of amounts whatever its length. Any values.
std::unique_ptr<Filler> sliding_subtraction(const Workplace& place);

/// The wins of a subtraction game, into a table of bits.
std::unique_ptr<Filler> subtraction_outcomes(const Workplace& place);

/// Hands out a game's amounts as the heaps come to need them.
class AmountFeed {
 public:
  /// Those up to `top` that were not yet handed out. A long range comes in pieces.
  std::vector<std::pair<Word, Word>> upto(std::size_t top, const Workplace& place) {
    if (static_cast<Word>(top) < next_) return {};
    const Word last = 2 * static_cast<Word>(top);
    return place.rules.amounts(std::exchange(next_, last + 1), last, place.budget);
  }

 private:
  Word next_ = 1;
};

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

  /// The codes are a copy, so that the compiler knows the rows to be apart from them.
  void set_block(std::size_t first, std::array<std::uint16_t, probe_lanes> codes) {
    std::transform(codes.begin(), codes.end(), low_.data() + first,
                   [](unsigned code) { return code & 15; });
    std::transform(codes.begin(), codes.end(), high_.data() + first,
                   [](unsigned code) { return code >> 4; });
  }

 private:
  ByteRow low_;
  ByteRow high_;
};

}  // namespace boyi
