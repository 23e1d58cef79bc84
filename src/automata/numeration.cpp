#include "automata/numeration.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/phrase.hpp"

namespace boyi {
namespace {

/// Conversions in a recurrence. A numeral followed by r zeros has a value f(r) that obeys the
/// recurrence too, so f(0) and f(1) give all the others.
class Converter {
 public:
  using Pair = std::pair<Number, Number>;

  Converter(const Numeration& numeration, Budget& budget)
      : a_(numeration.a),
        b_(numeration.b),
        word_digits_(numeration.small_places().size() - spare_places),
        budget_(budget) {}

  /// f(0) and f(1).
  Pair value(std::span<const std::uint8_t> digits) {
    budget_.spend(work_per_digit * digits.size());
    if (digits.size() <= word_digits_) {
      Word f0 = 0;
      Word f1 = 0;
      for (const Word digit : digits)
        f0 = std::exchange(f1, f0 * b_ + f1 * a_ + digit * (a_ + 1)) + digit;
      return {to_number(f0), to_number(f1)};
    }
    const std::size_t low = digits.size() / 2;
    const Pair high = value(digits.first(digits.size() - low));
    const Pair rest = value(digits.last(low));
    return {shifted(high, low) + rest.first, shifted(high, low + 1) + rest.second};
  }

  /// Fills the whole of `out`, which is long enough.
  void write(Number n, std::span<std::uint8_t> out) {
    if (out.size() <= leaf) {
      for (std::size_t i = 0; i < out.size(); ++i) {
        const Number& unit = place(out.size() - 1 - i);
        for (out[i] = 0; n >= unit; n -= unit) ++out[i];
      }
      return;
    }
    // The high half is the largest numeral that fits. Start just below an estimate, and step up.
    const std::size_t low = out.size() / 2;
    const std::span<std::uint8_t> high = out.first(out.size() - low);
    Number estimate = n * place(high.size()) / place(out.size());
    Number used;
    do {
      estimate = std::max<Number>(estimate - 2, 0);
      write(estimate, high);
      used = shifted(value(high), low);
    } while (used > n);
    for (Digits next(high.begin(), high.end()); step_up(next);) {
      Number more = shifted(value(next), low);
      if (more > n) break;
      used = std::move(more);
      std::copy(next.begin(), next.end(), high.begin());
    }
    write(n - used, out.last(low));
  }

 private:
  /// Below so many digits the plain quadratic way is the quicker.
  static constexpr std::size_t leaf = 200;
  /// For r digits, f(1) is below U(r + 3). That must be one of the small place values U(0), ...
  static constexpr std::size_t spare_places = 4;
  static constexpr Work work_per_digit = 5;  // At each level of the recursion.

  bool step_up(Digits& digits) const {
    for (std::size_t i = digits.size(); i-- > 0; digits[i] = 0) {
      if (digits[i] < (i > 0 && digits[i - 1] == a_ ? b_ - 1 : a_)) return ++digits[i] > 0;
    }
    return false;
  }

  /// F(r) and F(r + 1), where F obeys the recurrence from 0, 1.
  const Pair& lucas(std::size_t r) {
    if (const auto known = lucas_.find(r); known != lucas_.end()) return known->second;
    if (r == 0) return lucas_[r] = {0, 1};
    const auto& [x, y] = lucas(r / 2);
    const Number even = x * (2 * y - a_ * x);
    const Number odd = y * y + b_ * x * x;
    return lucas_[r] = r % 2 == 0 ? Pair(even, odd) : Pair(odd, a_ * odd + b_ * even);
  }

  Number shifted(const Pair& f, std::size_t r) {
    const auto& [x, y] = lucas(r);
    return x * f.second + (y - a_ * x) * f.first;
  }

  const Number& place(std::size_t r) {
    const auto [entry, fresh] = places_.try_emplace(r);
    if (fresh) entry->second = shifted({1, a_ + 1}, r);
    return entry->second;
  }

  int a_;
  int b_;
  std::size_t word_digits_;  // So many are converted in machine words.
  Budget& budget_;
  std::map<std::size_t, Pair> lucas_;
  std::map<std::size_t, Number> places_;
};

}  // namespace

Phrase Numeration::wording() const {
  if (b == 0) return phrase("base {}", a);
  if (a == 1) return phrase("Zeckendorf numerals");
  const std::vector<Word> places = small_places();
  return phrase("the numeration whose place values start 1, {}, {}, {}", places[1], places[2],
                places[3]);
}

std::vector<Word> Numeration::small_places() const {
  std::vector<Word> places = {1};
  for (Wide next = digit_count(); next < word_limit;) {
    const Wide before = places.back();
    places.push_back(static_cast<Word>(next));
    next = a * next + b * before;
  }
  return places;
}

Digits Numeration::digits(const Number& n, Budget& budget) const {
  assert(n >= 0);
  Digits found;
  if (is_small(n)) {
    const std::vector<Word> places = small_places();
    Word rest = to_word(n);
    auto place = std::upper_bound(places.begin(), places.end(), rest);
    while (place != places.begin()) {
      --place;
      found.push_back(static_cast<std::uint8_t>(rest / *place));
      rest %= *place;
    }
  } else if (b == 0) {
    for (const char digit : n.get_str(a))
      found.push_back(static_cast<std::uint8_t>(digit_signs.find(digit)));
  } else {
    // U(r) is at least the r-th power of the recurrence's root, so this many digits are enough.
    const double root = (a + std::sqrt(a * a + 4 * b)) / 2;
    found.resize(static_cast<std::size_t>(static_cast<double>(bit_length(n)) / std::log2(root)) +
                 3);
    Converter(*this, budget).write(n, found);
    found.erase(found.begin(),
                std::find_if(found.begin(), found.end(), [](int digit) { return digit != 0; }));
  }
  return found;
}

Number Numeration::value(const Digits& digits, Budget& budget) const {
  if (b > 0) return Converter(*this, budget).value(digits).first;
  std::string text = "0";
  for (const std::uint8_t digit : digits) text += digit_signs[digit];
  return Number(text, a);
}

}  // namespace boyi
