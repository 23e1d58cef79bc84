// An equation is solved by undoing its operators from the outside in. Where that has several
// answers, as at a minimum, all are given: a root is only a suggestion, and is tried on examples.
#include "guess/algebra.hpp"

#include <algorithm>

#include "language/bounds.hpp"

namespace boyi {
namespace {

/// Each minimum, choice or the like that is taken apart doubles the roots.
constexpr int most_branchings = 4;

Expr minus(const Expr& x, const Expr& y) { return Sum::of(x).add(y, -1).expr(); }

Expr over(const Expr& x, const Number& divisor) {
  if (divisor < 0) return over(minus({}, x), -divisor);
  return tidied(Expr::make(Op::divide, x, Expr::constant(divisor)));
}

/// Without what the modulus makes idle, such as an inner remainder by the same.
Expr tidied_remainder(const Expr& top, const Expr& modulus) {
  const bool is_constant = modulus.is_constant() && modulus.value > 0;
  const Sum whole = Sum::of(top);
  Sum rest = {whole.constant};
  for (const auto& [factor, atom] : whole.terms) {
    const bool is_idle = atom.op == Op::remainder && atom.args[1] == modulus;
    const bool is_small_factor = !is_constant || 2 * abs(factor) < modulus.value;
    rest.add(is_idle ? atom.args[0] : atom,
             is_small_factor ? factor : modulo(factor, modulus.value));
  }
  // Before a minus sign a constant reads better than 0 does.
  const bool starts_with_term = !rest.terms.empty() && rest.terms[0].factor > 0;
  if (is_constant && starts_with_term && abs(rest.constant) >= modulus.value)
    rest.constant = modulo(rest.constant, modulus.value);
  return Expr::make(Op::remainder, rest.expr(), modulus);
}

Expr tidied_comparison(Op op, const Expr& left, const Expr& right) {
  Sum gap = Sum::of(left).add(right, -1);
  if (gap.terms.empty()) return Expr::constant(apply(op, gap.constant, 0));
  if (op == Op::less_equal && gap.constant == 1) {
    op = Op::less;
    gap.constant = 0;
  }
  const bool is_order = op == Op::less || op == Op::less_equal;
  if (!is_order && gap.terms[0].factor < 0) gap = Sum().add(gap, -1);
  std::array<Sum, 2> sides;
  for (const auto& [factor, atom] : gap.terms) sides.at(factor > 0 ? 0 : 1).add(atom, abs(factor));
  const bool goes_left = sides[0].terms.empty() || (gap.constant > 0 && !sides[1].terms.empty());
  sides.at(goes_left ? 0 : 1).constant = goes_left ? gap.constant : -gap.constant;
  return Expr::make(op, sides[0].expr(), sides[1].expr());
}

Expr tidied_connective(const Expr& expr) {
  for (std::size_t side = 0; side < 2; ++side) {
    const Expr& other = expr.args[1 - side];
    if (!expr.args[side].is_constant()) continue;
    const bool truth = expr.args[side].value != 0;
    if (truth == (expr.op == Op::either)) return Expr::constant(truth ? 1 : 0);
    if (is_condition(other.op)) return other;
  }
  return expr;
}

/// In the order of the position's numbers, and without 0.
Expr tidied_nim_sum(const Expr& expr) {
  std::vector<Expr> operands = operands_under(Op::bit_xor, expr);
  std::erase(operands, Expr());
  std::ranges::stable_sort(operands, {}, [](const Expr& operand) {
    const Expr* first = &operand;
    while (!first->args.empty()) first = first->args.data();
    return first->is_constant() ? SIZE_MAX : first->slot;
  });
  return Expr::fold(Op::bit_xor, std::move(operands), 0);
}

/// How much the expression grows with the variable, if that is a constant. With `locally`, that
/// need only be so between the jumps of its remainders.
std::optional<Number> slope_of(const Expr& expr, std::size_t slot, bool locally) {
  Number slope = 0;
  for (const auto& [factor, atom] : Sum::of(expr).terms) {
    if (!atom.uses(slot, slot + 1)) continue;
    std::optional<Number> own;
    if (atom.op == Op::variable) own = 1;
    if (atom.op == Op::remainder && locally) own = slope_of(atom.args[0], slot, true);
    if (atom.op == Op::min || atom.op == Op::max) {
      own = slope_of(atom.args[0], slot, locally);
      if (own != slope_of(atom.args[1], slot, locally)) own.reset();
    }
    if (!own) return std::nullopt;
    slope += factor * *own;
  }
  return slope;
}

/// What an operator with cases may come to. Empty for any other.
std::vector<Expr> branches_of(const Expr& expr) {
  if (expr.op == Op::min || expr.op == Op::max) return expr.args;
  if (expr.op == Op::abs) return {expr.args[0], minus({}, expr.args[0])};
  if (expr.op == Op::choice) return {expr.args[1], expr.args[2]};
  if (is_condition(expr.op)) return {Expr::constant(0), Expr::constant(1)};
  return {};
}

class RootFinder {
 public:
  explicit RootFinder(std::size_t slot) : slot_(slot) {}

  void solve(const Expr& expr, const Expr& wanted, int branchings = 0) {
    if (const std::optional<Number> slope = slope_of(expr, slot_, false)) {
      if (*slope != 0) roots.push_back(over(minus(wanted, at_zero(expr)), *slope));
      return;
    }
    const Sum sum = Sum::of(expr);
    const auto varies = [&](const Sum::Term& term) { return has_variable(term.atom); };
    for (std::size_t i = 0; i < sum.terms.size(); ++i) {
      const auto& [factor, atom] = sum.terms[i];
      if (!has_variable(atom)) continue;
      const Sum rest = sum.without(i);
      const std::vector<Expr> branches = branches_of(atom);
      if (!branches.empty() && branchings < most_branchings) {
        for (const Expr& branch : branches)
          solve(Sum(rest).add(branch, factor).expr(), wanted, branchings + 1);
        return;
      }
      if (std::ranges::none_of(rest.terms, varies))
        undo(atom, over(minus(wanted, rest.expr()), factor), branchings);
    }
  }

  std::vector<Expr> roots;

 private:
  bool has_variable(const Expr& expr) const { return expr.uses(slot_, slot_ + 1); }
  Expr at_zero(const Expr& expr) const { return substituted(expr, slot_, {}); }

  void undo(const Expr& atom, const Expr& wanted, int branchings) {
    if (atom.args.size() != 2 || has_variable(atom.args[0]) == has_variable(atom.args[1])) return;
    const bool is_left = has_variable(atom.args[0]);
    const Expr& inner = atom.args[is_left ? 0 : 1];
    const Expr& other = atom.args[is_left ? 1 : 0];
    if (atom.op == Op::bit_xor) {
      solve(inner, tidied(Expr::make(Op::bit_xor, wanted, other)), branchings);
    } else if (is_left && atom.op == Op::remainder) {
      undo_remainder(inner, other, wanted);
    } else if (is_left && atom.op == Op::divide && other.is_constant()) {
      // The least and the greatest number that have this quotient.
      for (const Number& rest : {Number(0), Number(other.value - 1)})
        solve(inner, Sum{rest}.add(wanted, other.value).expr(), branchings);
    }
  }

  /// The least root, the same where the remainder need not wrap round, and the next root.
  void undo_remainder(const Expr& inner, const Expr& modulus, const Expr& wanted) {
    const std::optional<Number> slope = slope_of(inner, slot_, true);
    if (!slope || *slope == 0) return;
    const Expr gap = *slope < 0 ? minus(at_zero(inner), wanted) : minus(wanted, at_zero(inner));
    const Expr least = tidied_remainder(gap, modulus);
    roots.push_back(over(least, abs(*slope)));
    if (*slope == -1) roots.push_back(minus(tidied_remainder(at_zero(inner), modulus), wanted));
    roots.push_back(over(Sum::of(least).add(modulus, 1).expr(), abs(*slope)));
  }

  std::size_t slot_;
};

}  // namespace

Expr tidied(const Expr& expr) {
  if (expr.args.empty() || !expr.is_plain()) return expr;
  std::vector<Expr> args;
  args.reserve(expr.args.size());
  for (const Expr& arg : expr.args) args.push_back(tidied(arg));
  Expr made = expr.with_args(std::move(args));
  if (made.op != expr.op || made.args.size() < 2) return made;

  const Expr& left = made.args[0];
  const Expr& right = made.args[1];
  if (role(made.op) == Role::connective) return tidied_connective(made);
  if (role(made.op) == Role::comparison && !is_condition(left.op) && !is_condition(right.op))
    return tidied_comparison(made.op, left, right);
  switch (made.op) {
    case Op::add:
    case Op::subtract:
    case Op::multiply:
      return Sum::of(made).expr();
    case Op::remainder:
      return tidied_remainder(left, right);
    case Op::divide:
      return right.is_constant(1) ? left : made;
    case Op::bit_xor:
      return tidied_nim_sum(made);
    case Op::min:
    case Op::max:
      if (const Expr gap = minus(left, right); gap.is_constant())
        return (gap.value < 0) == (made.op == Op::min) ? left : right;
      return made;
    default:
      return made;
  }
}

Expr substituted(const Expr& expr, std::size_t slot, const Expr& by) {
  return tidied(expr.with_leaves([&](const Expr& leaf) { return leaf.slot == slot ? by : leaf; }));
}

std::vector<Expr> comparisons_in(const Expr& expr) {
  std::vector<Expr> found;
  if (role(expr.op) == Role::comparison && !is_condition(expr.args[0].op)) found.push_back(expr);
  for (const Expr& arg : expr.args) std::ranges::move(comparisons_in(arg), back_inserter(found));
  return found;
}

std::vector<Expr> in_order(const std::vector<Expr>& numbers) {
  if (numbers.size() < 2 || numbers.size() > 3) return numbers;
  const Expr least = Expr::fold(Op::min, numbers, 0);
  const Expr most = Expr::fold(Op::max, numbers, 0);
  if (numbers.size() == 2) return {least, most};
  return {least, minus(minus(Expr::fold(Op::add, numbers, 0), least), most), most};
}

std::vector<std::string> short_names(std::size_t count) {
  std::vector<std::string> names;
  while (names.size() < count) names.emplace_back(1, static_cast<char>('A' + names.size()));
  return names;
}

std::vector<Expr> likely_roots(const Expr& zero, std::size_t slot) {
  RootFinder finder(slot);
  finder.solve(tidied(zero), {});
  return std::move(finder.roots);
}

}  // namespace boyi
