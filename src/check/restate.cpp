// Four forms are restated.
// - An index that is sure to be within its list of constants is taken modulo the length, which
//   changes nothing but shows that it is.
// - A quadratic form in two numbers is compared with 0 by completing the square, which leaves a
//   root that a numeration can read.
// - A number without its last zeros is compared with a constant by giving that the same zeros.
// - A multiple of a maximum is below something if that of each operand is.
#include "check/restate.hpp"

#include <algorithm>

#include "automata/numeration.hpp"
#include "language/bounds.hpp"

namespace boyi {
namespace {

bool is_table(const Expr& list) {
  return list.op == Op::list && !list.args.empty() && list.has_constant_args();
}

/// xx·x² + xy·x·y + yy·y², where x and y are any expressions.
struct QuadraticForm {
  /// Nothing unless the sum is such a form.
  static std::optional<QuadraticForm> of(const Sum& sum) {
    QuadraticForm form;
    for (const auto& [factor, atom] : sum.terms) {
      const bool is_square = atom.op == Op::power && atom.args[1].is_constant(2);
      if (atom.op != Op::multiply && !is_square) return std::nullopt;
      Number scale = factor;
      const std::size_t first = form.place_of(atom.args[0], scale);
      const std::size_t second = form.place_of(atom.args[is_square ? 0 : 1], scale);
      if (form.numbers.size() > 2) return std::nullopt;
      form.factors.at(first + second) += scale;
    }
    if (sum.constant != 0 || form.numbers.size() != 2) return std::nullopt;
    return form;
  }

  /// Of the number that the operand is a multiple of. The multiple goes into `scale`.
  std::size_t place_of(const Expr& operand, Number& scale) {
    const Sum sum = Sum::of(operand);
    const bool is_multiple = sum.constant == 0 && sum.terms.size() == 1;
    const Expr& number = is_multiple ? sum.terms[0].atom : operand;
    if (is_multiple) scale *= sum.terms[0].factor;
    if (std::ranges::count(numbers, number) == 0) numbers.push_back(number);
    return std::ranges::find(numbers, number) - numbers.begin();
  }

  std::vector<Expr> numbers;      ///< x and y
  std::array<Number, 3> factors;  ///< xx, xy and yy
};

/// 4·yy times the form is u² − Δ·x², for u = 2·yy·y + xy·x and Δ = xy² − 4·xx·yy. If Δ is positive
/// and no square, that is 0 only where x and y are, and is at most 0 where |u| ≤ isqrt(Δ·x²).
std::optional<Expr> by_root(const Expr& comparison) {
  if (comparison.op != Op::less && comparison.op != Op::less_equal) return std::nullopt;
  const std::optional<QuadraticForm> form =
      QuadraticForm::of(Sum::of(comparison.args[0]).add(comparison.args[1], -1));
  if (!form) return std::nullopt;
  const auto& [xx, xy, yy] = form->factors;
  const Expr& x = form->numbers[0];
  const Expr& y = form->numbers[1];
  const Number delta = xy * xy - 4 * xx * yy;
  if (delta <= 0 || mpz_perfect_square_p(delta.get_mpz_t()) != 0) return std::nullopt;

  const Expr u = Expr::make(Op::abs, {Sum().add(y, 2 * yy).add(x, xy).expr()});
  const Expr square = Expr::make(Op::power, x, Expr::constant(2));
  const Expr root =
      Expr::make(Op::isqrt, {Expr::make(Op::multiply, Expr::constant(delta), square)});
  // Between the two roots the form has the sign of −yy.
  const bool is_strict = comparison.op == Op::less;
  if (yy > 0) {
    const Expr between = Expr::make(Op::less_equal, u, root);
    return is_strict ? Expr::make(Op::both, between, Expr::make(Op::not_equal, x, {})) : between;
  }
  const Expr outside = Expr::make(Op::less, root, u);
  return is_strict ? outside : Expr::make(Op::either, outside, Expr::make(Op::equal, x, {}));
}

std::optional<Expr> with_same_zeros(const Expr& given) {
  Expr comparison = given;
  for (std::size_t side = 0; side < 2 && role(comparison.op) == Role::comparison; ++side) {
    const Expr own = comparison.args[side];
    Expr& other = comparison.args[1 - side];
    const bool drops_zeros = own.op == Op::divide && is_lowest_place(own.args[1]) &&
                             own.args[1].args[1].args[0] == own.args[0];
    if (!drops_zeros || !other.is_constant()) continue;
    other = Expr::make(Op::multiply, other, own.args[1]);
    comparison.args[side] = own.args[0];
    return Expr::make(comparison.op, comparison.args);
  }
  return std::nullopt;
}

std::optional<Expr> for_each_operand(const Expr& comparison) {
  if (comparison.op != Op::less && comparison.op != Op::less_equal) return std::nullopt;
  const Sum left = Sum::of(comparison.args[0]);
  if (left.terms.size() != 1 || left.terms[0].factor <= 0 || left.terms[0].atom.op != Op::max)
    return std::nullopt;
  std::vector<Expr> each;
  for (const Expr& operand : left.terms[0].atom.args) {
    Sum one = left;
    one.terms[0].atom = operand;
    const Expr made = Expr::make(comparison.op, one.expr(), comparison.args[1]);
    each.push_back(for_each_operand(made).value_or(made));
  }
  return Expr::fold(Op::both, each, 1);
}

bool has_any_to_restate(const Expr& expr) {
  const bool is_product =
      expr.op == Op::multiply && !expr.args[0].is_constant() && !expr.args[1].is_constant();
  return is_product || expr.op == Op::power || expr.op == Op::element || expr.op == Op::max ||
         std::ranges::any_of(expr.args, has_any_to_restate);
}

Expr restated_within(const Expr& expr, const Bounds& known) {
  if (!has_any_to_restate(expr)) return expr;
  std::vector<Expr> args;
  args.reserve(expr.args.size());
  for (const Expr& arg : expr.args) {
    // A later operand of these is worked out only if the first is true, or only if it is false.
    Bounds there = known;
    if (!args.empty() && (role(expr.op) == Role::connective || expr.op == Op::choice))
      there.assume(expr.args[0], expr.op != Op::either && args.size() == 1);
    args.push_back(restated_within(arg, there));
  }
  if (expr.op == Op::element && is_table(args[0])) {
    const Expr size = Expr::constant(args[0].args.size());
    if (known.reaches(expr.args[1], 0) &&
        known.reaches(Expr::make(Op::subtract, size, expr.args[1]), 1))
      args[1] = Expr::make(Op::remainder, args[1], size);
  }
  Expr made = expr.with_args(std::move(args));
  for (const auto restate : {by_root, with_same_zeros, for_each_operand}) {
    if (std::optional<Expr> found = restate(made)) return *found;
  }
  return made;
}

}  // namespace

bool is_lowest_place(const Expr& expr) {
  if (expr.op != Op::power || expr.args[1].op != Op::valuation) return false;
  const Expr& base = expr.args[0];
  return base.is_constant() && base == expr.args[1].args[1] && base.value >= 2 &&
         base.value <= Numeration::max_base;
}

bool is_table_item(const Expr& expr) {
  if (expr.op != Op::element || !is_table(expr.args[0]) || expr.args[1].op != Op::remainder)
    return false;
  const Expr& modulus = expr.args[1].args[1];
  return modulus.is_constant() && modulus.value >= 1 && modulus.value <= expr.args[0].args.size();
}

Expr restated(const Expr& expr, Budget& budget) {
  Bounds::Tally tally;
  return restated_within(expr, Bounds(budget, tally));
}

Rule restated(Rule rule, std::size_t width, Budget& budget) {
  Bounds::Tally tally;
  Bounds known(budget, tally);
  for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
    const Expr range = std::exchange(rule.loops[loop], restated_within(rule.loops[loop], known));
    known.enter({Expr::variable(width + loop), range});
  }
  known.assume(std::exchange(rule.condition, restated_within(rule.condition, known)));
  for (std::vector<Expr>& target : rule.targets) {
    for (Expr& number : target) number = restated_within(number, known);
  }
  return rule;
}

}  // namespace boyi
