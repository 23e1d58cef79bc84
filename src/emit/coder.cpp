// Every step gets an interval that holds its value, from the intervals of its operands. The code is
// exact if each fits its type. Where the rules have no value, as on division by 0, the program
// stops, as boyi does. The intervals show where no such check is needed.
#include "emit/coder.hpp"

#include <algorithm>
#include <cmath>

#include "text/words.hpp"

namespace boyi {
namespace {

constexpr int wide_bits = 127;
/// Of the 64 KB that judges allow.
constexpr std::size_t most_table_bytes = 48'000;

[[noreturn]] void refuse_code(std::string_view why) {
  throw Inexpressible(phrase(
      "no exact program can be written for numbers this large, as an expression of the game {}; "
      "`upto` gives a smaller range",
      why));
}

bool fits_number(const Number& low, const Number& high) {
  return abs(low) <= largest_plain_number() && abs(high) <= largest_plain_number();
}

/// With big integers, a bound beyond a word says no more than that. `no_bound` is so large that it
/// stays beyond a word through any one step.
Code with_loose_bounds(const Code& x) {
  const Number word = Number(1) << 64;
  return x.within(x.low < -word ? Number(-no_bound()) : std::min(x.low, word),
                  x.high > word ? no_bound() : std::max<Number>(x.high, -word));
}

/// Bounds on the operator's value. Most are monotone in each operand, so the corners give them.
std::pair<Number, Number> bounds(Op op, const Code& x, Code y) {
  const Number size = std::max<Number>({abs(x.low), abs(x.high), abs(y.low), abs(y.high)});
  const bool is_natural = x.low >= 0 && y.low >= 0;
  if (is_condition(op) || op == Op::is_prime) return {0, 1};
  if (op == Op::valuation || op == Op::digit_count || op == Op::popcount)
    return {0, size < no_bound() ? Number(bit_length(size) + 1) : size};
  if (op == Op::abs || op == Op::gcd || op == Op::prime_count) return {0, size};
  if (op == Op::least_prime_factor) return {std::min<Number>(x.low, 2), x.high};
  // The numbers below 2^(2^k) are a field.
  if (op == Op::nim_product) return {0, (Number(1) << std::bit_ceil(bit_length(size))) - 1};
  if (op == Op::isqrt) return {0, sqrt(abs(x.high))};
  if (op == Op::remainder) return {std::min<Number>(y.low + 1, 0), std::max<Number>(y.high - 1, 0)};
  if (op == Op::bit_and && (x.low >= 0 || y.low >= 0))
    return {0, is_natural ? std::min(x.high, y.high) : x.low >= 0 ? x.high : y.high};
  if (op == Op::bit_and || op == Op::bit_or || op == Op::bit_xor) {
    const Number end = Number(1) << bit_length(size);
    return {is_natural ? Number(0) : Number(-end), end - 1};
  }
  if (op == Op::shift_right) {
    const Number least_shift = std::min<Number>(y.low, wide_bits);
    return {std::min<Number>(x.low, 0), std::max<Number>(apply(op, x.high, least_shift), 0)};
  }
  if (op == Op::divide && y.low < 0) return {-size, size};
  if (op == Op::divide) y = y.within(std::max<Number>(y.low, 1), std::max<Number>(y.high, 1));
  const auto [low, high] =
      std::ranges::minmax({apply(op, x.low, y.low), apply(op, x.low, y.high),
                           apply(op, x.high, y.low), apply(op, x.high, y.high)});
  return {low, high};
}

}  // namespace

bool fits_in_program(const Position& items) {
  std::size_t bytes = 0;
  for (const Number& n : items) bytes += n.get_str().size() + (bit_length(n) < 32 ? 2 : 4);
  return bytes <= most_table_bytes;
}

Code Coder::held(Block& block, const std::string& name, Code value) {
  if (value.kind == Code::Kind::name || value.kind == Code::Kind::constant) return value;
  return block.declare(Code::named(names.fresh(name), value.type).within(value.low, value.high),
                       value);
}

Code Coder::global(const std::string& name, Code::Type type, std::string comment) {
  return plan.globals.emplace_back(Global{std::move(comment), Code::named(names.fresh(name), type)})
      .variable;
}

Code Coder::table(const std::string& name, Position items, std::string comment) {
  if (!fits_in_program(items))
    throw Inexpressible(phrase("the program would be over 64 KB; `upto` gives a smaller range"));
  const Number low = items.empty() ? Number(0) : std::min<Number>(std::ranges::min(items), 0);
  const Number high = items.empty() ? Number(0) : std::ranges::max(items);
  const auto same = std::ranges::find(plan.globals, std::optional(items), &Global::items);
  if (same != plan.globals.end()) return same->variable.within(low, high);
  const Code list = global(name, Code::Type::list, std::move(comment));
  plan.globals.back().items = std::move(items);
  return list.within(low, high);
}

Code Coder::value(const Expr& expr) {
  Code found = unchecked(expr);
  if (!has_big_integers_ && std::max(bit_length(found.low), bit_length(found.high)) > wide_bits)
    refuse_code(tr("needs more than 128 bits"));
  return found.type == Code::Type::truth ? converted(std::move(found), Code::Type::number) : found;
}

Code Coder::condition(const Expr& expr) {
  if (expr.is_constant()) return Code::of_truth(expr.value != 0);
  Code found = value(expr);
  const bool is_truth =
      found.kind == Code::Kind::conversion && found.args[0].type == Code::Type::truth;
  return is_truth ? found.args[0] : differs(std::move(found), 0);
}

Code Coder::narrow(Code value) {
  if (has_big_integers_ || value.type >= Code::Type::list) return value;
  if (fits_number(value.low, value.high)) return converted(std::move(value), Code::Type::number);
  if (!may_stop) refuse_code(tr("may exceed 2^63"));
  if (keeps_signs) {
    const Number most = largest_plain_number();
    return Code::call("fit_signed", Code::Type::number, {value})
        .within(std::clamp<Number>(value.low, -most, most),
                std::clamp<Number>(value.high, -most, most));
  }
  return Code::call("fit", Code::Type::number, {value})
      .within(std::clamp<Number>(value.low, -1, largest_plain_number()),
              std::clamp<Number>(value.high, -1, largest_plain_number()));
}

Code Coder::checked(const std::string& helper, Code::Type type, Codes args) {
  ++fault_checks_;
  return Code::call(helper, type, std::move(args));
}

Code Coder::at_least(Code x, int least) {
  if (x.low >= least) return x;
  return checked("at_least", x.type, {x, least}).within(least, std::max<Number>(x.high, least));
}

Code Coder::nonzero(Code x) {
  if (x.low > 0 || x.high < 0) return x;
  return checked("nonzero", x.type, {x}).within(x.low, x.high);
}

void Coder::assume(const Expr& condition, bool truth) {
  constexpr int deepest_repeated = 8;
  if (condition.op == (truth ? Op::both : Op::either)) {
    for (const Expr& side : {condition.args[0], condition.args[1], condition.args[0]}) {
      if (side.depth < deepest_repeated) assume(side, truth);
    }
  }
  if (condition.op != Op::less && condition.op != Op::less_equal) return;
  const Expr& smaller = condition.args[truth ? 0 : 1];
  const Expr& larger = condition.args[truth ? 1 : 0];
  const auto known = [&](const Expr& side) {
    return side.is_constant() || (side.op == Op::variable && variables.contains(side.slot));
  };
  if (!known(smaller) || !known(larger)) return;
  const int gap = (condition.op == Op::less) == truth ? 1 : 0;
  const auto narrow_to = [&](const Expr& side, const Number& low, const Number& high) {
    if (side.is_constant() || variables.at(side.slot).kind == Code::Kind::constant) return;
    Code& own = variables.at(side.slot);
    own.low = std::clamp(low, own.low, own.high);
    own.high = std::clamp(high, own.low, own.high);
  };
  narrow_to(larger, unchecked(smaller).low + gap, no_bound());
  narrow_to(smaller, -no_bound(), unchecked(larger).high - gap);
}

Code Coder::unchecked(const Expr& expr) {
  if (expr.is_constant()) {
    Code constant = Code::constant(expr.value);
    if (!has_big_integers_ && !fits_number(expr.value, expr.value))
      constant.type = Code::Type::wide;
    return constant;
  }
  if (expr.is_variable()) return variables.at(expr.slot);
  if (expr.op == Op::local) return locals_.at(expr.slot);
  const Expr& left = expr.args.empty() ? expr : expr.args[0];
  if (expr.op == Op::choice)
    return chosen(condition(left), value(expr.args[1]), value(expr.args[2]));
  if (expr.is_list()) return list(expr);
  if (role(expr.op) == Role::aggregate) return aggregate(expr);
  const Expr& right = expr.args.back();
  if (expr.op == Op::both) return all_hold({condition(left), condition(right)});
  if (expr.op == Op::either) return any_holds({condition(left), condition(right)});
  if (expr.op == Op::equal && right.is_constant(0) && is_condition(left.op))
    return negation(condition(left));
  if (expr.op == Op::isqrt) {
    if (std::optional<Code> root = times_root(left)) return *root;
  }
  Code x = value(left);
  return operate(expr.op, x, expr.args.size() > 1 ? value(right) : x);
}

/// The operation, in a type that holds its operands and its value.
Code Coder::typed(Op op, Codes operands, const Number& low, const Number& high) const {
  const bool is_wide = std::ranges::count(operands, Code::Type::wide, &Code::type) > 0;
  if (!has_big_integers_ && !is_wide && !fits_number(low, high))
    operands[0] = converted(operands[0], Code::Type::wide);
  Code made = Code::operation(op, std::move(operands)).within(low, high);
  if (op == Op::is_prime) made.type = Code::Type::truth;
  if (op == Op::valuation || op == Op::digit_count || op == Op::popcount)
    made.type = Code::Type::number;
  return made;
}

Code Coder::operate(Op op, Code x, Code y) {
  // Below this, the square of one more than the root is still a `number`.
  static const Number largest_plain_square("9000000000000000000");
  if ((op == Op::add || op == Op::subtract) && y.is_constant(0)) return x;
  if (op == Op::divide || op == Op::remainder) y = nonzero(std::move(y));
  if (op == Op::isqrt || op == Op::digit_count) x = at_least(std::move(x), 0);
  if (op == Op::valuation || op == Op::digit_count) y = at_least(std::move(y), 2);
  if (op == Op::shift_left || op == Op::power) return power(op, x, at_least(std::move(y), 0));
  if (op == Op::shift_right) y = at_least(std::move(y), 0);
  if (op == Op::is_prime || op == Op::least_prime_factor)
    steps += outer_turns_ * std::sqrt(std::abs(x.high.get_d()));
  if (op == Op::prime_count) steps += outer_turns_ * std::pow(std::abs(x.high.get_d()), 0.75);
  if (op == Op::nim_product) {
    x = at_least(std::move(x), 0);
    y = at_least(std::move(y), 0);
  }

  const auto [low, high] =
      has_big_integers_ ? bounds(op, with_loose_bounds(x), with_loose_bounds(y)) : bounds(op, x, y);
  if (!has_big_integers_ && op == Op::shift_right) {
    const int farthest = x.type == Code::Type::wide ? wide_bits : 63;
    y = narrow(y.high > farthest ? operate(Op::min, y, farthest) : y);
  }
  if (!has_big_integers_ && op == Op::isqrt && x.high > largest_plain_square) {
    if (bit_length(x.high) >= wide_bits) refuse_code(tr("needs more than 128 bits"));
    x = converted(std::move(x), Code::Type::wide);
  }
  const bool is_unary = role(op) == Role::function && about(op).operands == 1;
  const Code made = typed(op, is_unary ? Codes{x} : Codes{x, y}, low, high);
  return has_big_integers_ ? with_loose_bounds(made) : made;
}

/// x^exponent, or x·2^exponent.
Code Coder::power(Op op, const Code& x, Code exponent) {
  if (op == Op::power && exponent.is_constant(2) &&
      (!has_big_integers_ || x.kind == Code::Kind::name)) {
    Code square = operate(Op::multiply, x, x);
    square.low = 0;
    return square;
  }
  const Number size = std::max<Number>({abs(x.low), abs(x.high), 1});
  const bool is_even = op == Op::power && exponent.low == exponent.high && exponent.low % 2 == 0;
  const auto low_for = [&](const Number& most) {
    return x.low > 0 ? Number(1) : x.low == 0 || is_even ? Number(0) : Number(-most);
  };
  if (exponent.high >= wide_bits && has_big_integers_)
    return typed(op, {x, exponent}, low_for(no_bound()), no_bound());
  if (exponent.high >= wide_bits) {
    if (!may_stop || x.kind != Code::Kind::constant) refuse_code(tr("has a large power"));
    int most = 0;
    while (most < wide_bits - 1 && apply(op, size, most + 1) <= largest_plain_number()) ++most;
    exponent = Code::call("at_most", exponent.type, {exponent, most}).within(0, most);
  }
  const Number most = apply(op, size, exponent.high);
  if (op == Op::shift_left && x.low < 0) return operate(Op::multiply, x, power(op, 1, exponent));
  return typed(op, {x, narrow(exponent)}, low_for(most), most);
}

/// The root of c·x², where that has too many bits.
std::optional<Code> Coder::times_root(const Expr& square) {
  // The estimate of x·√c is then off by less than 2^30, so the excess stays below 2^110.
  constexpr int largest_under_root = 1 << 24;
  const auto parts = has_big_integers_ ? std::nullopt : as_square(square);
  if (!parts || parts->first <= 0 || parts->first >= largest_under_root) return std::nullopt;
  const auto& [factor, base] = *parts;
  const Code x = value(base.op == Op::abs ? base : Expr::make(Op::abs, {base}));
  if (bit_length(factor * x.high * x.high) < wide_bits || bit_length(x.high) > 64)
    return std::nullopt;
  return Code::call("times_root", Code::Type::wide, {x, Code::constant(factor)})
      .within(0, sqrt(factor * x.high * x.high));
}

}  // namespace boyi
