#include "check/translate.hpp"

#include <algorithm>

#include "language/evaluator.hpp"

namespace boyi {
namespace {

constexpr std::size_t max_unrolled = 2000;

bool surely_natural(const Linear& form) {
  return form.constant >= 0 && std::all_of(form.factors.begin(), form.factors.end(),
                                           [](const auto& term) { return term.second > 0; });
}

/// Whether a variable is in a product with another, or is a divisor, a shift or an exponent.
bool must_be_constant(const Expr& expr, std::size_t slot) {
  const auto has = [&](const Expr& part) { return part.uses(slot, slot + 1); };
  const auto inside = [&](const Expr& part) { return must_be_constant(part, slot); };
  if (std::any_of(expr.args.begin(), expr.args.end(), inside)) return true;
  if (expr.op == Op::multiply)
    return has(expr) && !expr.args[0].is_constant() && !expr.args[1].is_constant();
  if (expr.op == Op::divide || expr.op == Op::remainder || expr.op == Op::shift_left ||
      expr.op == Op::shift_right)
    return has(expr.args[1]);
  return (expr.op == Op::power || expr.op == Op::gcd || expr.op >= Op::isqrt) && has(expr);
}

/// The values to write a loop out for, if it is a list or is constant and had better be.
std::optional<std::vector<Expr>> unrolled(const Rule& rule, std::size_t width, std::size_t loop) {
  const Range& range = rule.loops[loop];
  if (range.kind == Range::Kind::list) return range.args;
  if (!std::all_of(range.args.begin(), range.args.end(),
                   [](const Expr& arg) { return arg.is_constant(); }))
    return std::nullopt;
  if (range.kind == Range::Kind::span) {
    const auto needs = [&](const Expr& expr) { return must_be_constant(expr, width + loop); };
    const bool needed =
        needs(rule.condition) || std::any_of(rule.targets[0].begin(), rule.targets[0].end(), needs);
    if (range.args[1].value - range.args[0].value >= (needed ? max_unrolled : 3))
      return std::nullopt;
  }
  std::vector<Expr> values;
  Budget budget({.max_seconds = 1});
  const bool all = Evaluator(budget).for_each(range, [&](const Number& n) {
    values.push_back(Expr::constant(n));
    return values.size() <= max_unrolled;
  });
  return all ? std::optional(values) : std::nullopt;
}

/// A 1 and then zeros, in a count that `period` divides.
Automaton one_and_zeros(const Automata& automata, std::uint64_t period) {
  const auto step = [&](std::uint64_t state, Automata::Column column) -> std::uint64_t {
    if (state == 0 && column[0] <= 1) return column[0];
    return state == 0 || state > period || column[0] != 0 ? period + 1 : state % period + 1;
  };
  return automata.from_machine({0}, step, [](std::uint64_t state) { return state == 1; });
}

template <class Work>
auto at_line(const RuleFile& file, int line, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw OutsideProver(
        file.at_line(line, fmt::format("the prover does not cover {}", error.what())));
  }
}

}  // namespace

Translator::Translator(std::size_t width) : width_(width), next_(2 * width) {
  for (std::size_t i = 0; i < width; ++i) slots_.push_back(variable(i));
}

std::size_t Translator::fresh(Definitions& definitions) {
  return definitions.names.emplace_back(next_++);
}

// Variables are natural, so this also says that the value is.
std::size_t Translator::named(const Linear& value, Definitions& definitions) {
  if (!value.factors.empty() && value == variable(value.factors.begin()->first))
    return value.factors.begin()->first;
  const std::size_t name = fresh(definitions);
  definitions.facts.push_back(Formula::equal(variable(name), value));
  return name;
}

// Whole multiples of the divisor come out first. What is left is natural, and so is its quotient.
Linear Translator::quotient(const Linear& top, const Number& divisor, Definitions& definitions) {
  if (divisor < 0) return quotient(Linear().add(top, -1), -divisor, definitions);
  Linear whole{apply(Op::divide, top.constant, divisor)};
  for (const auto& [name, factor] : top.factors)
    whole.add(variable(name), apply(Op::divide, factor, divisor));
  const Linear result = variable(fresh(definitions));
  const Linear remainder = Linear(top).add(whole, -divisor).add(result, -divisor);
  definitions.facts.push_back(Formula::at_most({0}, remainder));
  definitions.facts.push_back(Formula::less(remainder, {divisor}));
  return whole.add(result);
}

Linear Translator::positive_part(const Linear& number, Definitions& definitions) {
  Linear result = variable(fresh(definitions));
  definitions.facts.push_back(
      Formula::any({Formula::equal(result, number),
                    Formula::all({Formula::equal(result, {0}), Formula::at_most(number, {0})})}));
  return result;
}

// A negative x has the bits of −x − 1, inverted. So there is a case for each pair of signs.
Linear Translator::bitwise(Op op, const Linear& x, const Linear& y, Definitions& definitions) {
  const auto bit = [op](int p, int q) {
    return op == Op::bit_and ? p & q : op == Op::bit_or ? p | q : p ^ q;
  };
  const int x_signs = surely_natural(x) ? 0 : 1;
  const int y_signs = surely_natural(y) ? 0 : 1;
  const Linear plus = variable(fresh(definitions));
  const Linear minus = x_signs + y_signs == 0 ? Linear() : variable(fresh(definitions));
  std::vector<Formula> cases;
  for (int x_sign = 0; x_sign <= x_signs; ++x_sign) {
    for (int y_sign = 0; y_sign <= y_signs; ++y_sign) {
      const int sign = bit(x_sign, y_sign);
      Definitions local;
      const auto bits_of = [&](const Linear& n, int negative) {
        return named(negative != 0 ? Linear{-1}.add(n, -1) : n, local);
      };
      const Formula::Variables arguments = {bits_of(x, x_sign), bits_of(y, y_sign),
                                            named(sign != 0 ? Linear{-1}.add(minus) : plus, local)};
      const auto relation = [=](const Automata& automata) {
        if (automata.numeration() != Numeration{2, 0})
          throw OutsideProver("bitwise operators need base 2");
        const auto step = [&](std::uint64_t wrong, Automata::Column column) {
          return wrong | (bit(column[0] ^ x_sign, column[1] ^ y_sign) ^ sign ^ column[2]);
        };
        return automata.from_machine({0, 1, 2}, step,
                                     [](std::uint64_t wrong) { return wrong == 0; });
      };
      local.facts.push_back(Formula::related(relation, arguments));
      local.facts.push_back(Formula::equal(sign != 0 ? plus : minus, {0}));
      cases.push_back(Formula::exists(local.names, local.facts));
    }
  }
  definitions.facts.push_back(Formula::any(std::move(cases)));
  return Linear(plus).add(minus, -1);
}

Linear Translator::value(const Expr& expr, Definitions& definitions) {
  if (expr.is_constant()) return {expr.value};
  if (expr.op == Op::variable) return slots_[expr.slot];
  if (expr.op >= Op::less && expr.op <= Op::either) {
    Linear truth = variable(fresh(definitions));
    definitions.facts.push_back(Formula::any(
        {Formula::all({Formula::equal(truth, {1}), condition(expr)}),
         Formula::all({Formula::equal(truth, {0}), Formula::negation(condition(expr))})}));
    return truth;
  }
  if (expr.op == Op::power || expr.op == Op::gcd || expr.op >= Op::isqrt) {
    throw OutsideProver(
        "powers, gcd, isqrt, popcount or the extreme of a range, unless they are constant");
  }
  Linear x = value(expr.args[0], definitions);
  if (expr.op == Op::abs) return Linear().add(positive_part(x, definitions), 2).add(x, -1);
  Linear y = value(expr.args[1], definitions);
  switch (expr.op) {
    case Op::add:
      return x.add(y);
    case Op::subtract:
      return x.add(y, -1);
    case Op::min:
      return x.add(positive_part(Linear(x).add(y, -1), definitions), -1);
    case Op::max:
      return y.add(positive_part(x.add(y, -1), definitions));
    case Op::bit_and:
    case Op::bit_or:
    case Op::bit_xor:
      return bitwise(expr.op, x, y, definitions);
    default:
      break;
  }
  if (expr.op == Op::multiply && x.factors.empty()) std::swap(x, y);
  if (!y.factors.empty())
    throw OutsideProver(expr.op == Op::multiply ? "a product of two variables"
                                                : "dividing or shifting by a variable");
  const bool shifts = expr.op == Op::shift_left || expr.op == Op::shift_right;
  const Number by = shifts ? apply(Op::shift_left, 1, y.constant) : y.constant;
  if (expr.op == Op::multiply || expr.op == Op::shift_left) return Linear().add(x, by);
  const Linear whole = quotient(x, by, definitions);
  return expr.op == Op::remainder ? x.add(whole, -by) : whole;
}

// The cut-off of an endless range is a max, which costs no variable this way.
Formula Translator::at_most(const Linear& low, const Expr& high) {
  if (high.op == Op::max || high.op == Op::min) {
    return (high.op == Op::max ? Formula::any : Formula::all)(
        {at_most(low, high.args[0]), at_most(low, high.args[1])});
  }
  Definitions local;
  const Linear bound = value(high, local);
  local.facts.push_back(Formula::at_most(low, bound));
  return Formula::exists(local.names, local.facts);
}

// Definitions are total, and are bound inside the comparison, so a negation round it is sound.
Formula Translator::condition(const Expr& expr) {
  if (expr.op == Op::both || expr.op == Op::either) {
    return (expr.op == Op::both ? Formula::all
                                : Formula::any)({condition(expr.args[0]), condition(expr.args[1])});
  }
  const bool compares = expr.op >= Op::less && expr.op <= Op::not_equal;
  const Op op = compares ? expr.op : Op::not_equal;
  const Expr& left = compares ? expr.args[0] : expr;
  const Expr right = compares ? expr.args[1] : Expr::constant(0);
  if (op == Op::equal && right.is_constant() && right.value == 0) {
    if (left.op >= Op::less && left.op <= Op::either) return Formula::negation(condition(left));
  }
  Definitions local;
  Linear x = value(left, local);
  if (op == Op::less || op == Op::less_equal) {
    local.facts.push_back(at_most(x.add({op == Op::less ? 1 : 0}), right));
  } else {
    const Linear y = value(right, local);
    local.facts.push_back(Formula::equal(x, y));
  }
  const Formula found = Formula::exists(local.names, local.facts);
  return op == Op::not_equal ? Formula::negation(found) : found;
}

Formula Translator::ended(const RuleFile& file, bool only_lost) {
  std::vector<Formula> cases;
  std::vector<Formula> no_earlier_win;
  for (const Ending& ending : file.endings) {
    const Formula holds = at_line(file, ending.line, [&] { return condition(ending.condition); });
    if (ending.won && only_lost) {
      no_earlier_win.push_back(Formula::negation(holds));
    } else {
      cases.push_back(Formula::all({holds, Formula::all(no_earlier_win)}));
    }
  }
  return Formula::any(std::move(cases));
}

Linear Translator::loop_variable(const Range& range, Definitions& definitions) {
  const bool powers = range.sequence == Sequence::Kind::powers && range.args[0].is_constant();
  if (range.kind != Range::Kind::span &&
      (range.kind != Range::Kind::sequence ||
       !(powers || range.sequence == Sequence::Kind::fibonacci))) {
    throw OutsideProver("divisors, digits, squares, cubes, primes or powers of a variable");
  }
  const std::size_t name = fresh(definitions);
  Linear result = variable(name);
  if (range.kind == Range::Kind::span) {
    result.add(value(range.args[0], definitions));
  } else {
    const auto terms = [powers, base = range.args[0].value](const Automata& automata) {
      const auto [a, b] = automata.numeration();
      std::uint64_t zeros = 1;
      Number power = a;
      for (; powers && b == 0 && power < base; power *= a) ++zeros;
      if (powers ? b > 0 || power != base : a > 1)
        throw OutsideProver("a sequence needs its own numeration");
      return one_and_zeros(automata, zeros);
    };
    definitions.facts.push_back(Formula::related(terms, {name}));
  }
  definitions.facts.push_back(at_most(result, range.args[1]));
  return result;
}

void Translator::add_moves(const Rule& rule, const About& about, std::vector<Formula>& moves) {
  if (rule.targets.size() > 1) throw OutsideProver("moves that split");
  if (moves.size() > max_unrolled) throw OutsideProver("more than 2000 kinds of move");
  for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
    if (const auto values = unrolled(rule, width_, loop)) {
      for (const Expr& one : *values) add_moves(with_value(rule, width_, loop, one), about, moves);
      return;
    }
  }
  Definitions local;
  slots_.resize(width_);
  for (const Range& range : rule.loops) slots_.push_back(loop_variable(range, local));
  local.facts.push_back(condition(rule.condition));
  Formula::Variables to;
  for (const Expr& number : rule.targets[0]) to.push_back(named(value(number, local), local));
  local.facts.push_back(about(to));
  moves.push_back(Formula::exists(local.names, local.facts));
}

Formula Translator::some_move(const RuleFile& file, const About& about) {
  std::vector<Formula> moves;
  for (const Rule& rule : file.rules)
    at_line(file, rule.line, [&] { add_moves(rule, about, moves); });
  return Formula::any(std::move(moves));
}

}  // namespace boyi
