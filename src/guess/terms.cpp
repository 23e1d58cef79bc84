// The vocabulary of formulas: sums of small multiples of the position's numbers and of simple
// functions of them, and the remainders of those sums. The more numbers, the fewer kinds of term.
#include "guess/terms.hpp"

#include <bit>
#include <numeric>
#include <set>

#include "guess/formula_parts.hpp"
#include "language/rule_file.hpp"

namespace boyi {
namespace {

using Shared = std::shared_ptr<const Operand>;
using Operands = std::vector<Shared>;

// Bits and valuations can encode a small set by chance, where a list would be plainer.
constexpr int penalty_of_bits = 16;
constexpr int penalty_of_valuation = 10;
constexpr int penalty_of_hidden_position = 8;

Word floor_mod(Word n, Word modulus) { return n % modulus + (n % modulus < 0 ? modulus : 0); }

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
      : width_(examples.width()),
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
    if (width_ <= 2 && vocabulary_.nonlinear) add_nonlinear();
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
  }

  void add_nonlinear() {
    for (const Shared& x : numbers_)
      add_with_remainders(
          {{1, quantity(Expr::make(Op::popcount, {x->expr}), 12, penalty_of_valuation)}});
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

Operand::Operand(Expr own_expr, int own_cost, int own_penalty)
    : expr(std::move(own_expr)),
      cost(own_cost),
      penalty(own_penalty),
      program_(RuleFile::max_width),
      block_(program_.compile({expr})) {}

Word Operand::computed(Words position) const {
  assert(program_.usable() && position.size() <= RuleFile::max_width);
  Program::Registers registers;
  program_.start(position, registers);
  // Examples are small enough to be squared, so there is no trouble.
  return program_.run(block_, registers) ? registers[block_.results[0]] : 0;
}

Term term_of(const std::vector<std::pair<int, Shared>>& parts, Word modulus, Word reach) {
  Term term{parts, modulus, modulus > 0 ? 0 : -reach - 1, modulus > 0 ? modulus - 1 : reach + 1};
  for (const auto& [factor, x] : parts)
    term.cost += x->cost + 3 + (std::abs(factor) > 1 ? 3 + std::abs(factor) : 0);
  // Each number beyond the second makes an atom harder to take in.
  term.cost += 2 * std::max(static_cast<int>(parts.size()) - 2, 0);
  if (modulus > 0)
    term.cost += 4 + (parts.size() > 1 ? 2 : 0) +
                 static_cast<int>(std::bit_width<std::uint64_t>(modulus)) / 2;
  return term;
}

Word Term::value(Words position) const {
  Word sum = 0;
  for (const auto& [factor, x] : parts) sum += factor * x->value(position);
  return modulus > 0 ? floor_mod(sum, modulus) : sum;
}

int Term::penalty(bool about_zero, int listed) const {
  const Operand& first = *parts[0].second;
  if (first.penalty > 0) return first.expr.op == Op::bit_xor && about_zero ? 0 : first.penalty;
  if (parts.size() == 1) return 0;
  if (modulus == 0) return (listed > 2 ? listed : listed - 1) * penalty_of_hidden_position;
  const auto is_large = [](const auto& part) { return std::abs(part.first) > 2; };
  return std::ranges::any_of(parts, is_large) ? penalty_of_hidden_position : 0;
}

std::vector<Term> make_terms(const Examples& examples, const Vocabulary& vocabulary) {
  return TermMaker(examples, vocabulary).make();
}

}  // namespace boyi
