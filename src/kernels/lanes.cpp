#include "kernels/lanes.hpp"

#include <algorithm>
#include <cassert>

#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace boyi::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using WordTag = hn::CappedTag<std::int64_t, 8>;
using WordVector = hn::Vec<WordTag>;

HWY_INLINE WordVector shifted_right(WordVector a, WordVector by) {
#if HWY_TARGET == HWY_WASM
  // Here Highway 1.0.3 can only shift both lanes alike.
  const auto by_lane = [&](std::size_t lane) {
    return hn::ShiftRightSame(a, static_cast<int>(hn::ExtractLane(by, lane)));
  };
  return hn::ConcatUpperLower(WordTag(), by_lane(1), by_lane(0));
#else
  return hn::Shr(a, by);
#endif
}

/// No instruction set divides vectors of integers. Returns false if a divisor is 0.
HWY_INLINE bool divide_lanes(LaneStep step, Lanes* registers, std::size_t count) {
  for (std::size_t lane = 0; lane < count; ++lane) {
    const std::int64_t a = registers[step.a][lane];
    const std::int64_t b = registers[step.b][lane];
    if (b == 0) return false;
    const std::int64_t quotient = a / b - ((a ^ b) < 0 && a % b != 0 ? 1 : 0);
    registers[step.to][lane] = step.op == LaneOp::divide ? quotient : a - quotient * b;
  }
  return true;
}

std::optional<std::uint64_t> run_lanes_vectors(std::span<const LaneStep> steps,
                                               const std::int64_t* inputs, Lanes* registers,
                                               std::size_t count, std::size_t tested,
                                               LaneTables tables) {
  const WordTag d;
  const std::size_t width = hn::Lanes(d);
  const WordVector zero = hn::Zero(d);
  const WordVector one = hn::Set(d, 1);
  const WordVector largest = hn::Set(d, (std::int64_t{1} << 62) - 1);
  const WordVector longest_shift = hn::Set(d, 62);
  const WordVector factor_limit = hn::Set(d, std::int64_t{1} << 31);

  WordVector trouble = zero;  // Negative in a lane that has had any.
  const auto require_at_most = [&](WordVector n, WordVector most) HWY_ATTR {
    trouble = hn::Or(trouble, hn::Or(n, hn::Sub(most, n)));
  };
  const auto checked = [&](WordVector n) HWY_ATTR {
    trouble = hn::Or(trouble, hn::Or(hn::Add(largest, n), hn::Sub(largest, n)));
    return n;
  };
  const auto product = [&](WordVector a, WordVector b) HWY_ATTR {
    const WordVector raised = hn::Or(hn::Add(a, factor_limit), hn::Add(b, factor_limit));
    require_at_most(raised, hn::Set(d, 0xFFFF'FFFF));
    return checked(hn::Mul(a, b));
  };
  const auto shift = [&](WordVector by) HWY_ATTR {
    require_at_most(by, longest_shift);
    return hn::And(by, hn::Set(d, 63));
  };
  const auto doubled = [&](WordVector a, WordVector by) HWY_ATTR {
    const WordVector times = shift(by);
    require_at_most(hn::Abs(a), shifted_right(largest, times));
    return hn::Shl(a, times);
  };
  const auto truth = [&](auto mask) HWY_ATTR { return hn::IfThenElseZero(mask, one); };
  const auto untruth = [&](auto mask) HWY_ATTR { return hn::IfThenZeroElse(mask, one); };

  for (const LaneStep& step : steps) {
    std::int64_t* const to = registers[step.to].data();
    // A step that reads an input has no register of that number.
    const bool reads_input = step.op == LaneOp::fill || step.op == LaneOp::count_up;
    const std::int64_t* const first = reads_input ? &inputs[step.a] : registers[step.a].data();
    const std::int64_t* const second = registers[step.b].data();
    const std::int64_t* const third = registers[step.c].data();
#define BOYI_EACH(result)                                   \
  for (std::size_t lane = 0; lane < count; lane += width) { \
    const WordVector a = hn::LoadU(d, first + lane);        \
    const WordVector b = hn::LoadU(d, second + lane);       \
    hn::StoreU(result, d, to + lane);                       \
  }                                                         \
  break
    // clang-format off
    switch (step.op) {
      case LaneOp::add:         BOYI_EACH(checked(hn::Add(a, b)));
      case LaneOp::subtract:    BOYI_EACH(checked(hn::Sub(a, b)));
      case LaneOp::multiply:    BOYI_EACH(product(a, b));
      case LaneOp::shift_left:  BOYI_EACH(doubled(a, b));
      case LaneOp::shift_right: BOYI_EACH(shifted_right(a, shift(b)));
      case LaneOp::bit_and:     BOYI_EACH(checked(hn::And(a, b)));
      case LaneOp::bit_or:      BOYI_EACH(hn::Or(a, b));
      case LaneOp::bit_xor:     BOYI_EACH(checked(hn::Xor(a, b)));
      case LaneOp::less:        BOYI_EACH(truth(hn::Lt(a, b)));
      case LaneOp::less_equal:  BOYI_EACH(untruth(hn::Lt(b, a)));
      case LaneOp::equal:       BOYI_EACH(truth(hn::Eq(a, b)));
      case LaneOp::not_equal:   BOYI_EACH(untruth(hn::Eq(a, b)));
      case LaneOp::both:        BOYI_EACH(untruth(hn::Or(hn::Eq(a, zero), hn::Eq(b, zero))));
      case LaneOp::either:      BOYI_EACH(untruth(hn::Eq(hn::Or(a, b), zero)));
      case LaneOp::min:         BOYI_EACH(hn::Min(a, b));
      case LaneOp::max:         BOYI_EACH(hn::Max(a, b));
      case LaneOp::choose:      BOYI_EACH(hn::IfThenElse(hn::Eq(hn::LoadU(d, third + lane), zero), b, a));
      // clang-format on
      case LaneOp::given:
        std::fill(to + count, to + (count + width - 1) / width * width, to[0]);
        break;
      case LaneOp::fill: {
        const WordVector input = hn::Set(d, *first);
        for (std::size_t lane = 0; lane < count; lane += width) hn::StoreU(input, d, to + lane);
        break;
      }
      case LaneOp::count_up: {
        // The rest of the last vector repeats the last lane, so it brings no trouble of its own.
        const WordVector last = hn::Set(d, *first + static_cast<std::int64_t>(count) - 1);
        WordVector values = hn::Iota(d, *first);
        for (std::size_t lane = 0; lane < count; lane += width) {
          hn::StoreU(hn::Min(values, last), d, to + lane);
          values = hn::Add(values, hn::Set(d, static_cast<std::int64_t>(width)));
        }
        break;
      }
      case LaneOp::look_up: {
        const std::span<const std::int64_t> table = tables[step.c];
        const WordVector last = hn::Set(d, std::ssize(table) - 1);
        for (std::size_t lane = 0; lane < count; lane += width)
          require_at_most(hn::LoadU(d, first + lane), last);
        if (!hn::AllFalse(d, hn::Lt(trouble, zero))) return std::nullopt;
        for (std::size_t lane = 0; lane < count; lane += width)
          hn::StoreU(hn::GatherIndex(d, table.data(), hn::LoadU(d, first + lane)), d, to + lane);
        break;
      }
      case LaneOp::divide:
      case LaneOp::remainder:
        // After trouble the words may be any, and the least of them cannot be divided by -1.
        if (!hn::AllFalse(d, hn::Lt(trouble, zero))) return std::nullopt;
        if (!divide_lanes(step, registers, (count + width - 1) / width * width))
          return std::nullopt;
        break;
    }
#undef BOYI_EACH
  }
  if (!hn::AllFalse(d, hn::Lt(trouble, zero))) return std::nullopt;

  std::uint64_t zeros = 0;
  for (std::size_t lane = 0; lane < count; lane += width) {
    std::array<std::uint8_t, 8> bits;
    hn::StoreMaskBits(d, hn::Eq(hn::LoadU(d, registers[tested].data() + lane), zero), bits.data());
    zeros |= std::uint64_t{bits[0]} << lane;
  }
  return ~zeros & ~std::uint64_t{0} >> (most_lanes - count);
}

}  // namespace boyi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace boyi {
namespace {

__extension__ using LongWord = __int128;

/// Of a step that reads registers. It may be beyond the range of words.
std::optional<LongWord> lane_result(LaneOp op, LongWord a, LongWord b, LongWord c) {
  const auto is_factor = [](LongWord n) { return n >= INT32_MIN && n <= INT32_MAX; };
  const bool divides = op == LaneOp::divide || op == LaneOp::remainder;
  const bool shifts = op == LaneOp::shift_left || op == LaneOp::shift_right;
  if ((divides && b == 0) || (shifts && (b < 0 || b > 62))) return std::nullopt;
  if (op == LaneOp::multiply && !(is_factor(a) && is_factor(b))) return std::nullopt;
  const LongWord rest = divides ? (a % b + b) % b : 0;
  // clang-format off
  switch (op) {
    case LaneOp::add:         return a + b;
    case LaneOp::subtract:    return a - b;
    case LaneOp::multiply:    return a * b;
    case LaneOp::divide:      return (a - rest) / b;
    case LaneOp::remainder:   return rest;
    case LaneOp::shift_left:  return a << b;
    case LaneOp::shift_right: return a >> b;
    case LaneOp::bit_and:     return a & b;
    case LaneOp::bit_or:      return a | b;
    case LaneOp::bit_xor:     return a ^ b;
    case LaneOp::less:        return a < b;
    case LaneOp::less_equal:  return a <= b;
    case LaneOp::equal:       return a == b;
    case LaneOp::not_equal:   return a != b;
    case LaneOp::both:        return a != 0 && b != 0;
    case LaneOp::either:      return a != 0 || b != 0;
    case LaneOp::min:         return std::min(a, b);
    case LaneOp::max:         return std::max(a, b);
    default:                  return c != 0 ? a : b;
  }
  // clang-format on
}

}  // namespace

HWY_EXPORT(run_lanes_vectors);

std::optional<std::uint64_t> run_lanes(std::span<const LaneStep> steps, const std::int64_t* inputs,
                                       Lanes* registers, std::size_t count, std::size_t tested,
                                       LaneTables tables) {
  assert(count > 0 && count <= most_lanes);
  return HWY_DYNAMIC_DISPATCH(run_lanes_vectors)(steps, inputs, registers, count, tested, tables);
}

std::optional<std::uint64_t> run_lanes_scalar(std::span<const LaneStep> steps,
                                              const std::int64_t* inputs, Lanes* registers,
                                              std::size_t count, std::size_t tested,
                                              LaneTables tables) {
  constexpr LongWord limit = LongWord{1} << 62;
  std::uint64_t chosen = 0;
  for (std::size_t lane = 0; lane < count; ++lane) {
    for (const auto& [op, to, a, b, c] : steps) {
      std::optional<LongWord> result;
      if (op == LaneOp::fill || op == LaneOp::count_up) {
        result = LongWord{inputs[a]} + (op == LaneOp::fill ? 0 : lane);
      } else if (op == LaneOp::given) {
        result = registers[to][lane];
      } else if (op == LaneOp::look_up) {
        const std::int64_t place = registers[a][lane];
        if (place >= 0 && place < std::ssize(tables[c])) result = tables[c][place];
      } else {
        result = lane_result(op, registers[a][lane], registers[b][lane], registers[c][lane]);
      }
      if (!result || *result <= -limit || *result >= limit) return std::nullopt;
      registers[to][lane] = static_cast<std::int64_t>(*result);
    }
    chosen |= static_cast<std::uint64_t>(registers[tested][lane] != 0) << lane;
  }
  return chosen;
}

}  // namespace boyi
#endif
