#include "search/program.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace boyi {
namespace {

/// Every value in a register lies strictly between ±2^62, so sums and negations cannot overflow.
bool in_range(Word n) {
  return static_cast<std::uint64_t>(n) + (word_limit - 1) <
         2 * static_cast<std::uint64_t>(word_limit) - 1;
}

bool raise(Word base, Word exponent, Word& result) {
  if (exponent < 0 || exponent > 62) return false;
  for (result = 1; exponent > 0; --exponent) {
    if (__builtin_mul_overflow(result, base, &result)) return false;
  }
  return true;
}

/// The estimate is corrected in whole numbers.
Word root(Word n) {
  auto guess = static_cast<Word>(std::sqrt(static_cast<double>(n)));
  while (guess * guess > n) --guess;
  while ((guess + 1) * (guess + 1) <= n) ++guess;
  return guess;
}

}  // namespace

std::uint8_t Program::fresh() {
  if (used_ == max_registers) usable_ = false;
  return static_cast<std::uint8_t>(usable_ ? used_++ : 0);
}

std::uint8_t Program::emit(const Expr& expr) {
  if (expr.op == Op::variable) return static_cast<std::uint8_t>(expr.slot);
  if (role(expr.op) == Role::extreme || !is_small(expr.value)) usable_ = false;
  if (!usable_) return 0;
  if (expr.is_constant()) {
    for (const auto& [place, value] : constants_) {
      if (value == to_word(expr.value)) return place;
    }
    return constants_.emplace_back(fresh(), to_word(expr.value)).first;
  }
  if (expr.op == Op::choice) return emit_choice(expr);
  const Expr& last = expr.args.back();
  if (last.is_constant() && last.value == (expr.op == Op::multiply ? 1 : 0) &&
      (expr.op == Op::add || expr.op == Op::subtract || expr.op == Op::multiply)) {
    return emit(expr.args[0]);
  }
  const std::uint8_t a = emit(expr.args[0]);
  const std::uint8_t to = fresh();
  if (role(expr.op) != Role::connective) {
    const std::uint8_t b = expr.args.size() > 1 ? emit(last) : a;
    code_.push_back({expr.op, to, a, b});
    return to;
  }
  const std::size_t jump = code_.size();
  code_.push_back({expr.op, to, a, 0});
  const std::uint8_t b = emit(last);
  code_.push_back({Op::not_equal, to, b, emit(Expr::constant(0))});
  land(jump);
  return to;
}

std::uint8_t Program::emit_choice(const Expr& expr) {
  const std::uint8_t condition = emit(expr.args[0]);
  const std::uint8_t to = fresh();
  const auto branch = [&](Op skip, const Expr& value) {
    const std::size_t jump = code_.size();
    code_.push_back({skip, fresh(), condition, 0});
    const std::uint8_t from = emit(value);
    code_.push_back({Op::max, to, from, from});
    land(jump);
  };
  branch(Op::both, expr.args[1]);
  branch(Op::either, expr.args[2]);
  return to;
}

/// Makes the jump skip all the code after it so far.
void Program::land(std::size_t jump) {
  usable_ = usable_ && code_.size() - jump <= 255;
  code_[jump].b = static_cast<std::uint8_t>(code_.size() - jump - 1);
}

Program::Block Program::compile(const std::vector<Expr>& exprs) {
  Block block{static_cast<std::uint32_t>(code_.size())};
  for (const Expr& expr : exprs) block.results.push_back(emit(expr));
  block.end = static_cast<std::uint32_t>(code_.size());
  return block;
}

bool Program::execute(const Block& block, Registers& registers) const {
  const Instruction* const end = code_.data() + block.end;
  for (const Instruction* at = code_.data() + block.begin; at != end; ++at) {
    const Word a = registers[at->a];
    Word& to = registers[at->to];
    const auto b = [&] { return registers[at->b]; };
    switch (at->op) {
      using enum Op;
      case add:
        to = a + b();
        break;
      case subtract:
        to = a - b();
        break;
      case multiply:
        if (__builtin_mul_overflow(a, b(), &to)) return false;
        break;
      case divide:
        if (b() == 0) return false;
        to = a / b() - (a % b() != 0 && (a < 0) != (b() < 0) ? 1 : 0);
        continue;
      case remainder:
        if (b() == 0) return false;
        to = a % b() + (a % b() != 0 && (a < 0) != (b() < 0) ? b() : 0);
        continue;
      case power:
        if (!raise(a, b(), to)) return false;
        break;
      case shift_left:
        if (b() < 0 || b() > 62 || __builtin_mul_overflow(a, Word{1} << b(), &to)) return false;
        break;
      case shift_right:
        if (b() < 0) return false;
        to = a >> std::min<Word>(b(), 63);
        continue;
      case bit_and:
        to = a & b();
        break;
      case bit_or:
        to = a | b();
        continue;
      case bit_xor:
        to = a ^ b();
        break;
      case less:
        to = a < b() ? 1 : 0;
        continue;
      case less_equal:
        to = a <= b() ? 1 : 0;
        continue;
      case equal:
        to = a == b() ? 1 : 0;
        continue;
      case not_equal:
        to = a != b() ? 1 : 0;
        continue;
      case both:
      case either:
        to = a != 0 ? 1 : 0;
        if ((a != 0) == (at->op == either)) at += at->b;
        continue;
      case min:
        to = std::min(a, b());
        continue;
      case max:
        to = std::max(a, b());
        continue;
      case gcd:
        to = std::gcd(a, b());
        continue;
      case abs:
        to = std::abs(a);
        continue;
      case isqrt:
        if (a < 0) return false;
        to = root(a);
        continue;
      case popcount:
        to = std::popcount(static_cast<std::uint64_t>(std::abs(a)));
        continue;
      case valuation:
        if (b() < 2) return false;
        to = 0;
        for (Word n = a; n != 0 && n % b() == 0; n /= b()) ++to;
        continue;
      case digit_count:
        if (a < 0 || b() < 2) return false;
        to = 1;
        for (Word n = a; n >= b(); n /= b()) ++to;
        continue;
      default:
        return false;
    }
    if (!in_range(to)) return false;
  }
  return true;
}

}  // namespace boyi
