// The vocabulary of formulas: sums of small multiples of the position's numbers and of simple
// functions of them, and the remainders of those sums. The more numbers, the fewer kinds of term.
#include "guess/terms.hpp"

#include <numeric>
#include <set>

#include "guess/formula_parts.hpp"
#include "guess/sparse.hpp"

namespace boyi {
namespace {

using Shared = std::shared_ptr<const Operand>;
using Operands = std::vector<Shared>;

// Bits and valuations can encode a small set by chance, where a list would be plainer.
constexpr int penalty_of_bits = 16;
constexpr int penalty_of_valuation = 10;

Shared quantity(Expr expr, int cost, int penalty = 0) {
  return std::make_shared<const Operand>(std::move(expr), cost, penalty);
}

Shared shifted(const Shared& x, int by) {
  return by == 0 ? x : quantity(with(Op::add, x->expr, by), x->cost + 6);
}
Shared remainder(const Shared& x, Word by) {
  return quantity(with(Op::remainder, x->expr, by), x->cost + 5);
}
Shared quotient(const Shared& x, Word by) {
  return quantity(with(Op::divide, x->expr, by), x->cost + 6);
}
Shared valuation(const Shared& x, int base) {
  return quantity(with(Op::valuation, x->expr, base), x->cost + 10, penalty_of_valuation);
}
Shared ones_in(const Shared& x) {
  return quantity(Expr::make(Op::popcount, {x->expr}), x->cost + 11, penalty_of_valuation);
}
Shared difference(const Shared& x, const Shared& y) {
  return quantity(Expr::make(Op::subtract, x->expr, y->expr), x->cost + y->cost + 3);
}
Shared distance(const Shared& x, const Shared& y) {
  return quantity(Expr::make(Op::abs, {difference(x, y)->expr}), 10);
}
Shared product(const Shared& x, const Shared& y) {
  return quantity(x == y ? with(Op::power, x->expr, 2) : Expr::make(Op::multiply, x->expr, y->expr),
                  x->cost + y->cost + 3);
}

/// `name(x, y, ...)`, or `x name y name ...` for an operator on bits.
Shared combined(Op op, const Operands& operands) {
  const bool is_call = role(op) == Role::function;
  std::vector<Expr> exprs;
  int cost = is_call ? 4 : -4;
  for (const Shared& x : operands) {
    exprs.push_back(x->expr);
    cost += x->cost + (is_call ? 2 : 5);
  }
  return quantity(Expr::fold(op, std::move(exprs), 0), cost, is_call ? 0 : penalty_of_bits);
}

class TermMaker {
 public:
  TermMaker(const Examples& examples, const Vocabulary& vocabulary)
      : examples_(examples),
        width_(examples.width()),
        sorted_(examples.sorted()),
        vocabulary_(vocabulary),
        periods_(examples.periods()) {
    constexpr Word most_buckets = 64;  // On each side of 0, where the terms are many.
    reach_ = width_ == 1 ? examples.near() : std::min(examples.near(), most_buckets);
    for (const Expr& x : variable_row(width_)) numbers_.push_back(quantity(x, 1));
    moduli_.insert(periods_.begin(), periods_.end());
    const Word most_modulus = width_ > 4 ? 2 : vocabulary.wide ? 12 : width_ <= 2 ? 6 : 4;
    for (Word m = 2; m <= most_modulus && 2 * m <= std::max<Word>(examples.side(), 4); ++m)
      moduli_.insert(m);
    for (const Word period : periods_) {
      for (Word m = 2; m < period && vocabulary.wide; ++m) {
        if (period % m == 0) moduli_.insert(m);
      }
    }
  }

  std::vector<Term> make() {
    add_linear();
    if (width_ >= 2 && width_ <= 4 && !sorted_) add_extremes();
    if (width_ >= 2 && width_ <= 6) add_nim_sums();
    if (width_ <= 3) add_digits();
    if (width_ <= 2 && vocabulary_.wide) add_leading_digits();
    if (width_ >= 2 && width_ <= 4) add_equal_valuations();
    if (width_ >= 2 && width_ <= 3 && vocabulary_.metal > 0) add_beatty();
    if (width_ <= 2 && vocabulary_.nonlinear) add_nonlinear();
    if (width_ == 1 && vocabulary_.nonlinear) add_kinds_of_number();
    if (width_ == 2 && vocabulary_.nonlinear) add_conic();
    std::ranges::stable_sort(terms_, {}, &Term::cost);
    return std::move(terms_);
  }

 private:
  void add(const std::vector<std::pair<int, Shared>>& parts, Word modulus = 0) {
    terms_.push_back(term_of(parts, modulus, reach_));
  }

  void add_with_remainders(const std::vector<std::pair<int, Shared>>& parts) {
    add(parts);
    for (const Word m : moduli_) {
      const auto is_reduced = [&](const auto& part) { return 2 * std::abs(part.first) <= m; };
      if (std::ranges::all_of(parts, is_reduced)) add(parts, m);
    }
  }

  /// Every sum of at most so many of the quantities, with factors up to the bound and no common
  /// one.
  void add_sums(const Operands& xs, int largest_factor, std::size_t most_parts,
                int least_factor = 1) {
    std::vector<Word> digits(xs.size());
    while (next_in_box(digits, 2 * largest_factor)) {
      std::vector<std::pair<int, Shared>> parts;
      int common = 0;
      int largest = 0;
      for (std::size_t i = 0; i < xs.size(); ++i) {
        // 0, 1, −1, 2, −2, ...
        const Word digit = digits[xs.size() - 1 - i];
        const int factor = static_cast<int>(digit + 1) / 2 * (digit % 2 == 1 ? 1 : -1);
        if (factor != 0) parts.emplace_back(factor, xs[i]);
        common = std::gcd(common, factor);
        largest = std::max(largest, std::abs(factor));
      }
      if (common == 1 && parts[0].first > 0 && parts.size() <= most_parts &&
          largest >= least_factor)
        add_with_remainders(parts);
    }
  }

  template <class Visit>
  void for_each_pair(const Visit& visit) {
    for (std::size_t i = 0; i < width_; ++i) {
      for (std::size_t j = i + 1; j < width_; ++j) visit(numbers_[i], numbers_[j]);
    }
  }

  void add_linear() {
    const bool wide = vocabulary_.wide;
    if (width_ > 6) {
      for (const Shared& x : numbers_) add_with_remainders({{1, x}});
      for_each_pair([&](const Shared& x, const Shared& y) { add({{1, x}, {-1, y}}); });
    } else {
      add_sums(numbers_, 1, wide ? 6 : 4);
    }
    const int largest_factor = width_ == 2 ? (wide ? 7 : 3) : wide ? 4 : 2;
    if (width_ <= 4)
      for_each_pair([&](const Shared& x, const Shared& y) {
        add_sums({x, y}, largest_factor, 2, 2);
      });
    if (width_ == 3 && wide) add_sums(numbers_, 2, 3, 2);
    if (width_ > 3) return;
    for_each_pair([&](const Shared& x, const Shared& y) {
      for (const Word m : moduli_) {
        add({{1, quotient(x, m)}, {-1, quotient(y, m)}});
        if (m > 2) add({{1, remainder(x, m)}, {-1, remainder(y, m)}});
        if (m > 2 && wide) add({{1, remainder(x, m)}, {1, remainder(y, m)}});
        if (m > 4 && !wide) continue;
        add({{1, quotient(x, m)}, {1, quotient(y, m)}}, 2);
        for (int by = 1; by < std::min<Word>(m, 4); ++by)
          add({{1, quotient(shifted(x, by), m)}, {-1, quotient(shifted(y, by), m)}});
      }
    });
  }

  void add_extremes() {
    add_sums({combined(Op::max, numbers_), combined(Op::min, numbers_)},
             width_ > 2         ? 1
             : vocabulary_.wide ? 4
                                : 2,
             2);
    if (width_ > 3) return;
    for_each_pair([&](const Shared& x, const Shared& y) {
      add_with_remainders({{1, distance(x, y)}});
      if (width_ == 2) return;
      for (const Shared& extreme : {combined(Op::min, {x, y}), combined(Op::max, {x, y})}) {
        add_with_remainders({{1, extreme}});
        for (const Shared& z : numbers_) {
          if (z != x && z != y) add({{1, z}, {-1, extreme}});
        }
      }
    });
  }

  void add_nim_sums() {
    for (unsigned subset = 1; subset < 1U << width_; ++subset) {
      Operands xs;
      for (std::size_t i = 0; i < width_; ++i) {
        if ((subset >> i & 1) != 0) xs.push_back(numbers_[i]);
      }
      if (xs.size() < 2) continue;
      const auto add_each = [&](const std::function<Shared(const Shared&)>& change) {
        Operands changed;
        for (const Shared& x : xs) changed.push_back(change(x));
        add({{1, combined(Op::bit_xor, changed)}});
      };
      for (const int by : {0, 1, -1}) add_each([&](const Shared& x) { return shifted(x, by); });
      if (width_ > 4 || xs.size() < width_ - 1) continue;
      for (const Word m : moduli_) {
        if (m > 2) add_each([&](const Shared& x) { return remainder(x, m); });
        if (m <= 4) add_each([&](const Shared& x) { return quotient(x, m); });
      }
      for (std::vector<Word> by(xs.size());
           vocabulary_.wide && xs.size() <= 3 && next_in_box(by, 2);) {
        std::size_t i = 0;
        add_each(
            [&](const Shared& x) { return shifted(x, static_cast<int>(by[i++] + 1) % 3 - 1); });
      }
    }
  }

  void add_digits() {
    Operands subjects = numbers_;
    for (const Shared& x : numbers_) {
      if (width_ == 1 || vocabulary_.wide)
        subjects.insert(subjects.end(), {shifted(x, 1), shifted(x, -1)});
      for (int by = -1; width_ == 1 && by <= 2; ++by)
        add({{1, combined(Op::bit_and, {shifted(x, by), shifted(x, by + 1)})}});
    }
    for_each_pair([&](const Shared& x, const Shared& y) {
      subjects.push_back(difference(y, x));
      add({{1, combined(Op::bit_and, {x, y})}});
    });
    if (width_ > 1 && !sorted_) subjects.push_back(combined(Op::min, numbers_));
    for (const Shared& x : subjects) {
      for (const int base : vocabulary_.bases) {
        for (const Word m : {2, 3}) add({{1, valuation(x, base)}}, m);
      }
    }
    const bool is_binary = std::ranges::count(vocabulary_.bases, 2) > 0;
    if (!is_binary || !vocabulary_.wide) return;
    for (const Shared& x : numbers_) add({{1, ones_in(x)}}, 2);
    for_each_pair([&](const Shared& x, const Shared& y) {
      add({{1, ones_in(combined(Op::bit_xor, {x, y}))}}, 2);
      for (const Op op : {Op::bit_or, Op::add}) {
        const Shared joint = quantity(Expr::make(op, x->expr, y->expr), 5);
        for (const int by : {0, 1}) add({{1, valuation(shifted(joint, by), 2)}}, 2);
      }
    });
  }

  /// A number without its last zeros, which is 1 for a power of the base; and their count.
  void add_leading_digits() {
    constexpr int farthest_shift = 8;
    for (const int base : vocabulary_.bases) {
      for (int by = -1; base <= 3 && by <= farthest_shift; ++by) {
        for (const Shared& number : numbers_) {
          const Shared x = shifted(number, by);
          const Shared zeros = valuation(x, base);
          const Expr place = Expr::make(Op::power, Expr::constant(base), zeros->expr);
          add({{1, quantity(Expr::make(Op::divide, x->expr, place), x->cost + zeros->cost + 5)}});
          for (const Word m : {2, 3, 4}) {
            if (m == 4 || std::abs(by) > 1) add({{1, zeros}}, m);
          }
        }
      }
    }
  }

  void add_equal_valuations() {
    for (const int base : vocabulary_.bases) {
      for (int by = 0; base <= 3 && by <= (vocabulary_.wide ? 1 : 0); ++by) {
        for_each_pair([&](const Shared& x, const Shared& y) {
          add({{1, valuation(shifted(x, by), base)}, {-1, valuation(shifted(y, by), base)}});
        });
      }
    }
  }

  /// How far the smaller of two numbers is from that of the Beatty pair with their distance.
  void add_beatty() {
    const int t = vocabulary_.metal;
    for_each_pair([&](const Shared& x, const Shared& y) {
      const Expr gap = (sorted_ ? difference(y, x) : distance(x, y))->expr;
      const Expr index = t == 1 ? gap : with(Op::divide, gap, t);
      const Expr root =
          Expr::make(Op::isqrt, {weighted_sum({{t * t + 4, with(Op::power, index, 2)}})});
      const Shared own =
          quantity(with(Op::divide, weighted_sum({{1, root}, {2 - t, index}}), 2), 36);
      const Shared least = sorted_ ? x : combined(Op::min, {x, y});
      add({{1, least}, {-1, own}});
      for (const Shared& z : numbers_) {
        if (z != x && z != y) add({{1, least}, {-1, own}, {-1, z}});
      }
    });
  }

  /// Primes, squares and triangular numbers.
  void add_kinds_of_number() {
    for (const int by : {0, 1, -1}) {
      const Shared x = shifted(numbers_[0], by);
      add({{1, quantity(Expr::make(Op::is_prime, {x->expr}), x->cost + 9)}});
      add_with_remainders(
          {{1, quantity(Expr::make(Op::least_prime_factor, {x->expr}), x->cost + 19)}});
    }
    for (const Expr& radicand : {numbers_[0]->expr, weighted_sum({{8, numbers_[0]->expr}}, 1)}) {
      const Shared root = quantity(Expr::make(Op::isqrt, {radicand}), 14);
      add({{1, quantity(radicand, 5)}, {-1, product(root, root)}});
      add({{1, root}}, 2);
    }
  }

  /// The one through the last losing positions, if they lie on one.
  void add_conic() {
    Members points;
    for (std::size_t i = 0; i < examples_.size(); ++i) {
      if (examples_.loses(i) && examples_[i][0] <= examples_[i][1])
        points.emplace_back(examples_[i].begin(), examples_[i].end());
    }
    const std::optional<std::array<Word, 6>> conic = fit_conic(points);
    if (!conic) return;
    const int sign = (*conic)[3] + (*conic)[5] < 0 ? -1 : 1;
    const auto factor = [&](std::size_t i) { return sign * static_cast<int>(conic->at(i)); };
    const auto add_on = [&](const Shared& x, const Shared& y) {
      std::vector<std::pair<int, Shared>> parts = {
          {factor(3), product(x, x)}, {factor(4), product(x, y)}, {factor(5), product(y, y)}};
      if (factor(3) == factor(5) && factor(4) == -2 * factor(3)) {
        const Shared gap = difference(x, y);
        parts = {{factor(3), product(gap, gap)}};
      }
      parts.insert(parts.end(), {{factor(1), x}, {factor(2), y}});
      std::erase_if(parts, [](const auto& part) { return part.first == 0; });
      if (!parts.empty()) add(parts);
    };
    add_on(numbers_[0], numbers_[1]);
    if (!sorted_) add_on(combined(Op::min, numbers_), combined(Op::max, numbers_));
  }

  void add_nonlinear() {
    for (const Shared& x : numbers_) add_with_remainders({{1, ones_in(x)}});
    if (width_ == 1) return;
    add({{1, combined(Op::gcd, numbers_)}});
    const Shared large = sorted_ ? numbers_[1] : combined(Op::max, numbers_);
    const Shared small = sorted_ ? numbers_[0] : combined(Op::min, numbers_);
    for (int mixed = 0; mixed <= 3; ++mixed) {
      for (const int square : {-1, 1, -2, 2, -3}) {
        std::vector<std::pair<int, Shared>> parts = {{1, product(large, large)},
                                                     {square, product(small, small)}};
        if (mixed > 0) parts.emplace(parts.begin() + 1, -mixed, product(numbers_[0], numbers_[1]));
        add(parts);
      }
    }
  }

  const Examples& examples_;
  std::size_t width_;
  bool sorted_;
  const Vocabulary& vocabulary_;
  std::vector<Word> periods_;
  std::set<Word> moduli_;
  Word reach_ = 0;
  Operands numbers_;
  std::vector<Term> terms_;
};

}  // namespace

std::vector<Term> make_terms(const Examples& examples, const Vocabulary& vocabulary) {
  return TermMaker(examples, vocabulary).make();
}

}  // namespace boyi
