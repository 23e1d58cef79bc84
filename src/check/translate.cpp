// An expression becomes a linear form in natural variables. Where it is not one as it stands, as
// with a quotient or a minimum, fresh variables are defined by facts that give the form exactly one
// value. Each definition is bound inside the comparison that needs it, and so it is sound to negate
// a condition.
#include "check/translate.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/phrase.hpp"
#include "check/digit_relations.hpp"
#include "check/restate.hpp"

namespace boyi {
namespace {

constexpr int most_digit_remainders = 64;  // Each is a relation of its own.
constexpr int most_exponent_shift = 8;     // The base to this power becomes a factor.

bool surely_natural(const Linear& form) {
  return form.constant >= 0 && std::all_of(form.factors.begin(), form.factors.end(),
                                           [](const auto& term) { return term.second > 0; });
}

/// Whether it is valuation(x, base) % m or popcount(x) % m, for a constant base and a small m.
bool is_digit_remainder(const Expr& expr) {
  if (expr.op != Op::remainder) return false;
  const Expr& count = expr.args[0];
  const Expr& modulus = expr.args[1];
  return (count.op == Op::popcount || (count.op == Op::valuation && count.args[1].is_constant())) &&
         modulus.is_constant() && modulus.value >= 1 && modulus.value <= most_digit_remainders;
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

}  // namespace

bool is_opaque(Op op) {
  const bool is_known = role(op) == Role::leaf || is_condition(op) || op == Op::choice ||
                        (role(op) == Role::arithmetic && op != Op::power) || op == Op::min ||
                        op == Op::max || op == Op::abs;
  return !is_known;
}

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

Linear Translator::digit_remainder(const Expr& expr, Definitions& definitions) {
  assert(is_digit_remainder(expr));
  const Linear number = value(expr.args[0].args[0], definitions);
  const Expr& counted = expr.args[0];
  const std::size_t subject = named(magnitude(number, definitions), definitions);
  Linear result = variable(fresh(definitions));
  const auto count = static_cast<int>(to_word(expr.args[1].value));
  Formula cases = Formula::any({});
  for (int r = 0; r < count; ++r) {
    const Formula::Relation has_it = counted.op == Op::popcount
                                         ? popcount_relation(count, r)
                                         : valuation_relation(counted.args[1].value, count, r);
    cases.parts.push_back(
        Formula::all({Formula::equal(result, {r}), Formula::related(has_it, {subject})}));
  }
  definitions.facts.push_back(std::move(cases));
  return result;
}

// The value is counted from the least item, as variables are natural.
Linear Translator::item_of_table(const Expr& element, Definitions& definitions) {
  assert(is_table_item(element));
  const std::vector<Expr>& items = element.args[0].args;
  const Linear index = variable(named(value(element.args[1], definitions), definitions));
  Linear result = variable(fresh(definitions));
  result.add({std::ranges::min(items, {}, &Expr::value).value});
  Formula cases = Formula::any({});
  for (std::size_t i = 0; i < items.size(); ++i) {
    cases.parts.push_back(
        Formula::all({Formula::equal(index, {i}), Formula::equal(result, {items[i].value})}));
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
  if (is_digit_remainder(expr)) return digit_remainder(expr, definitions);
  if (is_lowest_place(expr)) {
    const std::size_t place = fresh(definitions);
    definitions.facts.push_back(
        is_power(place, static_cast<int>(to_word(expr.args[0].value)), expr.args[1]));
    return variable(place);
  }
  if (is_table_item(expr)) return item_of_table(expr, definitions);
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

// Exponents compare as their powers do. The constants are first gathered where they are positive.
std::optional<Formula> Translator::compared_valuations(Op op, const Expr& left, const Expr& right) {
  std::optional<Number> base;
  std::array<Expr, 2> cores;
  Number excess = 0;  // Of the left side.
  for (const std::size_t side : {0, 1}) {
    const auto [core, shift] = without_shift(side == 0 ? left : right);
    excess += (side == 0 ? 1 : -1) * (shift + core.value);
    if (core.is_constant()) continue;
    if (core.op != Op::valuation || !core.args[1].is_constant()) return std::nullopt;
    if (base.value_or(core.args[1].value) != core.args[1].value) return std::nullopt;
    base = core.args[1].value;
    cores.at(side) = core;
  }
  if (!base || *base < 2 || *base > Numeration::max_base || abs(excess) > most_exponent_shift)
    return std::nullopt;

  Definitions local;
  std::array<Linear, 2> powers;
  for (const std::size_t side : {0, 1}) {
    const std::size_t power = fresh(local);
    local.facts.push_back(is_power(power, static_cast<int>(to_word(*base)), cores.at(side)));
    const Number own = std::max<Number>(side == 0 ? excess : Number(-excess), 0);
    powers.at(side).add(variable(power), apply(Op::power, *base, own));
  }
  if (op == Op::less) powers[0].add({1});
  const bool is_order = op == Op::less || op == Op::less_equal;
  local.facts.push_back(is_order ? Formula::at_most(powers[0], powers[1])
                                 : Formula::equal(powers[0], powers[1]));
  const Formula found = Formula::exists(local.names, local.facts);
  return op == Op::not_equal ? Formula::negation(found) : found;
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
  if (std::optional<Formula> by_powers = compared_valuations(op, left, right)) return *by_powers;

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
  Formula found = condition(restated(expr, budget_));
  slots_ = std::move(outer);
  return found;
}

}  // namespace boyi
