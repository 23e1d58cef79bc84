#include "language/evaluator.hpp"

#include <algorithm>
#include <utility>

namespace boyi {

Number apply(Expr::Op op, const Number& a, const Number& b, std::size_t max_bits) {
  const auto require = [](bool condition, const char* fault) {
    if (!condition) throw ArithmeticFault(fault);
  };
  const auto fits = [&](const Number& bits) { require(bits <= max_bits, "a number is too large"); };
  Number result;
  switch (op) {
    using enum Expr::Op;
    case add:
      return a + b;
    case subtract:
      return a - b;
    case multiply:
      fits(bit_length(a) + bit_length(b));
      return a * b;
    case divide:
    case remainder:
      require(b != 0, "division by zero");
      (op == divide ? mpz_fdiv_q : mpz_fdiv_r)(result.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
      return result;
    case power:
      require(b >= 0, "a negative exponent");
      if (a >= -1 && a <= 1) return b == 0 || (a == -1 && b % 2 == 0) ? 1 : a;
      fits((bit_length(a) - 1) * b);
      mpz_pow_ui(result.get_mpz_t(), a.get_mpz_t(), b.get_ui());
      return result;
    case shift_left:
      require(b >= 0, "a negative shift");
      if (a == 0) return 0;
      fits(bit_length(a) + b);
      return a << b.get_ui();
    case shift_right:
      require(b >= 0, "a negative shift");
      return a >> clamp_to_word(b);
    case bit_and:
      return a & b;
    case bit_or:
      return a | b;
    case bit_xor:
      return a ^ b;
    case less:
      return a < b ? 1 : 0;
    case less_equal:
      return a <= b ? 1 : 0;
    case equal:
      return a == b ? 1 : 0;
    case not_equal:
      return a != b ? 1 : 0;
    case both:
      return a != 0 && b != 0 ? 1 : 0;
    case either:
      return a != 0 || b != 0 ? 1 : 0;
    case min:
      return std::min(a, b);
    case max:
      return std::max(a, b);
    case gcd:
      return ::gcd(a, b);
    case abs:
      return ::abs(a);
    case isqrt:
      require(a >= 0, "the root of a negative number");
      return sqrt(a);
    case popcount:
      return mpz_popcount(Number(::abs(a)).get_mpz_t());
    default:
      throw std::logic_error("not an operator");
  }
}

Number Evaluator::value(const Expr& expr) {
  if (expr.op == Op::number) return expr.value;
  if (expr.op == Op::variable) return values_[expr.slot];
  if (!expr.range.empty()) {
    const Range& range = expr.range[0];
    const bool least = expr.op == Op::least_of;
    std::optional<Number> best;
    if (range.kind == Range::Kind::span) {
      if (value(range.args[0]) <= value(range.args[1])) best = value(range.args[least ? 0 : 1]);
    } else {
      for_each(range, [&](const Number& n) {
        if (!best || (n < *best) == least) best = n;
        return true;
      });
    }
    if (!best)
      throw ArithmeticFault(fmt::format("the {} of an empty range", least ? "min" : "max"));
    return *best;
  }
  const Number left = value(expr.args[0]);
  if (expr.op == Op::both && left == 0) return 0;
  if (expr.op == Op::either && left != 0) return 1;
  Number result = apply(expr.op, left, expr.args.size() > 1 ? value(expr.args[1]) : left);
  budget_.spend(40 + bit_length(left) + bit_length(result));
  return result;
}

bool Evaluator::for_each_in_span(Number low, const Number& high,
                                 const std::function<bool(const Number&)>& visit) {
  const bool too_long = high - low >= max_range_size;
  // A move near the start is still found, which is all that play at a huge size needs.
  for (Word count = 0; low <= high; ++low, ++count) {
    if (too_long && count == 1000)
      throw LimitError("a range has more than 10^12 values, which is beyond search");
    budget_.spend(40);
    if (!visit(low)) return false;
  }
  return true;
}

bool Evaluator::for_each_divisor(const Number& n, const std::function<bool(const Number&)>& visit) {
  const Word word = n < 0 ? 0 : to_word(n);
  for (Word d = 1; d * d <= word; ++d) {
    budget_.spend(4);
    if (word % d == 0 && !(visit(d) && (d * d == word || visit(word / d)))) return false;
  }
  return true;
}

bool Evaluator::for_each(const Range& range, const std::function<bool(const Number&)>& visit) {
  if (range.kind == Range::Kind::list) {
    return std::all_of(range.args.begin(), range.args.end(), [&](const Expr& item) {
      budget_.spend(40);
      return visit(value(item));
    });
  }
  const Number first = value(range.args[0]);
  if (range.kind == Range::Kind::span) return for_each_in_span(first, value(range.args[1]), visit);
  if (range.kind == Range::Kind::divisors) return for_each_divisor(first, visit);
  if (range.kind == Range::Kind::digits) {
    if (first < 0) throw ArithmeticFault("the digits of a negative number");
    const std::string digits = first.get_str();
    return std::all_of(digits.begin(), digits.end(),
                       [&](char digit) { return visit(digit - '0'); });
  }
  if (first < 2) throw ArithmeticFault("powers of a base below 2");
  const Number last = value(range.args[1]);
  bool more = true;
  if (range.sequence == Sequence::Kind::powers || range.sequence == Sequence::Kind::fibonacci) {
    for (Number term = 1, before = 1; more && term <= last;) {
      budget_.spend(40 + bit_length(term));
      more = visit(term);
      before =
          std::exchange(term, range.sequence == Sequence::Kind::powers ? Number(term * first)
                                                                       : Number(term + before));
    }
    return more;
  }
  Sequence{range.sequence}.for_each(1, last < 0 ? 0 : clamp_to_word(last), budget_,
                                    [&](Word term) { return more = visit(term); });
  if (more && last > 0) to_word(last);  // Refuses a cut-off that the terms cannot reach.
  return more;
}

// Leaves out the values of the last loop that would make a number negative.
void Evaluator::narrow(const Rule& rule, Number& low, Number& high) {
  const std::size_t slot = values_.size() - 1;
  values_[slot] = 0;
  for (const std::vector<Expr>& target : rule.targets) {
    for (const Expr& number : target) {
      const std::optional<Expr> rate = slope(number, slot);
      try {
        const Number step = rate ? value(*rate) : 0;
        const Number start = rate ? value(number) : 0;
        if (step < 0) high = std::min(high, apply(Op::divide, start, -step));
        if (step > 0) low = std::max<Number>(low, -apply(Op::divide, start, step));
        if (step == 0 && start < 0) high = low - 1;
      } catch (const ArithmeticFault&) {
        // The rule's condition may keep it from happening.
      }
    }
  }
}

void Evaluator::aim_at(const Option& option) {
  for (const Position& position : option)
    aims_.insert(aims_.end(), position.begin(), position.end());
}

// The values of a loop at which some number that depends on no later loop meets an aim.
std::optional<Position> Evaluator::aimed_values(const Rule& rule, std::size_t slot) {
  values_[slot] = 0;
  for (const std::vector<Expr>& target : rule.targets) {
    for (std::size_t i = 0; i < std::min(target.size(), aims_.size()); ++i) {
      const std::optional<Expr> rate =
          target[i].uses(slot + 1, 4 * RuleFile::max_width) ? std::nullopt : slope(target[i], slot);
      const Number step = rate ? value(*rate) : 0;
      if (step == 0) continue;
      Position found = aims_;
      for (Number& n : found) n = (n - value(target[i])) / step;
      return found;
    }
  }
  return std::nullopt;
}

bool Evaluator::for_each_move(const Rule& rule, const std::function<bool(const Option&)>& visit,
                              std::size_t loop) {
  const std::size_t slot = rule.targets[0].size() + loop;
  if (loop == rule.loops.size()) {
    if (value(rule.condition) == 0) return true;
    Option option;
    bool natural = true;
    for (const std::vector<Expr>& target : rule.targets) {
      Position& position = option.emplace_back();
      for (const Expr& number : target)
        natural = position.emplace_back(value(number)) >= 0 && natural;
    }
    return !natural || visit(option);
  }
  values_.resize(slot + 1);
  const auto inner = [&](const Number& n) {
    values_[slot] = n;
    return for_each_move(rule, visit, loop + 1);
  };
  const Range& range = rule.loops[loop];
  if (range.kind != Range::Kind::span) return for_each(range, inner);
  Number low = value(range.args[0]);
  Number high = value(range.args[1]);
  if (const auto aimed =
          high - low > 64 && !aims_.empty() ? aimed_values(rule, slot) : std::nullopt) {
    return std::all_of(aimed->begin(), aimed->end(),
                       [&](const Number& n) { return n < low || n > high || inner(n); });
  }
  if (high - low > 64 && loop + 1 == rule.loops.size()) narrow(rule, low, high);
  return for_each_in_span(low, high, inner);
}

void complete_position(const RuleFile& file, Position& position) {
  while (position.size() < file.width()) {
    Budget budget;
    const Expr& expr = file.defaults[file.defaults.size() - (file.width() - position.size())];
    Number n = at_rule(file, file.position_line, position, [&] {
      Number found = Evaluator(budget, position).value(expr);
      if (found < 0)
        throw ArithmeticFault(
            fmt::format("the default of {} is negative", file.names[position.size()]));
      return found;
    });
    position.push_back(std::move(n));
  }
  if (file.unordered) std::sort(position.begin(), position.end());
}

std::optional<bool> ending_of(const RuleFile& file, const Position& position, Budget& budget) {
  for (const Ending& ending : file.endings) {
    const auto holds = [&] { return Evaluator(budget, position).value(ending.condition) != 0; };
    if (at_rule(file, ending.line, position, holds)) return ending.won;
  }
  return std::nullopt;
}

}  // namespace boyi
