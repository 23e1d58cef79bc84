// Reads one natural number: a sum of products of powers of numerals.
#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

constexpr int max_operators = 16;

double decimal_logarithm(const Number& n) {
  long exponent = 0;
  const double fraction = mpz_get_d_2exp(&exponent, n.get_mpz_t());
  return std::log10(fraction) + static_cast<double>(exponent) * std::log10(2.0);
}

class NumberParser {
 public:
  explicit NumberParser(std::string_view text) : text_(text), rest_(text) {}

  Number parse() {
    if (rest_.size() > 1 && rest_[0] == '-' && is_digit(rest_[1])) fail(phrase("is negative"));
    Number total = product();
    // Only after a power, lest a date or a range (2024-01-05, 8-5) pass for a subtraction.
    while (scaled_ && (rest_.starts_with('+') || rest_.starts_with('-'))) {
      const char sign = rest_[0];
      take_operator(sign);
      total += (sign == '+' ? 1 : -1) * product();
    }
    if (!rest_.empty()) fail(phrase("is not a number"));
    if (total < 0) fail(phrase("is negative"));
    if (mpz_sizeinbase(total.get_mpz_t(), 10) > max_digits && total >= ten_to(max_digits)) {
      fail_too_long();
    }
    return total;
  }

 private:
  [[noreturn]] void fail(const Phrase& cause) const {
    throw InputError(quote(text_) + " " + cause);
  }
  [[noreturn]] void fail_too_long() const { fail(phrase("has more than 10,000,000 digits")); }

  static Number ten_to(std::size_t exponent) {
    Number power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, exponent);
    return power;
  }

  bool take(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool take_operator(char c) {
    if (!take(c)) return false;
    if (++operators_ > max_operators) fail(phrase("has more than 16 operators"));
    return true;
  }

  Number times(const Number& a, const Number& b) const {
    if (a != 0 && b != 0 && decimal_logarithm(a) + decimal_logarithm(b) > max_digits + 1) {
      fail_too_long();
    }
    return a * b;
  }

  /// The estimate only spares the work; `parse` applies the limit exactly.
  Number raise(const Number& base, const Number& exponent) {
    scaled_ = true;
    if (exponent == 0) return 1;
    if (base <= 1) return base;
    if (exponent > 4 * max_digits || decimal_logarithm(base) * exponent.get_d() > max_digits + 1) {
      fail_too_long();
    }
    Number result;
    mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent.get_ui());
    return result;
  }

  Number product() {
    Number result = power();
    while (take_operator('*')) result = times(result, power());
    return result;
  }

  Number power() {
    Number base = numeral();
    return take_operator('^') ? raise(base, power()) : base;
  }

  std::string digits() {
    if (rest_.empty() || !is_digit(rest_[0])) fail(phrase("is not a number"));
    std::string found;
    while (!rest_.empty() && is_digit(rest_[0])) {
      found += rest_[0];
      rest_.remove_prefix(1);
      if (rest_.size() > 1 && is_digit(rest_[1])) take('_');
    }
    return found;
  }

  Number value_of(const std::string& numeral) const {
    const std::size_t zeros = std::min(numeral.find_first_not_of('0'), numeral.size());
    if (numeral.size() - zeros > max_digits) fail_too_long();
    return Number(numeral, 10);
  }

  Number numeral() {
    const std::string whole = digits();
    const std::string fraction = take('.') ? digits() : "";
    const bool spreadsheet = rest_.starts_with("E+");
    if (!take('e') && !take('E')) {
      if (fraction.size() == 3 && whole.size() <= 3 && whole[0] != '0') {
        fail(phrase("has a point that may group digits or start a fraction; write plain digits"));
      }
      return shift_point(whole, fraction, 0);
    }
    if (take('-')) fail(phrase("is not a whole number"));
    take('+');
    const Number exponent = value_of(digits());
    if (exponent <= fraction.size()) return shift_point(whole, fraction, exponent.get_ui());
    if (spreadsheet || !fraction.empty()) {
      fail(phrase(
          "may have been rounded by a spreadsheet; write all its digits, or use a form like 15e5"));
    }
    return times(value_of(whole), raise(10, exponent));
  }

  Number shift_point(const std::string& whole, const std::string& fraction,
                     std::size_t places) const {
    if (fraction.find_first_not_of('0', places) != std::string::npos) {
      fail(phrase("is not a whole number"));
    }
    return value_of(whole + fraction.substr(0, places));
  }

  std::string_view text_;
  std::string_view rest_;
  int operators_ = 0;
  bool scaled_ = false;
};

}  // namespace

Number parse_number(std::string_view text) {
  if (text.size() <= 18 && all_digits(text)) {
    Word value = 0;
    for (const char c : text) value = 10 * value + (c - '0');
    return to_number(value);
  }
  const std::string plain = plain_text(text);
  return NumberParser(trim(plain)).parse();
}

}  // namespace boyi
