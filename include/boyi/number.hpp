// Exact numbers, and positions made of them.
#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace boyi {

using Number = mpz_class;
using Position = std::vector<Number>;

inline constexpr std::size_t max_digits = 10'000'000;

/// Reads a natural number: `1000000`, `1_000_000`, `1e6`, `10^6`, `2^64-1`, `3*10^18+7`, `5.0`.
/// Throws InputError otherwise; a number beyond `max_digits` is refused before it is computed.
Number parse_number(std::string_view text);

/// Reads the numbers of one line as people write them: `5 8`, `5,8`, `(5, 8)`, `"5";"8"`.
/// A blank line or a comment gives no numbers. Throws InputError where the line is ambiguous.
Position parse_position(std::string_view line);

/// The numbers in decimal, with a space between them.
std::string to_string(const Position& position);

/// The bytes of the number's absolute value, the lowest first, and the way back. Both take linear
/// time, which decimal text does not. `from_bytes` throws InputError beyond `max_digits`.
std::string to_bytes(const Number& n);
Number from_bytes(std::string_view bytes);

}  // namespace boyi
