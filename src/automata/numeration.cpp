#include "automata/numeration.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/phrase.hpp"

namespace boyi {
namespace {

/// Conversions in a recurrence. A `Worth` is a polynomial in the shift by one place, so appending r
/// zeros is a product with the worth of a 1 and r zeros.
class Converter {
 public:
  Converter(const Numeration& numeration, Budget& budget)
      : numeration_(numeration),
        word_digits_(numeration.small_places().size() - 1),
        budget_(budget),
        small_units_{{{1, 0, 0}}} {
    while (small_units_.size() < word_digits_)
      small_units_.push_back(small_units_.back().shifted(numeration));
  }

  Worth<Number> worth(std::span<const std::uint8_t> digits) {
    budget_.spend(work_per_digit * digits.size());
    if (digits.size() <= word_digits_) {
      Worth<Word> found;
      for (std::size_t zeros = 0; zeros < digits.size(); ++zeros) {
        for (std::size_t i = 0; i < found.terms.size(); ++i)
          found.terms[i] += digits[digits.size() - 1 - zeros] * small_units_[zeros].terms[i];
      }
      return {{to_number(found.terms[0]), to_number(found.terms[1]), to_number(found.terms[2])}};
    }
    const std::size_t low = digits.size() / 2;
    Worth<Number> found = product(worth(digits.first(digits.size() - low)), unit(low));
    add(worth(digits.last(low)), 1, found);
    return found;
  }

  /// Fills the whole of `out`, which is long enough.
  void write(Number n, std::span<std::uint8_t> out) {
    if (out.size() <= leaf) {
      for (std::size_t i = 0; i < out.size(); ++i) {
        const Number& one = place(out.size() - 1 - i);
        for (out[i] = 0; n >= one; n -= one) ++out[i];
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
      used = with_zeros(high, low);
    } while (used > n);
    for (Digits next(high.begin(), high.end()); step_up(next);) {
      Number more = with_zeros(next, low);
      if (more > n) break;
      used = std::move(more);
      std::copy(next.begin(), next.end(), high.begin());
    }
    write(n - used, out.last(low));
  }

 private:
  /// Below so many digits the plain quadratic way is the quicker.
  static constexpr std::size_t leaf = 200;
  static constexpr Work work_per_digit = 5;  // At each level of the recursion.

  /// To the next numeral of that length, if there is one.
  bool step_up(Digits& digits) const {
    std::optional<std::size_t> last_low;
    int stage = 0;
    for (std::size_t i = 0; i < digits.size(); stage = numeration_.next_stage(stage, digits[i++])) {
      if (digits[i] < numeration_.largest_digit(stage)) last_low = i;
    }
    if (!last_low) return false;
    ++digits[*last_low];
    std::ranges::fill(std::span(digits).subspan(*last_low + 1), 0);
    return true;
  }

  void add(const Worth<Number>& x, const Number& times, Worth<Number>& sum) const {
    for (int i = 0; i < numeration_.degree(); ++i) sum.terms[i] += times * x.terms[i];
  }

  Worth<Number> product(const Worth<Number>& x, const Worth<Number>& y) const {
    Worth<Number> found;
    for (int i = numeration_.degree(); i-- > 0;)
      add(y, x.terms[i], found = found.shifted(numeration_));
    return found;
  }

  /// Of a 1 and r zeros.
  const Worth<Number>& unit(std::size_t r) {
    if (const auto known = units_.find(r); known != units_.end()) return known->second;
    if (r == 0) return units_[r] = {{1, 0, 0}};
    const Worth<Number> even = product(unit(r / 2), unit(r / 2));
    return units_[r] = r % 2 == 0 ? even : even.shifted(numeration_);
  }

  Number with_zeros(std::span<const std::uint8_t> digits, std::size_t zeros) {
    const Worth<Number> own = worth(digits);
    Number found = 0;
    for (int i = 0; i < numeration_.degree(); ++i) found += own.terms[i] * place(zeros + i);
    return found;
  }

  const Number& place(std::size_t r) {
    const auto [entry, fresh] = places_.try_emplace(r);
    if (fresh) entry->second = unit(r).value(numeration_);
    return entry->second;
  }

  Numeration numeration_;
  std::size_t word_digits_;  // So many are converted in machine words.
  Budget& budget_;
  std::vector<Worth<Word>> small_units_;  // As `unit` gives them, below `word_digits_` zeros.
  std::map<std::size_t, Worth<Number>> units_;
  std::map<std::size_t, Number> places_;
};

}  // namespace

Phrase Numeration::wording() const {
  if (is_base()) return phrase("base {}", a);
  if (*this == Numeration{1, 1}) return phrase("Zeckendorf numerals");
  if (*this == Numeration{1, 1, 1}) return phrase("Tribonacci numerals");
  const std::vector<Word> places = small_places();
  if (degree() == 3) {
    return phrase("the numeration whose place values start 1, {}, {}, {}, {}, {}", places[1],
                  places[2], places[3], places[4], places[5]);
  }
  return phrase("the numeration whose place values start 1, {}, {}, {}", places[1], places[2],
                places[3]);
}

std::vector<Word> Numeration::small_places() const {
  std::vector<Word> places = {1};
  while (true) {
    // A numeral may also stop short of the factors, while it has fewer digits than those.
    Wide next = std::ssize(places) < degree() ? 1 : 0;
    for (int i = 0; i < degree() && i < std::ssize(places); ++i)
      next += static_cast<Wide>(factor(i)) * places[places.size() - 1 - i];
    if (next >= word_limit) return places;
    places.push_back(static_cast<Word>(next));
  }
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
  } else if (is_base()) {
    for (const char digit : n.get_str(a))
      found.push_back(static_cast<std::uint8_t>(digit_signs.find(digit)));
  } else {
    // U(r) is at least the r-th power of the recurrence's root, so this many digits are enough.
    const std::vector<Word> places = small_places();
    const std::size_t last = places.size() - 1;
    const double growth = static_cast<double>(places[last]) / static_cast<double>(places[last - 1]);
    found.resize(static_cast<std::size_t>(static_cast<double>(bit_length(n)) / std::log2(growth)) +
                 3);
    Converter(*this, budget).write(n, found);
    found.erase(found.begin(),
                std::find_if(found.begin(), found.end(), [](int digit) { return digit != 0; }));
  }
  return found;
}

Number Numeration::value(const Digits& digits, Budget& budget) const {
  if (!is_base()) return Converter(*this, budget).worth(digits).value(*this);
  std::string text = "0";
  for (const std::uint8_t digit : digits) text += digit_signs[digit];
  return Number(text, a);
}

}  // namespace boyi
