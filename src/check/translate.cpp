// An expression becomes a linear form in natural variables. Where it is not one as it stands, as
// with a quotient or a minimum, fresh variables are defined by facts that give the form exactly one
// value. Each definition is bound inside the comparison that needs it, and so it is sound to negate
// a condition.
//
// A rule becomes "there are values of its loops that meet its condition, and natural numbers equal
// to its targets". As variables are natural, a move to a negative number is no move.
#include "check/translate.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/phrase.hpp"
#include "check/digit_relations.hpp"
#include "language/evaluator.hpp"

namespace boyi {
namespace {

constexpr int max_unrolled = 2000;
constexpr int short_span = 3;                  // Cheaper written out than as one more variable.
constexpr int most_valuation_remainders = 64;  // Each is a relation of its own.
constexpr int most_exponent_shift = 8;         // The base to this power becomes a factor.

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

/// Whether it is valuation(x, base) % m, for a constant base and a small constant m.
bool is_valuation_remainder(const Expr& expr) {
  if (expr.op != Op::remainder || expr.args[0].op != Op::valuation) return false;
  const Expr& modulus = expr.args[1];
  return expr.args[0].args[1].is_constant() && modulus.is_constant() && modulus.value >= 1 &&
         modulus.value <= most_valuation_remainders;
}

/// x and c, for an expression that is x + c or x − (−c). Any other is itself plus 0.
std::pair<const Expr&, Number> without_shift(const Expr& expr) {
  if ((expr.op != Op::add && expr.op != Op::subtract) || !expr.args[1].is_constant())
    return {expr, 0};
  return {expr.args[0], apply(expr.op, 0, expr.args[1].value)};
}

/// That `place` is the least power of the base that is above x, and is not 1.
std::vector<Formula> is_power_above(std::size_t place, int base, const Linear& x) {
  return {Formula::related(sequence_relation(base), {place}), Formula::at_most({0}, x),
          Formula::less(x, variable(place)), Formula::less({1}, variable(place)),
          Formula::any({Formula::at_most(variable(place), Linear().add(x, base)),
                        Formula::equal(variable(place), {base})})};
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
    const int longest = needed ? max_unrolled : short_span;
    if (range.args[1].value - range.args[0].value >= longest) return std::nullopt;
  }
  std::vector<Expr> values;
  const bool all = Evaluator(budget).for_each(range, [&](const Number& n) {
    values.push_back(Expr::constant(n));
    return values.size() <= max_unrolled;
  });
  return all ? std::optional(values) : std::nullopt;
}

/// The conditions under which a count of equal parts is as good as none, as one and as two. Equal
/// values cancel in pairs. Two are kept of an even count, as they must exist and shrink.
std::array<Expr, 3> parity_cases(const Expr& count) {
  const Expr some = Expr::make(Op::less, {}, count);
  const Expr none = Expr::make(Op::equal, some, {});
  if (is_condition(count.op)) return {none, some, Expr::constant(0)};
  const auto has_parity = [&](int parity) {
    const Expr rest = Expr::make(Op::remainder, count, Expr::constant(2));
    return Expr::make(Op::both, some, Expr::make(Op::equal, rest, Expr::constant(parity)));
  };
  return {none, has_parity(1), has_parity(0)};
}

/// Rules with fixed parts, for one with counts.
std::vector<Rule> by_parity(const Rule& rule) {
  assert(rule.copies.size() == rule.targets.size());
  std::vector<Rule> found = {{.line = rule.line, .loops = rule.loops, .condition = rule.condition}};
  for (std::size_t i = 0; i < rule.targets.size(); ++i) {
    const std::array<Expr, 3> cases = parity_cases(rule.copies[i]);
    for (const Rule& before : std::exchange(found, {})) {
      for (std::size_t kept = 0; kept < cases.size(); ++kept) {
        if (cases.at(kept).is_constant(0)) continue;
        if (found.size() > max_unrolled)
          throw OutsideProver(phrase("more than 2000 kinds of move"));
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
    throw OutsideProver(file.source->at_line(line, phrase("the prover does not cover {}", error)));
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

// The quotient is bound at once. Otherwise it would be one more variable in all that follows.
Linear Translator::remainder(Linear top, const Number& divisor, Definitions& definitions) {
  assert(divisor > 0);
  Linear result = variable(fresh(definitions));
  Definitions local;
  const Linear whole = quotient(top, divisor, local);
  local.facts.push_back(Formula::equal(result, top.add(whole, -divisor)));
  definitions.facts.push_back(Formula::exists(local.names, local.facts));
  return result;
}

// max(number, 0). That of −x is that of x, less x.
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
// The result is plus − minus, of which one is 0.
Linear Translator::bitwise(Op op, const Linear& x, const Linear& y, Definitions& definitions) {
  assert(op == Op::bit_and || op == Op::bit_or || op == Op::bit_xor);
  const int x_signs = surely_natural(x) ? 0 : 1;
  const int y_signs = surely_natural(y) ? 0 : 1;
  const Linear plus = variable(fresh(definitions));
  const Linear minus = x_signs + y_signs == 0 ? Linear() : variable(fresh(definitions));
  std::vector<Formula> cases;
  for (int x_sign = 0; x_sign <= x_signs; ++x_sign) {
    for (int y_sign = 0; y_sign <= y_signs; ++y_sign) {
      const bool is_negative = apply(op, x_sign, y_sign) != 0;
      Definitions local;
      const auto bits_of = [&](const Linear& n, bool inverted) {
        return named(inverted ? Linear{-1}.add(n, -1) : n, local);
      };
      const Linear result = is_negative ? Linear().add(minus, -1) : plus;
      const Linear& unused = is_negative ? plus : minus;
      const Formula::Variables bits = {bits_of(x, x_sign != 0), bits_of(y, y_sign != 0),
                                       bits_of(result, is_negative)};
      local.facts.push_back(
          Formula::related(bitwise_relation(op, x_sign != 0, y_sign != 0, is_negative), bits));
      local.facts.push_back(Formula::equal(unused, {0}));
      cases.push_back(Formula::exists(local.names, local.facts));
    }
  }
  definitions.facts.push_back(Formula::any(std::move(cases)));
  return Linear(plus).add(minus, -1);
}

Linear Translator::magnitude(const Linear& number, Definitions& definitions) {
  if (surely_natural(number)) return number;
  return Linear().add(positive_part(number, definitions), 2).add(number, -1);
}

// isqrt(factor · number²)
Linear Translator::root(const Number& factor, const Expr& number, Definitions& definitions) {
  const std::size_t subject =
      named(magnitude(value(number, definitions), definitions), definitions);
  const std::size_t result = fresh(definitions);
  definitions.facts.push_back(Formula::related(root_relation(factor), {subject, result}));
  return variable(result);
}

Linear Translator::valuation_remainder(const Expr& expr, Definitions& definitions) {
  assert(is_valuation_remainder(expr));
  const Linear number = value(expr.args[0].args[0], definitions);
  const Expr& base = expr.args[0].args[1];
  const std::size_t subject = named(magnitude(number, definitions), definitions);
  Linear result = variable(fresh(definitions));
  const auto count = static_cast<int>(to_word(expr.args[1].value));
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
  if (expr.op == Op::variable) return slots_.at(expr.slot);
  for (const auto& [known, form] : definitions.values) {
    if (known == expr) return form;
  }
  const std::size_t before = definitions.names.size();
  Linear form = new_value(expr, definitions);
  if (definitions.names.size() > before) definitions.values.emplace_back(expr, form);
  return form;
}

Linear Translator::new_value(const Expr& expr, Definitions& definitions) {
  if (is_condition(expr.op)) return truth_value(expr, definitions);
  if (expr.op == Op::choice) return chosen(expr, definitions);
  if (is_valuation_remainder(expr)) return valuation_remainder(expr, definitions);
  if (expr.op == Op::isqrt) {
    if (const auto square = as_square(expr.args[0]))
      return root(square->first, square->second, definitions);
  }
  if (role(expr.op) == Role::aggregate || expr.is_list())
    throw OutsideProver(phrase("a list whose length varies"));
  if (is_opaque(expr.op)) throw OutsideProver(phrase("'{}' of a variable", about(expr.op).name));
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
      return scaled(expr.op, std::move(x), std::move(y), definitions);
  }
}

// These are linear only if one operand is a constant.
Linear Translator::scaled(Op op, Linear x, Linear y, Definitions& definitions) {
  const bool shifts = op == Op::shift_left || op == Op::shift_right;
  assert(shifts || op == Op::multiply || op == Op::divide || op == Op::remainder);
  if (op == Op::multiply && x.factors.empty()) std::swap(x, y);
  if (!y.factors.empty())
    throw OutsideProver(op == Op::multiply ? phrase("a product of two variables")
                                           : phrase("dividing or shifting by a variable"));
  const Number by = shifts ? apply(Op::shift_left, 1, y.constant) : y.constant;
  if (op == Op::multiply || op == Op::shift_left) return Linear().add(x, by);
  if (op == Op::remainder && by > 0) return remainder(std::move(x), by, definitions);
  const Linear whole = quotient(x, by, definitions);
  return op == Op::remainder ? x.add(whole, -by) : whole;
}

Linear Translator::truth_value(const Expr& test, Definitions& definitions) {
  Linear truth = variable(fresh(definitions));
  definitions.facts.push_back(Formula::any(
      {Formula::all({Formula::equal(truth, {1}), condition(test)}),
       Formula::all({Formula::equal(truth, {0}), Formula::negation(condition(test))})}));
  return truth;
}

Formula Translator::by_cases(const Expr& choice, const std::function<Formula(const Expr&)>& about) {
  assert(choice.op == Op::choice);
  return Formula::any(
      {Formula::all({about(choice.args[1]), condition(choice.args[0])}),
       Formula::all({about(choice.args[2]), Formula::negation(condition(choice.args[0]))})});
}

// It may be negative, so it is the difference of two variables.
Linear Translator::chosen(const Expr& choice, Definitions& definitions) {
  Linear result = variable(fresh(definitions));
  result.add(variable(fresh(definitions)), -1);
  definitions.facts.push_back(by_cases(choice, [&](const Expr& branch) {
    Definitions local;
    const Linear form = value(branch, local);
    local.facts.push_back(Formula::equal(result, form));
    return local.facts.size() == 1 ? local.facts[0] : Formula::exists(local.names, local.facts);
  }));
  return result;
}

Formula Translator::is_power(std::size_t power, int base, const Expr& exponent) {
  assert(base >= 2 && power < next_);
  if (exponent.op == Op::choice)
    return by_cases(exponent, [&](const Expr& branch) { return is_power(power, base, branch); });
  if (exponent.is_constant())
    return Formula::equal(variable(power), {apply(Op::power, base, exponent.value)});
  const auto [core, shift] = without_shift(exponent);
  if ((core.op != Op::valuation && core.op != Op::digit_count) || !core.args[1].is_constant(base) ||
      abs(shift) > most_exponent_shift)
    throw OutsideProver(
        phrase("a value that is no valuation or count of digits in the base of the proof"));
  Definitions local;
  const Linear x = value(core.args[0], local);
  const std::size_t place = fresh(local);  // The base to the power of the core.
  if (core.op == Op::valuation) {
    local.facts.push_back(
        Formula::related(lowest_place_relation(base), {named(magnitude(x, local), local), place}));
  } else {
    std::ranges::move(is_power_above(place, base, x), std::back_inserter(local.facts));
  }
  const auto [smaller, larger] = shift < 0 ? std::pair(power, place) : std::pair(place, power);
  const Number factor = apply(Op::power, base, abs(shift));
  local.facts.push_back(Formula::equal(Linear().add(variable(smaller), factor), variable(larger)));
  return Formula::exists(local.names, local.facts);
}

// The end of a range is often a min or a max, which costs no variable this way.
Formula Translator::at_most(const Linear& low, const Expr& high) {
  if (high.op == Op::max)
    return Formula::any({at_most(low, high.args[0]), at_most(low, high.args[1])});
  if (high.op == Op::min)
    return Formula::all({at_most(low, high.args[0]), at_most(low, high.args[1])});
  Definitions local;
  const Linear bound = value(high, local);
  local.facts.push_back(Formula::at_most(low, bound));
  return Formula::exists(local.names, local.facts);
}

Formula Translator::condition(const Expr& expr) {
  if (expr.op == Op::both) return Formula::all({condition(expr.args[0]), condition(expr.args[1])});
  if (expr.op == Op::either)
    return Formula::any({condition(expr.args[0]), condition(expr.args[1])});
  if (expr.op == Op::choice)
    return by_cases(expr, [&](const Expr& branch) { return condition(branch); });
  if (role(expr.op) != Role::comparison) return comparison(Op::not_equal, expr, Expr::constant(0));
  return comparison(expr.op, expr.args[0], expr.args[1]);
}

Formula Translator::comparison(Op op, const Expr& left, const Expr& right) {
  assert(op == Op::less || op == Op::less_equal || op == Op::equal || op == Op::not_equal);
  // These three ways need no variable for the value of a choice or of a condition.
  if (left.op == Op::choice)
    return by_cases(left, [&](const Expr& one) { return condition(Expr::make(op, one, right)); });
  if (right.op == Op::choice)
    return by_cases(right, [&](const Expr& one) { return condition(Expr::make(op, left, one)); });
  if (op == Op::equal && right.is_constant(0) && is_condition(left.op))
    return Formula::negation(condition(left));

  Definitions local;
  Linear x = value(left, local);
  if (op == Op::less) x.add({1});
  if (op == Op::less || op == Op::less_equal) {
    local.facts.push_back(at_most(x, right));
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
  assert(position.size() == file.width());
  Formula all;
  for (const Condition& one : file.requirements)
    all.parts.push_back(at_line(file, one.line, [&] { return condition(one.test, position); }));
  return all;
}

// Of several endings that hold, the first counts.
Formula Translator::ended(const RuleFile& file, bool only_lost) {
  assert(file.width() == width_ && file.is_regular());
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
    throw OutsideProver(
        range.is_named_range()
            ? phrase("divisors, digits, squares, cubes, primes or powers of a variable")
            : phrase("a list whose length varies"));
  }
  assert(!range.is_open());
  const std::size_t name = fresh(definitions);
  Linear result = variable(name);
  if (range.op == Op::span) {
    result.add(value(range.args[0], definitions));  // The variable counts from the span's start.
  } else {
    const auto terms =
        sequence_relation(powers ? std::optional(range.args[0].value) : std::nullopt);
    definitions.facts.push_back(Formula::related(terms, {name}));
  }
  definitions.facts.push_back(at_most(result, range.args[1]));
  return result;
}

// Counts of parts and short loops are written out first.
void Translator::add_moves(const Rule& rule, const About& about, std::vector<Formula>& moves) {
  budget_.spend(microsecond);
  if (moves.size() > max_unrolled) throw OutsideProver(phrase("more than 2000 kinds of move"));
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
  moves.push_back(move_by(rule, about));
}

Formula Translator::move_by(const Rule& rule, const About& about) {
  assert(rule.copies.empty());
  Definitions local;
  slots_.resize(width_);
  for (const Expr& range : rule.loops) slots_.push_back(loop_variable(range, local));
  local.facts.push_back(condition(rule.condition));
  Formula::Variables to;
  for (const std::vector<Expr>& target : rule.targets) {
    for (const Expr& number : target) to.push_back(named(value(number, local), local));
  }
  local.facts.push_back(about(to));
  return Formula::exists(local.names, local.facts);
}

Formula Translator::some_move(const RuleFile& file, const About& about, bool may_split) {
  assert(file.width() == width_ && file.is_regular());
  std::vector<Formula> moves;
  for (const Rule& rule : file.rules) {
    at_line(file, rule.line, [&] {
      if (rule.splits() && !may_split) throw OutsideProver(phrase("moves that split, here"));
      add_moves(rule, about, moves);
    });
  }
  return Formula::any(std::move(moves));
}

}  // namespace boyi
