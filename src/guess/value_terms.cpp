// Remainders, quotients and digits of the numbers and of simple sums of them, and for a conjecture
// also roots, primes and small rational functions.
#include "guess/value_terms.hpp"

#include <set>

#include "guess/formula_parts.hpp"
#include "guess/value_formula.hpp"

namespace boyi {
namespace {

class ValueTermMaker {
 public:
  ValueTermMaker(const Sample& sample, bool linear)
      : numbers_(variable_row(sample.width)), linear_(linear) {
    for (Word m = 2; m <= (sample.width == 1 ? 12 : 6); ++m) moduli_.insert(m);
    for (std::size_t axis = 0; axis < sample.width; ++axis) look_along(sample, axis);
    for (const Expr& x : numbers_) add_on(x, sample.width <= 2);
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      for (std::size_t j = i + 1; j < numbers_.size(); ++j) add_on_pair(numbers_[i], numbers_[j]);
    }
    if (numbers_.size() > 2) {
      for (const Op op : {Op::add, Op::min, Op::max}) add_on(Expr::fold(op, numbers_, 0), false);
      add_nim_sums(numbers_);
    }
    if (numbers_.size() > 1) leads.insert(leads.end(), numbers_.begin(), numbers_.end());
  }

  std::vector<Expr> leads = {Expr()};
  std::vector<Expr> terms = {Expr()};

 private:
  void look_along(const Sample& sample, std::size_t axis) {
    std::vector<Word> line;
    std::vector<Word> position(sample.width);
    for (; position[axis] < sample.side; ++position[axis])
      line.push_back(sample.values[sample.index(position)]);
    const std::optional<Word> period = arithmetic_period(line);
    if (!period) return add_rough_lead(line, numbers_[axis]);
    for (Word m = 2; m <= *period; ++m) {
      if (*period % m == 0) moduli_.insert(m);
    }
    const Word saltus = line.back() - line[line.size() - 1 - *period];
    if (saltus <= 0) return;
    for (Word m = 1; m <= *period; ++m) {
      if (*period % m == 0 && saltus * m % *period == 0)
        leads.push_back(
            weighted_sum({{saltus * m / *period,
                           m == 1 ? numbers_[axis] : with(Op::divide, numbers_[axis], m)}}));
    }
  }

  /// Values with no period may still stay close to a multiple of the number.
  void add_rough_lead(const std::vector<Word>& line, const Expr& x) {
    constexpr Word largest_factor = 8;
    const Word last = std::ssize(line) - 1;
    const Word factor = last > 0 ? (line.back() + last / 2) / last : 0;
    if (factor > 0 && factor <= largest_factor &&
        std::abs(line.back() - factor * last) <= largest_factor)
      leads.push_back(weighted_sum({{factor, x}}));
  }

  void add_numbers_of(const Expr& x) {
    const Expr factor = Expr::make(Op::least_prime_factor, {x});
    const Expr root = Expr::make(Op::isqrt, {weighted_sum({{8, x}}, 1)});
    terms.insert(terms.end(), {with(Op::divide, with(Op::add, root, -1), 2), factor,
                               Expr::make(Op::is_prime, {x}), Expr::make(Op::prime_count, {x}),
                               Expr::make(Op::prime_count, {factor})});
  }

  /// Floors of small rational functions.
  void add_quotients(const Expr& x, const Expr& y) {
    const Expr product = Expr::make(Op::multiply, x, y);
    const Expr squares = weighted_sum({{1, with(Op::power, y, 2)}, {-1, with(Op::power, x, 2)}});
    for (const Expr& top : {squares, Expr::make(Op::abs, {squares}),
                            weighted_sum({{1, with(Op::power, x, 2)}, {1, with(Op::power, y, 2)}})})
      terms.push_back(Expr::make(Op::divide, top, product));
    terms.push_back(Expr::make(Op::divide, product, Expr::make(Op::add, x, y)));
    for (const Word above : {-1, 0, 1}) {
      for (const Word below : {0, 1}) {
        terms.push_back(Expr::make(Op::divide, with(Op::add, y, above), with(Op::add, x, below)));
        terms.push_back(Expr::make(Op::divide, with(Op::add, x, above), with(Op::add, y, below)));
      }
    }
  }

  void add_on(const Expr& x, bool with_shifts) {
    terms.push_back(x);
    for (const Word m : moduli_) {
      for (Word by = 0; by < (with_shifts ? std::min<Word>(m, 12) : 1); ++by) {
        const Expr shifted = with(Op::add, x, by);
        terms.insert(terms.end(), {with(Op::remainder, shifted, m), with(Op::divide, shifted, m)});
        for (Word d = 2; d < std::min<Word>(m, 8) && by == 0; ++d)
          terms.push_back(with(Op::divide, with(Op::remainder, x, m), d));
      }
    }
    for (Word by = with_shifts ? -1 : 0; by <= (with_shifts ? 2 : 0); ++by) {
      const Expr shifted = with(Op::add, x, by);
      for (const Word base : {2, 3, 4, 5, 10}) {
        const Expr zeros = with(Op::valuation, shifted, base);
        terms.insert(terms.end(),
                     {zeros, with(Op::remainder, zeros, 2), with(Op::digit_count, shifted, base)});
      }
      if (with_shifts) terms.push_back(with(Op::bit_xor, shifted, 1));
      const Expr ones = Expr::make(Op::popcount, {shifted});
      terms.push_back(with(Op::remainder, ones, 2));
      if (linear_) continue;
      if (with_shifts && by >= 0 && by <= 1) add_numbers_of(shifted);
      terms.insert(
          terms.end(),
          {ones, Expr::make(Op::isqrt, {shifted}),
           Expr::make(Op::shift_right, shifted, with(Op::add, with(Op::valuation, shifted, 2), 1)),
           Expr::make(Op::power, Expr::constant(2), with(Op::valuation, shifted, 2))});
    }
  }

  void add_on_pair(const Expr& x, const Expr& y) {
    const Expr gap = Expr::make(Op::subtract, x, y);
    for (const Op op : {Op::add, Op::subtract, Op::min, Op::max})
      add_on(Expr::make(op, x, y), false);
    add_on(Expr::make(Op::abs, {gap}), false);
    add_nim_sums({x, y});
    for (const Op op : {Op::bit_or, Op::bit_and, Op::bit_xor, Op::add}) {
      const Expr joint = Expr::make(op, x, y);
      if (op != Op::add) terms.push_back(with(Op::valuation, joint, 2));
      terms.push_back(with(Op::valuation, with(Op::add, joint, 1), 2));
    }
    const Expr below = Expr::make(Op::bit_or, with(Op::add, x, -1), with(Op::add, y, -1));
    terms.push_back(with(Op::valuation, with(Op::add, below, 1), 2));
    if (linear_) return;
    for (const Op op : {Op::multiply, Op::gcd, Op::remainder, Op::nim_product})
      terms.push_back(Expr::make(op, x, y));
    terms.push_back(Expr::make(Op::remainder, y, x));
    terms.push_back(Expr::make(Op::nim_product, with(Op::add, x, 1), with(Op::add, y, 1)));
    add_quotients(x, y);
  }

  void add_nim_sums(const std::vector<Expr>& xs) {
    const auto add_each = [&](Op op, Word n) {
      std::vector<Expr> changed;
      changed.reserve(xs.size());
      for (const Expr& x : xs) changed.push_back(with(op, x, n));
      terms.push_back(Expr::fold(Op::bit_xor, std::move(changed), 0));
    };
    for (const Word by : {0, 1, -1}) add_each(Op::add, by);
    for (const Word m : moduli_) {
      add_each(Op::remainder, m);
      add_each(Op::divide, m);
    }
  }

  std::vector<Expr> numbers_;
  bool linear_;
  std::set<Word> moduli_;
};

}  // namespace

std::optional<Word> arithmetic_period(Words line) {
  const Words tail = line.last(line.size() / 2);
  for (std::size_t period = 1; 3 * period <= tail.size(); ++period) {
    std::size_t i = period;
    while (i < tail.size() && tail[i] - tail[i - period] == tail[period] - tail[0]) ++i;
    if (i == tail.size()) return period;
  }
  return std::nullopt;
}

ValueTerms value_terms(const Sample& sample, bool linear) {
  ValueTermMaker made(sample, linear);
  return {std::move(made.leads), std::move(made.terms)};
}

}  // namespace boyi
