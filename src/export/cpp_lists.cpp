// Lists in emitted programs. A number that is made from a list is a loop in a lambda, and a list is
// stored only where it must be.
#include <fmt/ranges.h>

#include "export/cpp_expression.hpp"
#include "language/evaluator.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

using ListType = CppExpression::Type;

bool has_local(const Expr& expr) {
  return expr.op == Op::local || std::ranges::any_of(expr.args, has_local);
}

/// The largest and least numbers of plain lists, which a comprehension need not find anew.
void gather_extremes(const Expr& expr, std::vector<const Expr*>& found) {
  if (role(expr.op) == Role::aggregate && expr.args.size() == 1 && expr.op != Op::length &&
      expr.args[0].is_variable())
    return found.push_back(&expr);
  for (const Expr& arg : expr.args) gather_extremes(arg, found);
}

}  // namespace

std::string CppWriter::terms(const Expr& range, const Number& last) {
  constexpr int most_sieved = 200'000'000;
  constexpr std::size_t most_written = 200;
  std::string name = name_for(std::string(about(range.op).name));
  if (range.op == Op::primes) {
    if (last > most_sieved)
      throw Inexpressible(phrase("the primes are too many to list; `upto` gives a smaller range"));
    tables_ += fmt::format("const List {} = {}({});\n", name, use("primes_upto"),
                           std::max<Number>(last, 0));
    return name;
  }
  if (!range.args[0].is_constant())
    throw Inexpressible(phrase("no program is written for powers of a base that varies"));
  Budget budget;
  Position all;
  const Expr within =
      Expr::make(range.op, range.args[0], Expr::constant(std::min(last, largest_cpp_number())));
  Evaluator(budget).for_each(within, [&](const Number& term) {
    all.push_back(term);
    return all.size() <= most_written;
  });
  tables_ += fmt::format("const {} {} = {{{}}};\n", use("List"), name, fmt::join(all, ", "));
  return name;
}

std::string CppWriter::loop(const Expr& range, CppExpression& variable) {
  const std::string k = variable.code;
  if (range.op == Op::subsets) {
    variable = {k, 0, max_subset_base, ListType::list};
    return fmt::format("for (const List& {} : {}({}.size())) {{", k, use("subsets"),
                       value(range.args[0]).code);
  }
  if (range.op != Op::span && role(range.op) != Role::sequence) {
    const CppExpression numbers = value(range);
    variable = {k, numbers.low, numbers.high};
    return fmt::format("for (Number {} : {}) {{", k, numbers.code);
  }
  const CppExpression last = value(range.args[1]);
  const std::string end =
      last.binding == CppExpression::Binding::loose ? "(" + last.code + ")" : last.code;
  if (range.op == Op::span) {
    const CppExpression first = value(range.args[0]);
    const bool is_wide = abs(first.low) > largest_cpp_number() ||
                         std::max(first.high, last.high) >= largest_cpp_number();
    variable = {k, first.low, std::max(first.low, last.high),
                is_wide ? ListType::wide : ListType::number};
    return fmt::format("for ({0} {1} = {2}; {1} <= {3}; ++{1}) {{",
                       is_wide ? use("Wide") : "Number", k, first.code, end);
  }
  variable = {k, 1, std::max<Number>(narrow(last).high, 1)};
  if (range.op != Op::squares && range.op != Op::cubes)
    return fmt::format("for (Number {0} : {1}) {{ if ({0} > {2}) break;", k,
                       terms(range, variable.high), end);
  if (variable.high > to_number(word_limit))
    throw Inexpressible(phrase("the range is too large for a table; `upto` gives a smaller one"));
  const std::string root = name_for("root");
  return fmt::format("for (Number {0} = 1, {1} = 1; {0} <= {2}; ++{1}, {0} = {1} * {1}{3}) {{", k,
                     root, end, range.op == Op::cubes ? " * " + root : "");
}

std::string CppWriter::for_each(const Expr& range, CppExpression& item,
                                const std::function<std::string()>& step) {
  if (range.op == Op::joined) {
    const std::string first = for_each(range.args[0], item, step);
    return first + " " + for_each(range.args[1], item, step);
  }
  if (range.op == Op::list) {
    std::vector<std::string> steps;
    for (const Expr& one : range.args) {
      item = value(one);
      steps.push_back(step());
    }
    return fmt::to_string(fmt::join(steps, " "));
  }
  if (range.op == Op::repeated) {
    const Expr& count = range.args[1];
    const Expr fewer = Expr::make(Op::min, count,
                                  Expr::make(Op::subtract, Expr::constant(2),
                                             Expr::make(Op::remainder, count, Expr::constant(2))));
    CppExpression turn = {name_for("turn")};
    const std::string head =
        loop(Expr::make(Op::span, Expr::constant(1), by_parity ? fewer : count), turn);
    return fmt::format("{} {} }}", head, for_each(range.args[0], item, step));
  }
  const bool was_by_parity = std::exchange(by_parity, false);
  CppExpression own = {name_for("x")};
  const bool chooses = range.op == Op::comprehension;
  std::string text = loop(chooses ? range.args[0] : range, own);
  if (chooses) {
    locals_[range.slot] = own;
    if (!range.args[1].is_constant(1))
      text += fmt::format(" if (!({})) continue;", condition(range.args[1]));
    text += " " + for_each(range.args[2], item, step);
  } else {
    item = own;
    text += " " + step();
  }
  by_parity = was_by_parity;
  return text + " }";
}

CppExpression CppWriter::list(const Expr& expr) {
  use("List");
  const auto operand = [&](std::size_t i) { return narrow(value(expr.args[i])); };
  if (expr.op == Op::divisors) {
    const CppExpression n = operand(0);
    return {fmt::format("{}({})", use("divisors"), n.code), 1, std::max<Number>(n.high, 1),
            ListType::list};
  }
  if (expr.op == Op::digits) {
    const CppExpression n = at_least(operand(0), 0);
    const CppExpression base = at_least(operand(1), 2);
    return {fmt::format("{}({}, {})", use("digits"), n.code, base.code), 0, base.high,
            ListType::list};
  }
  if (expr.op == Op::reverse) {
    const CppExpression numbers = value(expr.args[0]);
    return {fmt::format("{}({})", use("reversed"), numbers.code), numbers.low, numbers.high,
            ListType::list};
  }
  if (expr.op == Op::taken) {
    const CppExpression heaps = value(expr.args[0]);
    const CppExpression amount = operand(1);
    const Number times =
        expr.args[2].op == Op::list ? Number(expr.args[2].args.size()) : Number(max_subset_base);
    const Number low = heaps.low - times * std::max<Number>(amount.high, 0);
    const Number high = heaps.high - times * std::min<Number>(amount.low, 0);
    if (abs(low) > largest_cpp_number() || high > largest_cpp_number())
      throw Inexpressible(phrase("no exact program can be written, as heaps may grow beyond 2^63"));
    return {fmt::format("{}({}, {}, {})", check_by("taken"), heaps.code, amount.code,
                        value(expr.args[2]).code),
            low, high, ListType::list};
  }
  CppExpression found = {"", 0, 0, ListType::list};
  CppExpression item;
  const auto keep = [&] {
    item = narrow(item);
    found.low = found.code.empty() ? item.low : std::min(found.low, item.low);
    found.high = std::max(found.high, item.high);
    return found.code = item.code;
  };
  if (expr.op == Op::list) {
    std::vector<std::string> items;
    for (const Expr& one : expr.args) {
      item = value(one);
      items.push_back(keep());
    }
    found.code = fmt::format("List{{{}}}", fmt::join(items, ", "));
    return found;
  }
  const std::string name = name_for("list");
  const std::string steps =
      for_each(expr, item, [&] { return fmt::format("{}.push_back({});", name, keep()); });
  found.code = fmt::format("[&] {{ List {0}; {1} return {0}; }}()", name, steps);
  return found;
}

CppExpression CppWriter::aggregate(const Expr& expr) {
  const bool was_by_parity = std::exchange(by_parity, false);
  const Expr& range = expr.args[0];
  if (expr.op == Op::element || expr.op == Op::same ||
      (expr.op == Op::length && range.is_variable())) {
    const CppExpression numbers = value(range);
    const std::string code =
        numbers.binding == CppExpression::Binding::loose ? "(" + numbers.code + ")" : numbers.code;
    const CppExpression other = value(expr.args.back());
    by_parity = was_by_parity;
    if (expr.op == Op::length)
      return {fmt::format("Number({}.size())", code), 0, longest_cpp_list()};
    if (expr.op == Op::same)
      return {fmt::format("({} == ({}))", code, other.code), 0, 1, ListType::truth};
    return {fmt::format("{}({}, {})", check_by("item_at"), code, narrow(other).code), numbers.low,
            numbers.high};
  }
  std::string before;
  std::vector<const Expr*> invariants;
  if (has_local(range)) gather_extremes(range, invariants);
  std::erase_if(invariants, [&](const Expr* one) { return hoisted_.contains(one); });
  for (const Expr* one : invariants) {
    is_hoisting_ = true;
    CppExpression known = value(*one);
    is_hoisting_ = false;
    const std::string name = name_for(std::string(about(one->op).name) + "_of_all");
    before += fmt::format("const auto {} = {}; ", name, std::exchange(known.code, name));
    // An empty list has no extreme, but that is a fault only where the extreme is used.
    if (one->op == Op::least_of || one->op == Op::greatest_of)
      known.code = fmt::format("({}.empty() ? {}() : {})", value(one->args[0]).code,
                               check_by("no_value"), name);
    hoisted_[one] = known;
  }

  const std::string total = name_for("total");
  const bool is_extreme = expr.op == Op::least_of || expr.op == Op::greatest_of;
  Number low = 0;
  Number high = 0;
  CppExpression item;
  const std::string steps = for_each(range, item, [&] {
    low = std::min(low, item.low);
    high = std::max(high, item.high);
    if (is_extreme)
      return fmt::format("if (!{0}_seen++ || ({1}) {2} {0}) {0} = {1};", total, item.code,
                         expr.op == Op::least_of ? '<' : '>');
    if (expr.op == Op::length) return fmt::format("++{};", total);
    if (expr.op == Op::any_of) return fmt::format("if (({}) != 0) return Number(1);", item.code);
    if (expr.op == Op::all_of) return fmt::format("if (({}) == 0) return Number(0);", item.code);
    return fmt::format("{} {}= {};", total, expr.op == Op::sum_of ? '+' : '^', item.code);
  });
  for (const Expr* one : invariants) hoisted_.erase(one);
  by_parity = was_by_parity;
  if (expr.op == Op::any_of || expr.op == Op::all_of)
    return {fmt::format("[&] {{ {}{} return Number({}); }}()", before, steps,
                        expr.op == Op::all_of ? 1 : 0),
            0, 1};
  if (expr.op == Op::length) std::tie(low, high) = std::pair<Number, Number>(0, 1);
  if (expr.op == Op::nim_sum_of) {
    high = (Number(1) << std::max(bit_length(low), bit_length(high))) - 1;
    low = low < 0 ? Number(-high - 1) : Number(0);
  } else if (!is_extreme) {
    low *= longest_cpp_list();
    high *= longest_cpp_list();
  }
  const bool is_wide = abs(low) > largest_cpp_number() || high > largest_cpp_number();
  const std::string if_empty =
      is_extreme && !is_hoisting_
          ? fmt::format(" if ({}_seen == 0) {}();", total, check_by("no_value"))
          : "";
  return {fmt::format("[&] {{ {}{} {} = 0{}; {}{} return {}; }}()", before,
                      is_wide ? use("Wide") : "Number", total,
                      is_extreme ? ", " + total + "_seen = 0" : "", steps, if_empty, total),
          low, high, is_wide ? ListType::wide : ListType::number};
}

}  // namespace boyi
