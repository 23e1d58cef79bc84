// Straight-line arithmetic on many machine words at once. A lane is one of the independent
// calculations, and a register holds a word for each lane.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace boyi {

inline constexpr std::size_t most_lanes = 64;
struct alignas(64) Lanes : std::array<std::int64_t, most_lanes> {};

// clang-format off
enum class LaneOp : std::uint8_t {
  fill,      ///< Input `a` in every lane.
  count_up,  ///< Input `a` plus the number of the lane.
  given,     ///< What the caller has put in the register.
  add, subtract, multiply, divide, remainder, shift_left, shift_right, bit_and, bit_or, bit_xor,
  less, less_equal, equal, not_equal, both, either, min, max,
  choose,    ///< Register `a` where register `c` is not 0, and elsewhere `b`.
  look_up    ///< The item of table `c` at the index in register `a`.
};
// clang-format on

struct LaneStep {
  LaneOp op;
  std::uint8_t to;
  std::uint8_t a;
  std::uint8_t b;
  std::uint8_t c;
};

using LaneTables = std::span<const std::span<const std::int64_t>>;

/// Runs the steps in the first `count` lanes, and returns those in which register `tested` is not
/// 0. Division rounds down. Returns nothing if in some lane an operation has no value, or leaves
/// the range strictly between ±2^62, or has a factor outside -2^31..2^31-1 or a shift beyond 62.
std::optional<std::uint64_t> run_lanes(std::span<const LaneStep> steps, const std::int64_t* inputs,
                                       Lanes* registers, std::size_t count, std::size_t tested,
                                       LaneTables tables = {});
std::optional<std::uint64_t> run_lanes_scalar(std::span<const LaneStep> steps,
                                              const std::int64_t* inputs, Lanes* registers,
                                              std::size_t count, std::size_t tested,
                                              LaneTables tables = {});

}  // namespace boyi
