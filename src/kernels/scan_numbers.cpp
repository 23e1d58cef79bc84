// Two passes. The first turns 64 bytes at a time into bit masks, and notes where numbers end. The
// one_second takes the 16 bytes before each end, blanks what is not the number, and multiplies out.
#include "kernels/scan_numbers.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace boyi::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
// The one-lane target cannot reinterpret lanes.
void scan_vectors(std::string_view text, char separator, NumberScan& scan) {
  scan_numbers_scalar(text, separator, scan);
}
#else
namespace hn = hwy::HWY_NAMESPACE;

/// A bit for each of the 64 bytes at `block` that lies in low..low+span-1.
HWY_INLINE std::uint64_t bytes_in(const char* block, char low, int span = 1) {
  const hn::CappedTag<std::uint8_t, 64> d;
  std::uint64_t mask = 0;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(d)) {
    const auto bytes = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(block) + i);
    const auto from = hn::Set(d, static_cast<std::uint8_t>(low));
    const auto hit =
        span == 1 ? hn::Eq(bytes, from)
                  : hn::Lt(hn::Sub(bytes, from), hn::Set(d, static_cast<std::uint8_t>(span)));
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, hit, reinterpret_cast<std::uint8_t*>(&bits));
    mask |= bits << i;
  }
  return mask;
}

/// Moves a mask one byte on, bringing in the last bit of the block before.
HWY_INLINE std::uint64_t after(std::uint64_t mask, std::uint64_t& carry) {
  const std::uint64_t shifted = mask << 1 | carry;
  carry = mask >> 63;
  return shifted;
}

void find_ends(std::string_view text, char separator, NumberScan& scan) {
  std::array<std::uint64_t, 4> carry{};
  std::size_t count = 0;
  std::size_t line_feeds = 0;
  std::size_t line_ends = 0;
  std::size_t length = text.size();
  for (std::size_t at = 0; at < length; at += 64) {
    const char* block = text.data() + at;
    const std::uint64_t digits = bytes_in(block, '0', 10);
    const std::uint64_t returns = bytes_in(block, '\r');
    std::uint64_t feeds = bytes_in(block, '\n');
    std::uint64_t dirty = after(returns, carry[0]) & ~feeds;
    std::uint64_t gaps = 0;
    if (separator == any_blanks) {
      gaps = bytes_in(block, ' ') | bytes_in(block, '\t');
    } else {
      gaps = bytes_in(block, separator);
      const std::uint64_t starts = after(gaps, carry[1]);
      dirty |= starts & ~digits;
      if (separator == ',') dirty |= after(starts & bytes_in(block, '0'), carry[2]) & digits;
    }
    dirty |= ~(digits | returns | feeds | gaps);
    if (length - at < 64) dirty |= std::uint64_t{1} << (length - at);

    std::uint64_t ends = after(digits, carry[3]) & ~digits;
    if (dirty != 0) {
      const std::uint64_t clean = (dirty - 1) & ~dirty;
      ends &= clean;
      feeds &= clean;
      length = at + std::countr_zero(dirty);
    }
    line_feeds += hwy::PopCount(feeds);
    line_ends += hwy::PopCount(ends & ~gaps);
    // Eight at a time whether or not there are so many, which spares a mispredicted branch.
    std::uint32_t* out = &scan.ends[count];
    count += hwy::PopCount(ends);
    do {
      HWY_UNROLL(8)
      for (int i = 0; i < 8; ++i) {
        *out++ =
            static_cast<std::uint32_t>(at + hwy::Num0BitsBelowLS1Bit_Nonzero64(ends | 1ULL << 63));
        ends &= ends - 1;
      }
    } while (ends != 0);
  }
  scan.length = length;
  scan.count = count;
  scan.line_feeds = line_feeds;
  scan.line_ends = line_ends;
}

using Words64 = hn::CappedTag<std::uint64_t, 8>;
using Vector = hn::Vec<Words64>;

/// All ones in each byte up to a word's last byte that is not a digit.
HWY_INLINE Vector before_number(Vector words) {
  const Words64 d;
  const hn::Repartition<std::uint8_t, Words64> d8;
  const auto offset = hn::Sub(hn::BitCast(d8, words), hn::Set(d8, '0'));
  Vector mask = hn::BitCast(d, hn::VecFromMask(d8, hn::Gt(offset, hn::Set(d8, 9))));
  mask = hn::Or(mask, hn::ShiftRight<8>(mask));
  mask = hn::Or(mask, hn::ShiftRight<16>(mask));
  return hn::Or(mask, hn::ShiftRight<32>(mask));
}

/// The value of each word's eight digits, the `blanked` ones read as 0.
HWY_INLINE Vector eight_digits(Vector words, Vector blanked) {
  const Words64 d;
  const hn::Repartition<std::uint16_t, Words64> d16;
  const hn::Repartition<std::uint32_t, Words64> d32;
  const Vector ones = hn::AndNot(blanked, hn::And(words, hn::Set(d, 0x0F0F0F0F0F0F0F0F)));
  const auto twos = hn::ShiftRight<8>(hn::Mul(hn::BitCast(d16, ones), hn::Set(d16, 10 << 8 | 1)));
  const auto fours =
      hn::ShiftRight<16>(hn::Mul(hn::BitCast(d32, twos), hn::Set(d32, 100 << 16 | 1)));
  return hn::Add(hn::MulEven(fours, hn::Set(d32, 10'000)),
                 hn::ShiftRight<32>(hn::BitCast(d, fours)));
}

/// Reads the last 16 digits of each number. Returns whether one may have more; `scratch` marks
/// those.
bool read_values(const char* text, NumberScan& scan) {
  const Words64 d;
  const hn::Repartition<std::uint32_t, Words64> d32;
  const std::size_t count = scan.count;
  HWY_UNROLL(4)
  for (std::size_t i = 0; i < count; ++i) {
    const char* end = text + scan.ends[i];
    std::memcpy(&scan.values[i], end - 8, 8);
    std::memcpy(&scan.scratch[i], end - 16, 8);
  }
  std::fill_n(&scan.values[count], 8, 0);
  Vector any_long = hn::Zero(d);
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    const Vector low = hn::Load(d, &scan.values[i]);
    const Vector high = hn::Load(d, &scan.scratch[i]);
    const Vector low_blank = before_number(low);
    const Vector high_blank =
        hn::Or(before_number(high), hn::Not(hn::VecFromMask(d, hn::Eq(low_blank, hn::Zero(d)))));
    const Vector is_long = hn::VecFromMask(d, hn::Eq(high_blank, hn::Zero(d)));
    any_long = hn::Or(any_long, is_long);
    const Vector upper =
        hn::MulEven(hn::BitCast(d32, eight_digits(high, high_blank)), hn::Set(d32, 100'000'000));
    hn::Store(hn::Add(upper, eight_digits(low, low_blank)), d, &scan.values[i]);
    hn::Store(is_long, d, &scan.scratch[i]);
  }
  return !hn::AllFalse(d, hn::MaskFromVec(any_long));
}

/// Adds the 17th to 19th digits, as far as a number that has a 20th. Returns where that ends.
std::size_t read_long_values(const char* text, NumberScan& scan) {
  const Words64 d;
  const hn::Repartition<std::uint32_t, Words64> d32;
  const std::size_t count = scan.count;
  HWY_UNROLL(4)
  for (std::size_t i = 0; i < count; ++i) {
    std::uint64_t word = 0;
    std::memcpy(&word, text + scan.ends[i] - 24, 8);
    scan.scratch[i] &= word;
  }
  std::fill_n(&scan.scratch[count], 8, 0);
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    const Vector words = hn::Load(d, &scan.scratch[i]);
    const Vector blank = before_number(words);
    // 10^16 is 5^13 · 125 · 2^16, in factors that fit 32 bits.
    const auto lead = hn::MulEven(hn::BitCast(d32, eight_digits(words, blank)), hn::Set(d32, 125));
    const auto upper = hn::MulEven(hn::BitCast(d32, lead), hn::Set(d32, 1'220'703'125));
    hn::Store(hn::Add(hn::Load(d, &scan.values[i]), hn::ShiftLeft<16>(upper)), d, &scan.values[i]);
    const auto too_long = hn::Eq(hn::ShiftRight<32>(blank), hn::Zero(d));
    if (!hn::AllFalse(d, too_long)) return scan.ends[i + hn::FindFirstTrue(d, too_long)];
  }
  return scan.length;
}

void scan_vectors(std::string_view text, char separator, NumberScan& scan) {
  find_ends(text, separator, scan);
  if (!read_values(text.data(), scan)) return;
  const std::size_t length = read_long_values(text.data(), scan);
  if (length < scan.length) find_ends(text.substr(0, length), separator, scan);
}
#endif

}  // namespace boyi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace boyi {

HWY_EXPORT(scan_vectors);

void scan_numbers(std::string_view text, char separator, NumberScan& scan) {
  if constexpr (std::endian::native == std::endian::little) {
    HWY_DYNAMIC_DISPATCH(scan_vectors)(text, separator, scan);
  } else {
    scan_numbers_scalar(text, separator, scan);
  }
}

void scan_numbers_scalar(std::string_view text, char separator, NumberScan& scan) {
  scan.count = scan.line_feeds = scan.line_ends = 0;
  std::uint64_t value = 0;
  int digits = 0;
  bool after_comma = false;
  char previous = '\n';
  for (scan.length = 0; scan.length < text.size(); previous = text[scan.length++]) {
    const char c = text[scan.length];
    if (previous == '\r' && c != '\n') return;
    if (c >= '0' && c <= '9') {
      if (after_comma && digits == 1 && value == 0) return;
      value = 10 * value + (c - '0');
      ++digits;
      continue;
    }
    const bool gap = separator == any_blanks ? c == ' ' || c == '\t' : c == separator;
    if (previous == separator || !(gap || c == '\r' || c == '\n')) return;
    if (digits > 19) return;
    if (digits > 0) {
      scan.values[scan.count] = value;
      scan.line_ends += gap ? 0 : 1;
      scan.ends[scan.count++] = static_cast<std::uint32_t>(scan.length);
    }
    scan.line_feeds += c == '\n' ? 1 : 0;
    after_comma = c == ',';
    value = 0;
    digits = 0;
  }
}

}  // namespace boyi
#endif
