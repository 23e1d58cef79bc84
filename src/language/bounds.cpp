// An atom is replaced by one of its edges, again and again, until what is left is plainly of the
// sign or the form that is wanted.
#include "language/bounds.hpp"

#include <algorithm>

namespace boyi {
namespace {

/// Replacements in a row, in a proof that a sum is natural. Rules that people write need 3 or 4.
constexpr int deepest_proof = 6;
constexpr int most_replacements = 400;
/// An edge may need a proof of its own, as that a factor is natural.
constexpr int most_open_proofs = 4;
/// Nodes looked at for one range: under a second, and a thousand times what is usual.
constexpr std::size_t most_looked_at = 1'000'000;
/// Further assumptions are left out, as each is tried at every step of a proof.
constexpr std::size_t most_assumptions = 40;

Expr literal(int n) { return Expr::constant(n); }

/// Whether evaluating the expression can never be a fault.
bool is_total(const Expr& expr) {
  const auto second_is = [&](auto test) {
    return expr.args[1].is_constant() && test(expr.args[1].value);
  };
  if (!std::ranges::all_of(expr.args, is_total)) return false;
  switch (expr.op) {
    case Op::divide:
    case Op::remainder:
      return second_is([](const Number& divisor) { return divisor != 0; });
    case Op::isqrt:
    case Op::digit_count: {
      const Expr& subject = expr.args[0];
      return subject.op == Op::max && subject.args[1].is_constant(0) &&
             (expr.op == Op::isqrt || second_is([](const Number& base) { return base >= 2; }));
    }
    case Op::least_of:
    case Op::greatest_of: {
      const Expr& list = expr.args[0];
      return list.op == Op::joined && list.args[1].op == Op::list && !list.args[1].args.empty();
    }
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::min:
    case Op::max:
    case Op::abs:
    case Op::choice:
    case Op::length:
    case Op::sum_of:
    case Op::list:
    case Op::list_variable:
    case Op::data_variable:
    case Op::joined:
      return true;
    default:
      return role(expr.op) == Role::leaf || is_condition(expr.op);
  }
}

bool mentions(const Expr& expr, const Expr& variable) {
  if (expr.op == variable.op && expr.slot == variable.slot) return true;
  return std::ranges::any_of(expr.args, [&](const Expr& arg) { return mentions(arg, variable); });
}

void gather_operands(const Expr& expr, Op op, std::vector<Expr>& found) {
  if (expr.op == op) {
    for (const Expr& arg : expr.args) gather_operands(arg, op, found);
  } else if (std::ranges::count(found, expr) == 0) {
    found.push_back(expr);
  }
}

}  // namespace

Sum& Sum::add(const Expr& expr, const Number& times) {
  if (times == 0) return *this;
  if (expr.op == Op::add || expr.op == Op::subtract)
    return add(expr.args[0], times).add(expr.args[1], expr.op == Op::add ? times : -times);
  for (std::size_t side = 0; expr.op == Op::multiply && side < 2; ++side) {
    if (expr.args[side].is_constant())
      return add(expr.args[1 - side], times * expr.args[side].value);
  }
  if (expr.is_constant()) {
    constant += times * expr.value;
  } else if (const auto same = std::ranges::find(terms, expr, &Term::atom); same == terms.end()) {
    terms.push_back({times, expr});
  } else {
    same->factor += times;
    if (same->factor == 0) terms.erase(same);
  }
  return *this;
}

Sum& Sum::add(const Sum& other, const Number& times) {
  constant += times * other.constant;
  for (const auto& [factor, atom] : other.terms) add(atom, factor * times);
  return *this;
}

Sum Sum::without(std::size_t term) const {
  Sum rest = *this;
  rest.terms.erase(rest.terms.begin() + static_cast<std::ptrdiff_t>(term));
  return rest;
}

Expr Sum::expr() const {
  Linear form{constant};
  std::vector<Expr> atoms;
  for (const auto& [factor, atom] : terms) {
    form.factors[atoms.size()] = factor;
    atoms.push_back(atom);
  }
  return Expr::sum(form).with_variables(atoms);
}

std::pair<const Expr*, bool> without_negations(const Expr& condition) {
  const Expr* core = &condition;
  bool negated = false;
  while ((core->op == Op::equal || core->op == Op::not_equal) && core->args[1].is_constant(0) &&
         (is_condition(core->args[0].op) || core->args[0].op == Op::any_of)) {
    negated = negated != (core->op == Op::equal);
    core = core->args.data();
  }
  return {core, negated};
}

Expr extreme_of(Op op, const std::vector<Expr>& operands) {
  assert((op == Op::min || op == Op::max) && !operands.empty());
  std::vector<Expr> distinct;
  for (const Expr& operand : operands) gather_operands(operand, op, distinct);
  return Expr::fold(op, std::move(distinct), 0);
}

bool Bounds::step(const Expr& expr) const {
  constexpr Work work_per_node = 100;
  if (tally_->steps >= most_looked_at) return false;
  const std::size_t nodes = expr.node_count();
  budget_->spend(work_per_node * nodes);
  return (tally_->steps += nodes) < most_looked_at;
}

void Bounds::assume(const Expr& condition, bool truth) {
  if (naturals_.size() + nonzero_.size() >= most_assumptions) return;
  const auto [core, negated] = without_negations(condition);
  truth = truth != negated;
  if (role(core->op) == Role::connective) {
    if (truth != (core->op == Op::both)) return;
    for (const Expr& side : core->args) assume(side, truth);
    return;
  }
  if (!step(*core)) return;
  const bool compares = role(core->op) == Role::comparison;
  const Op op = compares ? core->op : Op::not_equal;
  Sum gap = compares ? Sum::of(core->args[1]).add(core->args[0], -1) : Sum::of(*core);
  if (op == Op::less || op == Op::less_equal) {
    gap.constant -= op == Op::less ? 1 : 0;
    naturals_.push_back(truth ? gap : Sum{-1}.add(gap, -1));
    return;
  }
  const bool is_zero = truth == (op == Op::equal);
  for (const int sign : {1, -1}) {
    const Sum signed_gap = Sum().add(gap, sign);
    if (is_zero) {
      naturals_.push_back(signed_gap);
    } else if (is_natural(signed_gap)) {
      naturals_.push_back(Sum{-1}.add(signed_gap, 1));
    }
  }
  if (!is_zero) nonzero_.push_back(std::move(gap));
}

bool Bounds::is_natural(const Sum& sum, int depth) const {
  if (sum.terms.empty()) return sum.constant >= 0;
  if (depth == 0 || ++tally_->replacements > most_replacements) return false;
  // A loop's range may name the variables before it, so the last atoms go first.
  for (std::size_t i = sum.terms.size(); i-- > 0 && step(sum.terms[i].atom);) {
    const Sum::Term& term = sum.terms[i];
    const auto does_with = [&](const Expr& edge) {
      return is_natural(sum.without(i).add(edge, term.factor), depth - 1);
    };
    const EdgeSet found = edges(term.atom, term.factor > 0 ? Side::lower : Side::upper);
    if (found.is_one_of ? std::ranges::all_of(found.options, does_with)
                        : std::ranges::any_of(found.options, does_with))
      return true;

    for (const Sum& natural : naturals_) {
      const auto same = std::ranges::find(natural.terms, term.atom, &Sum::Term::atom);
      if (same == natural.terms.end() || sgn(same->factor) != sgn(term.factor)) continue;
      const Sum rest = Sum().add(sum, abs(same->factor)).add(natural, -abs(term.factor));
      if (is_natural(rest, depth - 1)) return true;
    }
  }
  return false;
}

bool Bounds::is_natural(const Sum& sum) const {
  if (tally_->open_proofs == most_open_proofs) return false;
  if (tally_->open_proofs++ == 0) tally_->replacements = 0;
  bool proved = false;
  for (int depth = 1; depth <= deepest_proof && !proved; ++depth) proved = is_natural(sum, depth);
  --tally_->open_proofs;
  return proved;
}

bool Bounds::reaches(const Expr& expr, int least) const {
  return step(expr) && is_natural(Sum{-least}.add(expr, 1));
}

bool Bounds::differ(const Expr& x, const Expr& y) const {
  const Expr gap = Expr::make(Op::subtract, x, y);
  const auto is_gap = [&](const Sum& nonzero) {
    return Sum::of(gap).add(nonzero, 1).expr().is_constant(0) ||
           Sum::of(gap).add(nonzero, -1).expr().is_constant(0);
  };
  return reaches(gap, 1) || reaches(Expr::make(Op::subtract, y, x), 1) ||
         std::ranges::any_of(nonzero_, is_gap);
}

std::optional<bool> Bounds::truth_of(const Expr& condition) const {
  const auto [core, negated] = without_negations(condition);
  std::optional<bool> truth;
  if (core->is_constant()) {
    truth = core->value != 0;
  } else if (role(core->op) == Role::connective) {
    const bool decisive = core->op == Op::either;
    const std::optional<bool> first = truth_of(core->args[0]);
    const std::optional<bool> second = truth_of(core->args[1]);
    if (first == decisive || second == decisive) truth = decisive;
    if (first == !decisive && second == !decisive) truth = !decisive;
  } else if (core->op == Op::less || core->op == Op::less_equal) {
    const int strict = core->op == Op::less ? 1 : 0;
    if (reaches(Expr::make(Op::subtract, core->args[1], core->args[0]), strict)) truth = true;
    if (reaches(Expr::make(Op::subtract, core->args), 1 - strict)) truth = false;
  } else if (role(core->op) == Role::comparison) {
    if (core->args[0] == core->args[1]) truth = core->op == Op::equal;
    if (differ(core->args[0], core->args[1])) truth = core->op == Op::not_equal;
  }
  if (!truth) return std::nullopt;
  return *truth != negated;
}

EdgeSet Bounds::member_edges(const Expr& list, Side side) const {
  const bool lower = side == Side::lower;
  const auto member = [&](const Expr& of) {
    return Expr::make(lower ? Op::least_of : Op::greatest_of, {of});
  };
  if (!lower && list.is_open()) return {};
  if (role(list.op) == Role::sequence)
    return {{lower ? literal(list.op == Op::primes ? 2 : 1) : list.args[1]}};
  switch (list.op) {
    case Op::span:
      return {{list.args[lower ? 0 : 1]}};
    case Op::divisors:
      return {{lower ? literal(1) : list.args[0]}};
    case Op::digits:
      return {{lower ? literal(0) : list.args[1]}};
    case Op::list:
      if (list.args.empty()) return {{literal(0)}};
      if (!list.has_constant_args()) return {list.args, true};
      return {{lower ? std::ranges::min(list.args, {}, &Expr::value)
                     : std::ranges::max(list.args, {}, &Expr::value)}};
    case Op::list_variable: {
      const Expr padded = Expr::make(Op::joined, list, Expr::make(Op::list, {literal(0)}));
      return {{lower ? literal(0) : Expr::make(Op::greatest_of, {padded})}};
    }
    case Op::data:
      return {{Expr::constant(to_number(lower ? list.data->least() : list.data->largest()))}};
    case Op::data_variable:
      return {{member(Expr::make(Op::joined, list, Expr::make(Op::list, {literal(0)})))}};
    case Op::neighbours:
      return lower ? EdgeSet{{literal(0)}} : EdgeSet();
    case Op::slice:
    case Op::without:
    case Op::sorted:
    case Op::reverse:
    case Op::repeated:
      return member_edges(list.args[0], side);
    case Op::joined:
      return {{member(list.args[0]), member(list.args[1])}, true};
    case Op::choice:
      return {{member(list.args[1]), member(list.args[2])}, true};
    case Op::comprehension: {
      // Only a filter, which adds its own variable, is seen through.
      const Expr own = Expr::make(Op::list, {Expr{.op = Op::local, .slot = list.slot}});
      return list.args[2] == own ? member_edges(list.args[0], side) : EdgeSet();
    }
    default:
      return {};
  }
}

EdgeSet Bounds::arithmetic_edges(const Expr& atom, Side side) const {
  const bool lower = side == Side::lower;
  const Expr& x = atom.args[0];
  const Expr& y = atom.args.back();
  const auto both_natural = [&] { return reaches(x, 0) && reaches(y, 0); };
  std::vector<Expr> found;
  const auto offer = [&](bool holds, const Expr& edge) {
    if (holds) found.push_back(edge);
  };
  switch (atom.op) {
    case Op::multiply:
      if (!both_natural()) break;
      if (lower) {
        offer(reaches(y, 1), x);
        offer(reaches(x, 1), y);
        offer(true, literal(0));
      } else if (const auto first = limit(x, side), second = limit(y, side); first && second) {
        offer(true, Expr::make(Op::multiply, *first, *second));
      }
      break;
    case Op::divide:
    case Op::shift_right:
      if (atom.op == Op::divide && y.is_constant() && y.value > 0 && is_hidden(x)) {
        if (const auto top = limit(x, side)) offer(true, Expr::make(Op::divide, *top, y));
      }
      offer(both_natural(), lower ? literal(0) : x);
      break;
    case Op::remainder:
      if (!reaches(y, 0)) break;
      offer(true, lower ? literal(0) : Expr::make(Op::subtract, y, literal(1)));
      offer(!lower && reaches(x, 0), x);
      break;
    case Op::power:
      offer(lower && reaches(x, 0) && reaches(y, 1), x);
      offer(lower && reaches(x, 1), literal(1));
      offer(lower && reaches(x, 0), literal(0));
      break;
    case Op::shift_left:
      offer(lower && reaches(x, 0), x);
      break;
    case Op::bit_and:
      for (const Expr& operand : atom.args)
        offer(reaches(operand, 0), lower ? literal(0) : operand);
      break;
    case Op::bit_or:
    case Op::bit_xor:
      if (!both_natural()) break;
      if (!lower) return {{Expr::make(Op::add, x, y)}};
      if (atom.op == Op::bit_or) return {{x, y}};
      return {{Expr::make(Op::subtract, x, y), Expr::make(Op::subtract, y, x), literal(0)}};
    default:
      break;
  }
  return {std::move(found)};
}

EdgeSet Bounds::edges(const Expr& atom, Side side) const {
  const bool lower = side == Side::lower;
  EdgeSet natural = lower ? EdgeSet{{literal(0)}} : EdgeSet();
  if (is_condition(atom.op)) return {{literal(lower ? 0 : 1)}};
  if (role(atom.op) == Role::arithmetic) return arithmetic_edges(atom, side);
  switch (atom.op) {
    case Op::variable:
    case Op::local: {
      const auto own = std::ranges::find(loops_.rbegin(), loops_.rend(), atom, &Loop::variable);
      if (own != loops_.rend()) return member_edges(own->range, side);
      return atom.op == Op::variable ? natural : EdgeSet();
    }
    case Op::min:
    case Op::max:
      return {atom.args, lower == (atom.op == Op::min)};
    case Op::choice:
      if (const std::optional<bool> truth = truth_of(atom.args[0]))
        return {{atom.args[*truth ? 1 : 2]}};
      return {{atom.args[1], atom.args[2]}, true};
    case Op::abs: {
      EdgeSet found = {{atom.args[0], Expr::make(Op::subtract, {}, atom.args[0])}, !lower};
      if (lower) found.options.push_back(literal(0));
      return found;
    }
    case Op::gcd: {
      EdgeSet found = natural;
      for (const Expr& operand : atom.args) {
        if (!lower && reaches(operand, 1)) found.options.push_back(operand);
      }
      return found;
    }
    case Op::isqrt:
      if (const auto square = as_square(atom.args[0]); lower && square && square->first > 0)
        return {{square->second, literal(0)}};
      return lower ? natural : EdgeSet{{atom.args[0]}};
    case Op::element:
    case Op::least_of:
    case Op::greatest_of:
      return member_edges(atom.args[0], side);
    case Op::sum_of:
    case Op::nim_sum_of:
      return atom.args[0].op == Op::list_variable ? natural : EdgeSet();
    case Op::any_of:
    case Op::all_of:
    case Op::same:
    case Op::is_prime:
      return {{literal(lower ? 0 : 1)}};
    case Op::length:
    case Op::popcount:
    case Op::prime_count:
    case Op::nim_product:
    case Op::valuation:
    case Op::digit_count:
      return natural;
    default:
      return {};
  }
}

bool Bounds::is_hidden(const Expr& expr) const {
  for (std::size_t i = first_hidden_; i < loops_.size(); ++i) {
    if (mentions(expr, loops_[i].variable)) return true;
  }
  return false;
}

std::optional<Expr> Bounds::limit_of_atom(const Expr& atom, Side side) const {
  if (!step(atom)) return std::nullopt;
  if (is_total(atom) && !is_hidden(atom)) return atom;
  const EdgeSet found = edges(atom, side);
  std::vector<Expr> limits;
  for (const Expr& edge : found.options) {
    std::optional<Expr> own = limit(edge, side);
    if (own.has_value() != found.is_one_of) return own;
    if (own) limits.push_back(std::move(*own));
  }
  if (limits.empty()) return std::nullopt;
  return extreme_of(side == Side::lower ? Op::min : Op::max, limits);
}

std::optional<Expr> Bounds::limit(const Sum& sum, Side side) const {
  Sum found{sum.constant};
  for (const auto& [factor, atom] : sum.terms) {
    const std::optional<Expr> own = limit_of_atom(atom, factor > 0 ? side : opposite(side));
    if (!own) return std::nullopt;
    found.add(*own, factor);
  }
  return found.expr();
}

}  // namespace boyi
