// What a loop's variable might be in a winning move. The move's target is put into the formula and
// into the rule's conditions, and each comparison is solved for the variable. So are a few
// equations that suit any game, such as "this number becomes equal to that one".
#include <algorithm>
#include <map>
#include <set>

#include "guess/algebra.hpp"
#include "guess/formula_parts.hpp"
#include "guess/strategy.hpp"
#include "language/bounds.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

/// Constants up to this are tried as amounts and as targets, whatever the rules say.
constexpr int largest_plain_amount = 4;
constexpr int largest_plain_target = 2;
constexpr int largest_beatty_step = 100;
/// The orders of an unordered target are tried for up to so many numbers.
constexpr std::size_t most_permuted = 3;
constexpr std::size_t largest_term = 60;  // In operators and operands.
constexpr std::size_t most_loop_terms = 400;

Expr gap_between(const Expr& x, const Expr& y) { return Expr::make(Op::subtract, x, y); }

/// The pairs of a recurrence with b = 1 and a = t are (⌊iα⌋, ⌊iα⌋ + t·i). This is ⌊x/α⌋: one less
/// than the i of x if that is a smaller member, and x − i if it is a larger one.
Expr beatty_index(const Expr& x, Word t) {
  const Expr square =
      Expr::make(Op::multiply, Expr::constant(to_number(t * t + 4)), with(Op::power, x, 2));
  return with(Op::divide, weighted_sum({{1, Expr::make(Op::isqrt, {square})}, {t - 2, x}}), 2 * t);
}

/// The steps t that the game's pairs may have: the numeration's own, and any modulus of the formula
/// whose pairs that numeration can read.
std::set<Word> beatty_steps(const StrategyTask& task) {
  const Word own = task.numeration.a;
  if (!task.numeration.is_metallic()) return {};
  std::set<Word> steps = {own};
  for (const Expr& test : comparisons_in(task.formula.value_or(Expr()))) {
    if (test.args[0].op != Op::remainder) continue;
    const Number& t = test.args[0].args[1].value;
    const Number product = (t * t + 4) * to_number(own * own + 4);
    if (t > 0 && t <= largest_beatty_step && mpz_perfect_square_p(product.get_mpz_t()) != 0)
      steps.insert(to_word(t));
  }
  return steps;
}

/// Expressions that vanish at the edges of the comparisons in a condition.
void add_edges(const Expr& condition, std::vector<Expr>& zeros) {
  for (const Expr& test : comparisons_in(tidied(condition))) {
    const Expr gap = gap_between(test.args[0], test.args[1]);
    zeros.push_back(gap);
    if (test.op == Op::less || test.op == Op::not_equal) zeros.push_back(with(Op::add, gap, 1));
    // Misère play turns an XOR of 0 into one of 1.
    if (test.op == Op::less_equal || test.op == Op::not_equal || test.args[0].op == Op::bit_xor)
      zeros.push_back(with(Op::add, gap, -1));
    for (const Expr& side : test.args) {
      if (side.op == Op::remainder && test.op != Op::equal) zeros.push_back(side);
    }
  }
}

/// What a number might well become, in any game.
std::vector<Expr> usual_targets(const StrategyTask& task) {
  const std::size_t width = task.rules.width();
  std::vector<Expr> targets;
  for (int n = 0; n <= largest_plain_target; ++n) targets.push_back(Expr::constant(n));
  for (const Expr& x : variable_row(width + (task.aims_at_value ? 1 : 0))) {
    for (const int shift : {0, 1, -1}) targets.push_back(with(Op::add, x, shift));
    for (const int factor : {2, 3}) {
      for (const int shift : {0, 1, -1}) targets.push_back(weighted_sum({{factor, x}}, shift));
    }
    targets.push_back(with(Op::divide, x, 2));
    for (const Word t : beatty_steps(task)) {
      const Expr index = beatty_index(x, t);
      for (const int shift : {0, 1, -1}) {
        targets.push_back(weighted_sum({{1, x}, {t, index}}, t + shift));
        targets.push_back(weighted_sum({{1 - t, x}, {t, index}}, shift));
      }
    }
  }
  if (width > 2 && !task.rules.unordered)
    targets.push_back(Expr::fold(Op::min, variable_row(width), 0));
  return targets;
}

/// Expressions in the rule's variables that may well vanish in a winning move.
std::vector<Expr> likely_zeros(const StrategyTask& task, const Rule& rule) {
  std::vector<Expr> zeros;
  add_edges(rule.condition, zeros);

  std::vector<std::vector<Expr>> parts = rule.targets;
  std::vector<std::size_t> order = variables(task.rules.width());
  const bool permutes = task.rules.unordered && order.size() <= most_permuted;
  do {
    for (std::size_t i = 0; i < order.size() && !parts.empty(); ++i)
      parts[0][i] = rule.targets[0][order[i]];
    if (const std::optional<Expr> aim = task.aim_at(parts)) add_edges(*aim, zeros);
  } while (permutes && std::ranges::next_permutation(order).found);

  std::vector<Expr> targets = usual_targets(task);
  for (const std::vector<Expr>& part : rule.targets) {
    for (const Condition& one : task.rules.requirements)
      add_edges(one.test.with_variables(part), zeros);
    for (const Expr& number : part) {
      if (!number.uses(task.rules.width())) continue;
      for (const Expr& target : targets) {
        zeros.push_back(gap_between(number, target));
        // A proof in an unusual base suggests that the last digits matter.
        if (task.numeration.is_base() && task.numeration.a > 2 && target.node_count() == 1)
          zeros.push_back(with(Op::remainder, gap_between(number, target), task.numeration.a));
      }
      targets.push_back(number);
    }
  }
  return zeros;
}

/// By a modulus that varies, the checker divides only the position's numbers, with small offsets.
bool can_be_divided(const Expr& expr, std::size_t width) {
  if (expr.op == Op::remainder && !expr.args[1].is_constant() && expr.uses(width)) return false;
  return std::ranges::all_of(expr.args,
                             [&](const Expr& arg) { return can_be_divided(arg, width); });
}

bool asks_parity(const Expr& expr, std::size_t slot) {
  return expr == with(Op::remainder, Expr::variable(slot), 2) ||
         std::ranges::any_of(expr.args, [&](const Expr& arg) { return asks_parity(arg, slot); });
}

/// The expression with the loops after this one at small constants, and near this one.
std::vector<Expr> without_later_loops(const Expr& zero, std::size_t slot) {
  if (!zero.uses(slot + 1)) return {zero};
  const Expr own = Expr::variable(slot);
  std::vector<Expr> found;
  for (const Expr& later : {Expr(), Expr::constant(1), Expr::constant(2), own,
                            with(Op::add, own, 1), with(Op::add, own, -1)}) {
    found.push_back(
        zero.with_leaves([&](const Expr& leaf) { return leaf.slot > slot ? later : leaf; }));
  }
  return found;
}

}  // namespace

std::vector<Expr> loop_terms(const StrategyTask& task, const Rule& rule, std::size_t loop,
                             Budget& budget) {
  const std::size_t slot = task.rules.width() + 1 + loop;
  const Expr& range = rule.loops[loop];
  const bool has_end = range.op == Op::span && !range.endless;
  std::vector<Expr> terms;
  if (range.op == Op::list || has_end) terms = range.args;
  for (int n = 0; n <= largest_plain_amount; ++n) terms.push_back(Expr::constant(n));

  const bool has_parity = asks_parity(rule.condition, slot);
  for (const Expr& whole : likely_zeros(task, rule)) {
    if (!whole.uses(slot)) continue;
    for (const Expr& zero : without_later_loops(whole, slot)) {
      budget.spend(microsecond * zero.node_count());
      for (const Expr& root : likely_roots(zero, slot)) {
        terms.push_back(root);
        if (has_parity) {
          terms.push_back(gap_between(root, with(Op::remainder, root, 2)));
          terms.push_back(gap_between(root, with(Op::remainder, with(Op::add, root, 1), 2)));
        }
        // A larger value lies one period further down.
        if (task.wants_every_move && root.op == Op::subtract && root.args[0].op == Op::remainder)
          terms.push_back(Expr::make(Op::add, root, root.args[0].args[1]));
        // As much of a remainder as the rule allows.
        if (has_end && root.op == Op::remainder)
          terms.push_back(Expr::make(Op::min, root, range.args[1]));
      }
    }
  }

  const std::vector<std::string> names = short_names(slot);
  std::map<std::pair<std::size_t, std::string>, Expr> by_size;
  for (const Expr& term : terms) {
    Expr tidy = tidied(term);
    const std::size_t size = tidy.node_count();
    if (size <= largest_term && can_be_divided(tidy, task.rules.width()))
      by_size.try_emplace({size, to_text(tidy, names)}, std::move(tidy));
  }
  terms.clear();
  for (auto& [key, term] : by_size) {
    if (terms.size() < most_loop_terms) terms.push_back(std::move(term));
  }
  return terms;
}

// x is a smaller member exactly when a multiple of α lies between x and x + 1.
std::vector<Expr> beatty_conditions(const StrategyTask& task) {
  std::vector<Expr> found;
  for (const Word t : beatty_steps(task)) {
    for (const Expr& x : variable_row(task.rules.width()))
      found.push_back(
          Expr::make(Op::less, beatty_index(x, t), beatty_index(with(Op::add, x, 1), t)));
  }
  return found;
}

}  // namespace boyi
