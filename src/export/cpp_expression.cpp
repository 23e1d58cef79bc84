// Every step gets an interval that holds its value, from the intervals of its operands. The code is
// exact if each fits its type. Where the rules have no value, as on division by 0, the program
// stops, as boyi does. The intervals show where no such check is needed.
#include "export/cpp_expression.hpp"

#include <algorithm>

#include "check/translate.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

using CppType = CppExpression::Type;
using Binding = CppExpression::Binding;

constexpr int value_bits = 127;

[[noreturn]] void refuse_code(std::string_view why) {
  throw Inexpressible(phrase(
      "no exact program can be written for numbers this large, as an expression of the game {}; "
      "`upto` gives a smaller range",
      why));
}

bool fits_number(const Number& low, const Number& high) {
  return abs(low) <= largest_cpp_number() && abs(high) <= largest_cpp_number();
}

std::string bracketed(const CppExpression& x, bool needs) {
  return needs ? "(" + x.code + ")" : x.code;
}

CppExpression as_type(CppExpression x, CppType type) {
  if (x.type == type) return x;
  return {fmt::format("{}({})", type == CppType::wide ? "Wide" : "Number", x.code), x.low, x.high,
          type};
}

/// Bounds on the operator's value. Most are monotone in each operand, so the corners give them.
std::pair<Number, Number> bounds(Op op, const CppExpression& x, CppExpression y) {
  const Number size = std::max<Number>({abs(x.low), abs(x.high), abs(y.low), abs(y.high)});
  const bool is_natural = x.low >= 0 && y.low >= 0;
  if (is_condition(op) || op == Op::is_prime) return {0, 1};
  if (op == Op::valuation || op == Op::digit_count || op == Op::popcount) return {0, value_bits};
  if (op == Op::abs || op == Op::gcd) return {0, size};
  if (op == Op::isqrt) return {0, sqrt(abs(x.high))};
  if (op == Op::remainder) return {std::min<Number>(y.low + 1, 0), std::max<Number>(y.high - 1, 0)};
  if (op == Op::bit_and && (x.low >= 0 || y.low >= 0))
    return {0, is_natural ? std::min(x.high, y.high) : x.low >= 0 ? x.high : y.high};
  if (op == Op::bit_and || op == Op::bit_or || op == Op::bit_xor) {
    const Number end = Number(1) << bit_length(size);
    return {is_natural ? Number(0) : Number(-end), end - 1};
  }
  if (op == Op::divide && y.low < 0) return {-size, size};
  if (op == Op::power || op == Op::shift_right) {
    if (y.high > value_bits - 1)
      refuse_code(op == Op::power ? tr("has a large power") : tr("shifts too far"));
    y.low = std::max<Number>(y.low, 0);
    y.high = std::max<Number>(y.high, 0);
  }
  if (op == Op::power) {
    const Number most = apply(op, std::max<Number>({abs(x.low), abs(x.high), 1}), y.high);
    return {x.low >= 0 || (y.low == y.high && y.low % 2 == 0) ? Number(0) : Number(-most), most};
  }
  if (op == Op::divide) y = {"", std::max<Number>(y.low, 1), std::max<Number>(y.high, 1)};
  const auto [low, high] =
      std::ranges::minmax({apply(op, x.low, y.low), apply(op, x.low, y.high),
                           apply(op, x.high, y.low), apply(op, x.high, y.high)});
  return {low, high};
}

Binding binding_of(Op op) {
  if (role(op) == Role::comparison) return Binding::comparison;
  if (about(op).level == Level::product) return Binding::product;
  return about(op).level == Level::sum ? Binding::sum : Binding::loose;
}

}  // namespace

CppExpression CppWriter::value(const Expr& expr) {
  CppExpression found = unchecked(expr);
  if (std::max(bit_length(found.low), bit_length(found.high)) > value_bits)
    refuse_code(tr("needs more than 128 bits"));
  if (found.type == CppType::wide) use("Wide");
  return found.type == CppType::truth ? as_type(std::move(found), CppType::number) : found;
}

CppExpression CppWriter::narrow(CppExpression value) {
  if (fits_number(value.low, value.high)) return as_type(std::move(value), CppType::number);
  if (!may_stop) refuse_code(tr("may exceed 2^63"));
  return {fmt::format("{}({})", use("fit"), value.code), std::max<Number>(value.low, -1),
          to_number(word_limit)};
}

std::string CppWriter::check_by(const std::string& helper) {
  ++fault_checks_;
  return use(helper);
}

CppExpression CppWriter::at_least(CppExpression x, int least) {
  if (x.low >= least) return x;
  return {fmt::format("{}<{}>({}, {})", check_by("at_least"), cpp_type(x), x.code, least), least,
          std::max<Number>(x.high, least), x.type};
}

CppExpression CppWriter::nonzero(CppExpression x) {
  if (x.low > 0 || x.high < 0) return x;
  return {fmt::format("{}<{}>({})", check_by("nonzero"), cpp_type(x), x.code), x.low, x.high,
          x.type};
}

std::string CppWriter::condition(const Expr& expr) {
  if (expr.is_constant()) return expr.value != 0 ? "true" : "false";
  if (!is_condition(expr.op)) return unchecked(Expr::make(Op::not_equal, expr, {})).code;
  return unchecked(expr).code;
}

void CppWriter::assume(const Expr& condition) {
  if (condition.op == Op::both) {
    for (const Expr& side : {condition.args[0], condition.args[1], condition.args[0]}) {
      if (side.depth < 8) assume(side);
    }
  }
  if (condition.op != Op::less && condition.op != Op::less_equal) return;
  const auto known = [&](const Expr& side) {
    return side.is_constant() || (side.op == Op::variable && variables.contains(side.slot));
  };
  if (!known(condition.args[0]) || !known(condition.args[1])) return;
  const int gap = condition.op == Op::less ? 1 : 0;
  const Number low = value(condition.args[0]).low + gap;
  if (!condition.args[1].is_constant()) {
    CppExpression& larger = variables.at(condition.args[1].slot);
    larger.low = std::clamp(low, larger.low, larger.high);
  }
  const Number high = value(condition.args[1]).high - gap;
  if (!condition.args[0].is_constant()) {
    CppExpression& smaller = variables.at(condition.args[0].slot);
    smaller.high = std::clamp(high, smaller.low, smaller.high);
  }
}

CppExpression CppWriter::unchecked(const Expr& expr) {
  constexpr int piece = 62;
  if (const auto known = hoisted_.find(&expr); known != hoisted_.end()) return known->second;
  if (expr.is_constant()) {
    const Number& n = expr.value;
    if (fits_number(n, n))
      return {n.get_str(), n, n, CppType::number, n < 0 ? Binding::loose : Binding::atom};
    if (bit_length(n) > value_bits) refuse_code(tr("has a constant of more than 128 bits"));
    return {fmt::format("({} * (Wide(1) << {}) + {})", value(Expr::constant(n >> piece)).code,
                        piece, modulo(n, Number(1) << piece)),
            n, n, CppType::wide};
  }
  if (expr.is_variable()) return variables.at(expr.slot);
  if (expr.op == Op::local) return locals_.at(expr.slot);
  if (expr.op == Op::choice) return choice(expr);
  if (expr.is_list()) return list(expr);
  if (role(expr.op) == Role::aggregate) return aggregate(expr);
  const Expr& left = expr.args[0];
  const Expr& right = expr.args.back();
  if (role(expr.op) == Role::connective) {
    const Binding own = expr.op == Op::both ? Binding::both : Binding::either;
    const auto side = [&](const Expr& one) {
      return role(one.op) == Role::connective && one.op != expr.op ? "(" + condition(one) + ")"
                                                                   : condition(one);
    };
    return {fmt::format("{} {} {}", side(left), own == Binding::both ? "&&" : "||", side(right)), 0,
            1, CppType::truth, own};
  }
  if (expr.op == Op::equal && right.is_constant(0) && is_condition(left.op))
    return {"!(" + condition(left) + ")", 0, 1, CppType::truth};
  if (expr.op == Op::shift_left)
    return value(Expr::make(Op::multiply, left, Expr::make(Op::power, Expr::constant(2), right)));
  if (role(expr.op) == Role::function || expr.op == Op::power) return call(expr);
  return arithmetic(expr.op, value(left), value(right));
}

CppExpression CppWriter::arithmetic(Op op, CppExpression x, CppExpression y) {
  if (op == Op::divide || op == Op::remainder) y = nonzero(std::move(y));
  if (op == Op::shift_right) y = at_least(std::move(y), 0);
  const auto [low, high] = bounds(op, x, y);
  const bool shifts_far = op == Op::shift_right && y.high > 62;
  const bool is_wide =
      x.type == CppType::wide || (y.type == CppType::wide && op != Op::shift_right);
  const CppType type =
      is_wide || shifts_far || !fits_number(low, high) ? CppType::wide : CppType::number;
  if (type == CppType::wide && !is_wide) x = as_type(std::move(x), type);
  if (type == CppType::wide) use("Wide");
  if ((op == Op::divide || op == Op::remainder) && (x.low < 0 || y.low < 0)) {
    return {fmt::format("{}<{}>({}, {})", use(op == Op::divide ? "quotient" : "modulo"),
                        type == CppType::wide ? "Wide" : "Number", x.code, y.code),
            low, high, type};
  }
  // A literal alone would be an int.
  if (op == Op::shift_right && x.low == x.high && x.type == CppType::number)
    x = {"Number(" + x.code + ")"};
  const Binding own = binding_of(op);
  const bool mixes = own == Binding::loose || (own == Binding::product && op != Op::multiply);
  const bool left_open = x.binding == Binding::atom || (!mixes && x.binding <= own);
  const bool right_open = y.binding == Binding::atom || (!mixes && y.binding < own);
  return {fmt::format("{} {} {}", bracketed(x, !left_open),
                      op == Op::bit_xor ? "^" : about(op).name, bracketed(y, !right_open)),
          low, high, is_condition(op) ? CppType::truth : type, own};
}

CppExpression CppWriter::call(const Expr& expr) {
  // The estimate of x·√c is then off by less than 2^30, so the excess stays below 2^110.
  constexpr int largest_under_root = 1 << 24;
  if (const auto square = expr.op == Op::isqrt ? as_square(expr.args[0]) : std::nullopt) {
    const CppExpression x = value(
        square->second.op == Op::abs ? square->second : Expr::make(Op::abs, {square->second}));
    const Number& factor = square->first;
    if (bit_length(factor * x.high * x.high) >= value_bits && factor > 0 &&
        factor < largest_under_root && bit_length(x.high) <= 64)
      return {fmt::format("{}({}, {})", use("times_root"), x.code, factor), 0,
              sqrt(factor * x.high * x.high), CppType::wide};
  }
  CppExpression x = value(expr.args[0]);
  if (expr.op == Op::isqrt || expr.op == Op::digit_count) x = at_least(std::move(x), 0);
  CppExpression y = expr.args.size() > 1 ? value(expr.args[1]) : x;
  if (expr.op == Op::power) y = at_least(std::move(y), 0);
  if (expr.op == Op::valuation || expr.op == Op::digit_count) y = at_least(std::move(y), 2);
  const auto [low, high] = bounds(expr.op, x, y);
  if (expr.op == Op::power && expr.args[1].is_constant(2)) {
    CppExpression square = arithmetic(Op::multiply, x, x);
    square.low = 0;
    return square;
  }
  if (expr.op == Op::is_prime)
    return {fmt::format("{}({})", use("is_prime"), narrow(x).code), 0, 1, CppType::truth};
  if (expr.op == Op::isqrt && bit_length(x.high) >= value_bits)
    refuse_code(tr("needs more than 128 bits"));
  const bool is_wide = x.type == CppType::wide || y.type == CppType::wide ||
                       !fits_number(low, high) ||
                       (expr.op == Op::isqrt && x.high >= to_number(word_limit));
  if (is_wide) use("Wide");
  const bool counts =
      expr.op == Op::valuation || expr.op == Op::digit_count || expr.op == Op::popcount;
  std::string name = "std::" + std::string(about(expr.op).name);
  if (expr.op != Op::min && expr.op != Op::max) {
    name = use(expr.op == Op::abs           ? "magnitude"
               : expr.op == Op::power       ? "power"
               : expr.op == Op::digit_count ? "digit_count"
                                            : name.substr(5));
  }
  return {fmt::format("{}<{}>({}{})", name, is_wide ? "Wide" : "Number", x.code,
                      expr.args.size() > 1 ? ", " + y.code : ""),
          low, high, is_wide && !counts ? CppType::wide : CppType::number};
}

CppExpression CppWriter::choice(const Expr& expr) {
  CppExpression x = value(expr.args[1]);
  const CppExpression y = value(expr.args[2]);
  // Two literals would make an int.
  if (expr.args[1].is_constant() && x.type == CppType::number &&
      (expr.args[2].is_constant() || y.type == CppType::wide))
    x = {"Number(" + x.code + ")", x.low, x.high};
  return {fmt::format("{} ? {} : {}", condition(expr.args[0]),
                      bracketed(x, x.binding == Binding::loose),
                      bracketed(y, y.binding == Binding::loose && expr.args[2].op != Op::choice)),
          std::min(x.low, y.low), std::max(x.high, y.high), std::max(x.type, y.type),
          Binding::loose};
}

}  // namespace boyi
