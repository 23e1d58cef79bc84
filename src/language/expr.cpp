#include "language/expr.hpp"

#include <algorithm>

namespace boyi {

Expr Expr::make(Op op, std::vector<Expr> args) {
  constexpr std::size_t most_folded_bits = 1 << 20;  // Larger results wait for a budget.
  Expr made{.op = op, .args = std::move(args)};
  if (role(op) == Role::connective && made.args[0].is_constant()) {
    const bool first = made.args[0].value != 0;
    if (first == (op == Op::either)) return constant(first ? 1 : 0);
  }
  if (op == Op::choice && made.args[0].is_constant())
    return std::move(made.args[made.args[0].value != 0 ? 1 : 2]);
  if (is_scalar(op) && made.has_constant_args()) {
    try {
      return constant(apply(op, made.args[0].value, made.args.back().value, most_folded_bits));
    } catch (const ArithmeticFault&) {
      // It is a fault only if a game comes to evaluate it.
    }
  }
  if (op == Op::length && made.args[0].op == Op::digits)
    return make(Op::digit_count, std::move(made.args[0].args));
  if (op == Op::length && made.args[0].is_table()) {
    const Expr& table = made.args[0];
    return constant(table.data ? table.data->numbers().size() : table.args.size());
  }
  const bool is_extreme = op == Op::least_of || op == Op::greatest_of;
  if (is_extreme && made.args[0].op == Op::list && !made.args[0].args.empty())
    return fold(op == Op::least_of ? Op::min : Op::max, std::move(made.args[0].args), 0);
  for (const Expr& arg : made.args) made.depth = std::max(made.depth, arg.depth + 1);
  return made;
}

Expr Expr::make(Op op, Expr left, Expr right) {
  std::vector<Expr> args;  // An initialiser list would copy the operands.
  args.push_back(std::move(left));
  args.push_back(std::move(right));
  return make(op, std::move(args));
}

Expr Expr::fold(Op op, std::vector<Expr> operands, int none) {
  if (operands.empty()) return constant(none);
  for (std::size_t gap = 1; gap < operands.size(); gap *= 2) {
    for (std::size_t i = 0; i + gap < operands.size(); i += 2 * gap)
      operands[i] = make(op, std::move(operands[i]), std::move(operands[i + gap]));
  }
  return std::move(operands[0]);
}

Expr Expr::choice(Expr condition, Expr chosen, Expr otherwise) {
  std::vector<Expr> args;
  for (Expr* operand : {&condition, &chosen, &otherwise}) args.push_back(std::move(*operand));
  return make(Op::choice, std::move(args));
}

Expr Expr::sum(const Linear& form) {
  Expr total;
  const auto add = [&](Expr term, bool positive) {
    total = positive && total.is_constant(0)
                ? std::move(term)
                : make(positive ? Op::add : Op::subtract, std::move(total), std::move(term));
  };
  for (const bool positive : {true, false}) {
    for (const auto& [slot, factor] : form.factors) {
      if ((factor > 0) != positive) continue;
      add(abs(factor) == 1 ? variable(slot)
                           : make(Op::multiply, constant(abs(factor)), variable(slot)),
          positive);
    }
    if (sgn(form.constant) == (positive ? 1 : -1)) add(constant(abs(form.constant)), positive);
  }
  return total;
}

bool Expr::has_constant_args() const {
  return std::all_of(args.begin(), args.end(), [](const Expr& arg) { return arg.is_constant(); });
}

bool Expr::is_plain() const {
  return (role(op) == Role::leaf || op == Op::choice || is_scalar(op)) &&
         std::ranges::all_of(args, &Expr::is_plain);
}

std::size_t Expr::node_count() const {
  std::size_t count = 1;
  for (const Expr& arg : args) count += arg.node_count();
  return count;
}

bool Expr::uses(std::size_t from, std::size_t to) const {
  return (is_variable() && from <= slot && slot < to) ||
         std::any_of(args.begin(), args.end(), [&](const Expr& arg) { return arg.uses(from, to); });
}

Expr Expr::with_args(std::vector<Expr> others) const {
  if (others.empty() && args.empty()) return *this;
  Expr made = make(op, std::move(others));
  if (op == Op::comprehension || is_open()) made.slot = slot;
  if (is_open()) made.value = value;
  if (endless) made.endless = true;
  return made;
}

Expr Expr::with_leaves(const std::function<Expr(const Expr&)>& replace) const {
  if (is_variable() || op == Op::parameter) return replace(*this);
  if (role(op) == Role::leaf || op == Op::data) return *this;
  std::vector<Expr> parts;
  parts.reserve(args.size());
  for (const Expr& arg : args) parts.push_back(arg.with_leaves(replace));
  return with_args(std::move(parts));
}

Expr Expr::with_variables(const std::vector<Expr>& values) const {
  return with_leaves([&](const Expr& leaf) {
    const Expr& other = values.at(leaf.slot);
    return other.op == Op::variable ? leaf.in_slot(other.slot) : other;
  });
}

std::optional<std::pair<Number, Expr>> as_square(const Expr& expr) {
  if (expr.op == Op::power && expr.args[1].is_constant(2))
    return std::pair(Number(1), expr.args[0]);
  if (expr.op != Op::multiply) return std::nullopt;
  const Expr& left = expr.args[0];
  const Expr& right = expr.args[1];
  if (left == right) return std::pair(Number(1), left);
  if (left.op == Op::multiply && left.args[0].is_constant() && left.args[1] == right)
    return std::pair(left.args[0].value, right);
  auto square = left.is_constant() ? as_square(right) : std::nullopt;
  if (square) square->first *= left.value;
  return square;
}

std::vector<Expr> operands_under(Op op, const Expr& expr) {
  if (expr.op != op) return {expr};
  std::vector<Expr> found;
  for (const Expr& side : expr.args)
    std::ranges::move(operands_under(op, side), back_inserter(found));
  return found;
}

std::optional<std::vector<Expr>> constants_in(const Expr& range, std::size_t most) {
  if (range.is_open() || !range.has_constant_args()) return std::nullopt;
  if (range.op == Op::list && range.args.size() <= most) return range.args;
  if (range.op != Op::span || range.args[1].value - range.args[0].value >= most)
    return std::nullopt;
  std::vector<Expr> values;
  for (Number n = range.args[0].value; n <= range.args[1].value; ++n)
    values.push_back(Expr::constant(n));
  return values;
}

std::shared_ptr<const Data> data_of(const Expr& table) {
  assert(table.is_table());
  if (table.data) return table.data;
  std::vector<Word> numbers;
  numbers.reserve(table.args.size());
  for (const Expr& item : table.args) {
    if (!is_small(item.value)) return nullptr;
    numbers.push_back(to_word(item.value));
  }
  return std::make_shared<Data>(ParameterKind::list, std::move(numbers));
}

std::vector<Expr> variable_row(std::size_t count, std::size_t first) {
  std::vector<Expr> row;
  row.reserve(count);
  while (row.size() < count) row.push_back(Expr::variable(first + row.size()));
  return row;
}

Linear& Linear::add(const Linear& other, const Number& times) {
  constant += times * other.constant;
  for (const auto& [slot, factor] : other.factors) factors[slot] += times * factor;
  std::erase_if(factors, [](const auto& term) { return term.second == 0; });
  return *this;
}

std::optional<Linear> linear_form(const Expr& expr) {
  if (expr.op == Op::number) return Linear{expr.value};
  if (expr.op == Op::variable) return Linear{0, {{expr.slot, 1}}};
  if (expr.op != Op::add && expr.op != Op::subtract && expr.op != Op::multiply) return std::nullopt;
  std::optional<Linear> left = linear_form(expr.args[0]);
  const std::optional<Linear> right = left ? linear_form(expr.args[1]) : std::nullopt;
  if (!right) return std::nullopt;
  if (expr.op != Op::multiply) return left->add(*right, expr.op == Op::add ? 1 : -1);
  if (left->factors.empty()) return Linear().add(*right, left->constant);
  if (right->factors.empty()) return Linear().add(*left, right->constant);
  return std::nullopt;
}

}  // namespace boyi
