// An expression becomes a linear form in natural variables. Where it is not one as it stands, as
// with a quotient or a minimum, a fresh variable is defined by facts that give it exactly one
// value.
#include "check/translate.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/words.hpp"
#include "check/digit_relations.hpp"
#include "language/evaluator.hpp"

namespace boyi {
namespace {

constexpr int max_unrolled = 2000;
constexpr int short_span = 3;  // Cheaper written out than as one more variable.

/// Whether the prover knows the operator only on constants.
bool is_opaque(Op op) {
  const bool is_known = role(op) == Role::leaf || is_condition(op) || op == Op::choice ||
                        (role(op) == Role::arithmetic && op != Op::power) || op == Op::min ||
                        op == Op::max || op == Op::abs;
  return !is_known;
}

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
  return is_opaque(expr.op) && has(expr);
}

/// The values to write a loop out for, if it is a list or is constant and had better be.
std::optional<std::vector<Expr>> unrolled(const Rule& rule, std::size_t width, std::size_t loop,
                                          Budget& budget) {
  const Expr& range = rule.loops[loop];
  if (range.op == Op::list) return range.args;
  if (!range.is_named_range() || !range.has_constant_args()) return std::nullopt;
  if (range.op == Op::span) {
    const auto needs = [&](const Expr& expr) { return must_be_constant(expr, width + loop); };
    const bool needed = needs(rule.condition) ||
                        (!rule.targets.empty() && std::ranges::any_of(rule.targets[0], needs));
    if (range.args[1].value - range.args[0].value >= (needed ? max_unrolled : short_span))
      return std::nullopt;
  }
  std::vector<Expr> values;

  const bool all = Evaluator(budget).for_each(range, [&](const Number& n) {
    values.push_back(Expr::constant(n));
    return values.size() <= max_unrolled;
  });
  return all ? std::optional(values) : std::nullopt;
}

/// Rules with fixed parts, for one with counts. Equal values cancel in pairs, so an odd count of
/// parts is as good as one, and an even count as two. Two are kept, as they must exist and shrink.
std::vector<Rule> by_parity(const Rule& rule) {
  std::vector<Rule> found = {{.line = rule.line, .loops = rule.loops, .condition = rule.condition}};
  for (std::size_t i = 0; i < rule.targets.size(); ++i) {
    const Expr& count = rule.copies[i];
    const Expr some = Expr::make(Op::less, {}, count);
    const auto has_parity = [&](int parity) {
      const Expr rest = Expr::make(Op::remainder, count, Expr::constant(2));
      return Expr::make(Op::both, some, Expr::make(Op::equal, rest, Expr::constant(parity)));
    };
    const bool is_truth = is_condition(count.op);
    const std::array cases = {Expr::make(Op::equal, some, {}), is_truth ? some : has_parity(1),
                              is_truth ? Expr() : has_parity(0)};
    for (const Rule& before : std::exchange(found, {})) {
      for (std::size_t kept = 0; kept < cases.size(); ++kept) {
        if (cases.at(kept).is_constant(0)) continue;
        if (found.size() > max_unrolled) throw OutsideProver(tr("more than 2000 kinds of move"));
        Rule& made = found.emplace_back(before);
        made.condition = Expr::make(Op::both, before.condition, cases.at(kept));
        made.targets.insert(made.targets.end(), kept, rule.targets[i]);
      }
    }
  }
  return found;
}

template <class Work>
auto at_line(const RuleFile& file, int line, Work work) {
  try {
    return work();
  } catch (const LimitError&) {
    throw;
  } catch (const Error& error) {
    throw OutsideProver(
        file.source->at_line(line, tr("the prover does not cover {}", error.what())));
  }
}

}  // namespace

Translator::Translator(std::size_t width, Budget& budget, std::size_t reserved)
    : budget_(budget), width_(width), next_(width + std::max(width, reserved)) {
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
  for (const auto& [known, part] : definitions.positive_parts) {
    if (known == number) return part;
    if (known == Linear().add(number, -1)) return Linear(part).add(number);
  }
  Linear result = variable(fresh(definitions));
  definitions.positive_parts.emplace_back(number, result);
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
      const Formula::Relation relation = bitwise_relation(op, x_sign != 0, y_sign != 0, sign != 0);
      local.facts.push_back(Formula::related(relation, arguments));
      local.facts.push_back(Formula::equal(sign != 0 ? plus : minus, {0}));
      cases.push_back(Formula::exists(local.names, local.facts));
    }
  }
  definitions.facts.push_back(Formula::any(std::move(cases)));
  return Linear(plus).add(minus, -1);
}

Linear Translator::magnitude(const Linear& number, Definitions& definitions) {
  return surely_natural(number)
             ? number
             : Linear().add(positive_part(number, definitions), 2).add(number, -1);
}

// The remainder of a valuation, and the root of a multiple of a square.
std::optional<Linear> Translator::by_digits(const Expr& expr, Definitions& definitions) {
  constexpr int most_remainders = 64;
  const auto track = [&](const Expr& number) {
    return named(magnitude(value(number, definitions), definitions), definitions);
  };
  if (const auto square = expr.op == Op::isqrt ? as_square(expr.args[0]) : std::nullopt) {
    const Formula::Variables pair = {track(square->second), fresh(definitions)};
    definitions.facts.push_back(Formula::related(root_relation(square->first), pair));
    return variable(pair[1]);
  }
  if (expr.op != Op::remainder || expr.args[0].op != Op::valuation) return std::nullopt;
  const Expr& base = expr.args[0].args[1];
  const Expr& modulus = expr.args[1];
  if (!base.is_constant() || !modulus.is_constant() || modulus.value < 1 ||
      modulus.value > most_remainders)
    return std::nullopt;
  const std::size_t subject = track(expr.args[0].args[0]);
  const Linear result = variable(fresh(definitions));
  const auto count = static_cast<int>(to_word(modulus.value));
  Formula cases = Formula::any({});
  for (int r = 0; r < count; ++r) {
    cases.parts.push_back(
        Formula::all({Formula::equal(result, {r}),
                      Formula::related(valuation_relation(base.value, count, r), {subject})}));
  }
  definitions.facts.push_back(std::move(cases));
  return result;
}

Linear Translator::value(const Expr& expr, Definitions& definitions) {
  budget_.spend(microsecond + 20 * definitions.values.size());
  if (expr.is_constant()) return {expr.value};
  if (expr.op == Op::variable) return slots_[expr.slot];
  for (const auto& [known, form] : definitions.values) {
    if (known == expr) return form;
  }
  const std::size_t before = definitions.names.size();
  Linear form = new_value(expr, definitions);
  if (definitions.names.size() > before) definitions.values.emplace_back(expr, form);
  return form;
}

Linear Translator::new_value(const Expr& expr, Definitions& definitions) {
  if (is_condition(expr.op)) {
    Linear truth = variable(fresh(definitions));
    definitions.facts.push_back(Formula::any(
        {Formula::all({Formula::equal(truth, {1}), condition(expr)}),
         Formula::all({Formula::equal(truth, {0}), Formula::negation(condition(expr))})}));
    return truth;
  }
  if (expr.op == Op::choice) return chosen(expr, definitions);
  if (std::optional<Linear> found = by_digits(expr, definitions)) return std::move(*found);
  if (role(expr.op) == Role::aggregate || expr.is_list())
    throw OutsideProver(tr("a list whose length varies"));
  if (is_opaque(expr.op)) throw OutsideProver(tr("'{}' of a variable", about(expr.op).name));
  Linear x = value(expr.args[0], definitions);
  if (expr.op == Op::abs) return magnitude(x, definitions);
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
    throw OutsideProver(expr.op == Op::multiply ? tr("a product of two variables")
                                                : tr("dividing or shifting by a variable"));
  const bool shifts = expr.op == Op::shift_left || expr.op == Op::shift_right;
  const Number by = shifts ? apply(Op::shift_left, 1, y.constant) : y.constant;
  if (expr.op == Op::multiply || expr.op == Op::shift_left) return Linear().add(x, by);
  const Linear whole = quotient(x, by, definitions);
  return expr.op == Op::remainder ? x.add(whole, -by) : whole;
}

Formula Translator::by_cases(const Expr& choice, const std::function<Formula(const Expr&)>& about) {
  return Formula::any(
      {Formula::all({about(choice.args[1]), condition(choice.args[0])}),
       Formula::all({about(choice.args[2]), Formula::negation(condition(choice.args[0]))})});
}

// It may be negative, so it is the difference of two variables.
Linear Translator::chosen(const Expr& expr, Definitions& definitions) {
  Linear result = variable(fresh(definitions));
  result.add(variable(fresh(definitions)), -1);
  definitions.facts.push_back(by_cases(expr, [&](const Expr& branch) {
    Definitions local;
    const Linear form = value(branch, local);
    local.facts.push_back(Formula::equal(result, form));
    return local.facts.size() == 1 ? local.facts[0] : Formula::exists(local.names, local.facts);
  }));
  return result;
}

Formula Translator::is_power(std::size_t power, int base, const Expr& exponent) {
  constexpr int most_shift = 8;
  if (exponent.op == Op::choice)
    return by_cases(exponent, [&](const Expr& branch) { return is_power(power, base, branch); });
  if (exponent.is_constant())
    return Formula::equal(variable(power), {apply(Op::power, base, exponent.value)});
  const bool shifted =
      (exponent.op == Op::add || exponent.op == Op::subtract) && exponent.args[1].is_constant();
  const Expr& core = shifted ? exponent.args[0] : exponent;
  const Number shift = shifted ? apply(exponent.op, 0, exponent.args[1].value) : 0;
  if ((core.op != Op::valuation && core.op != Op::digit_count) || !core.args[1].is_constant(base) ||
      abs(shift) > most_shift)
    throw OutsideProver(
        tr("a value that is no valuation or count of digits in the base of the proof"));
  Definitions local;
  const Linear x = value(core.args[0], local);
  const std::size_t place = fresh(local);
  if (core.op == Op::valuation) {
    local.facts.push_back(
        Formula::related(lowest_place_relation(base), {named(magnitude(x, local), local), place}));
  } else {
    // The least power that is above x, and is not 1.
    const Linear scaled = Linear().add(x, base);
    local.facts.insert(
        local.facts.end(),
        {Formula::related(sequence_relation(base), {place}), Formula::at_most({0}, x),
         Formula::less(x, variable(place)), Formula::less({1}, variable(place)),
         Formula::any({Formula::at_most(variable(place), scaled),
                       Formula::equal(variable(place), {base})})});
  }
  const Number factor = apply(Op::power, base, abs(shift));
  local.facts.push_back(Formula::equal(Linear().add(variable(shift < 0 ? power : place), factor),
                                       variable(shift < 0 ? place : power)));
  return Formula::exists(local.names, local.facts);
}

// The end of a range is often a min or a max, which costs no variable this way.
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
  if (role(expr.op) == Role::connective) {
    return (expr.op == Op::both ? Formula::all
                                : Formula::any)({condition(expr.args[0]), condition(expr.args[1])});
  }
  if (expr.op == Op::choice)
    return by_cases(expr, [&](const Expr& branch) { return condition(branch); });
  const bool compares = role(expr.op) == Role::comparison;
  for (std::size_t side = 0; compares && side < 2; ++side) {
    if (expr.args[side].op != Op::choice) continue;
    return by_cases(expr.args[side], [&](const Expr& branch) {
      return condition(side == 0 ? Expr::make(expr.op, branch, expr.args[1])
                                 : Expr::make(expr.op, expr.args[0], branch));
    });
  }
  const Op op = compares ? expr.op : Op::not_equal;
  const Expr& left = compares ? expr.args[0] : expr;
  const Expr right = compares ? expr.args[1] : Expr::constant(0);
  if (op == Op::equal && right.is_constant(0) && is_condition(left.op))
    return Formula::negation(condition(left));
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

Formula Translator::condition(const Expr& expr, const Formula::Variables& position) {
  std::vector<Linear> outer = std::exchange(slots_, {});
  for (const std::size_t name : position) slots_.push_back(variable(name));
  Formula found = condition(expr);
  slots_ = std::move(outer);
  return found;
}

Formula Translator::required(const RuleFile& file, const Formula::Variables& position) {
  Formula all;
  for (const Condition& one : file.requirements)
    all.parts.push_back(at_line(file, one.line, [&] { return condition(one.test, position); }));
  return all;
}

Formula Translator::ended(const RuleFile& file, bool only_lost) {
  std::vector<Formula> cases;
  std::vector<Formula> no_earlier_win;
  for (const Condition& ending : file.endings) {
    const Formula holds = at_line(file, ending.line, [&] { return condition(ending.test); });
    if (ending.won && only_lost) {
      no_earlier_win.push_back(Formula::negation(holds));
    } else {
      cases.push_back(Formula::all({holds, Formula::all(no_earlier_win)}));
    }
  }
  return Formula::any(std::move(cases));
}

Linear Translator::loop_variable(const Expr& range, Definitions& definitions) {
  const bool powers = range.op == Op::powers && range.args[0].is_constant();
  if (range.op != Op::span && range.op != Op::fibonacci && !powers) {
    throw OutsideProver(range.is_named_range()
                            ? tr("divisors, digits, squares, cubes, primes or powers of a variable")
                            : tr("a list whose length varies"));
  }
  const std::size_t name = fresh(definitions);
  Linear result = variable(name);
  if (range.op == Op::span) {
    result.add(value(range.args[0], definitions));
  } else {
    const auto terms =
        sequence_relation(powers ? std::optional(range.args[0].value) : std::nullopt);
    definitions.facts.push_back(Formula::related(terms, {name}));
  }
  definitions.facts.push_back(at_most(result, range.args[1]));
  return result;
}

void Translator::add_moves(const Rule& rule, const About& about, std::vector<Formula>& moves) {
  budget_.spend(microsecond);

  if (moves.size() > max_unrolled) throw OutsideProver(tr("more than 2000 kinds of move"));
  if (!rule.copies.empty()) {
    for (const Rule& one : by_parity(rule)) add_moves(one, about, moves);
    return;
  }
  for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
    if (const auto values = unrolled(rule, width_, loop, budget_)) {
      for_each_instance(rule, width_, loop, *values, [&](const Rule& instance) {
        add_moves(instance, about, moves);
        return true;
      });
      return;
    }
  }
  Definitions local;
  slots_.resize(width_);
  for (const Expr& range : rule.loops) slots_.push_back(loop_variable(range, local));
  local.facts.push_back(condition(rule.condition));
  Formula::Variables to;
  for (const std::vector<Expr>& target : rule.targets) {
    for (const Expr& number : target) to.push_back(named(value(number, local), local));
  }
  local.facts.push_back(about(to));
  moves.push_back(Formula::exists(local.names, local.facts));
}

Formula Translator::some_move(const RuleFile& file, const About& about, bool may_split) {
  std::vector<Formula> moves;
  for (const Rule& rule : file.rules) {
    at_line(file, rule.line, [&] {
      if (rule.splits() && !may_split) throw OutsideProver(tr("moves that split, here"));
      add_moves(rule, about, moves);
    });
  }
  return Formula::any(std::move(moves));
}

}  // namespace boyi
