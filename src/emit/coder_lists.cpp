// Lists in emitted programs. A number that is made from a list is a loop in a function of its own,
// and a list is stored only where it must be.
#include <algorithm>
#include <cmath>

#include "emit/coder.hpp"
#include "language/evaluator.hpp"

namespace boyi {
namespace {

/// The slots of locals that hold invariants start here, beyond those of any comprehension.
constexpr std::size_t first_invariant_slot = SIZE_MAX / 2;

/// A longer list of constants is a table of the program.
constexpr std::size_t longest_spelled_list = 12;

/// With no slot, any will do.
bool has_local(const Expr& expr, std::optional<std::size_t> slot = std::nullopt) {
  return (expr.op == Op::local && slot.value_or(expr.slot) == expr.slot) ||
         std::ranges::any_of(expr.args, [&](const Expr& arg) { return has_local(arg, slot); });
}

bool is_extreme(Op op) { return op == Op::least_of || op == Op::greatest_of; }

double size_of(const Number& n) { return std::max(n.get_d(), 0.0); }

}  // namespace

void Coder::repeat(Block& block, const Code& variable, double turns, Body body) {
  const double outer = std::exchange(outer_turns_, outer_turns_ * turns);
  steps += outer_turns_;
  body(block, variable);
  outer_turns_ = outer;
}

Code Coder::terms(Block& block, const Expr& range, const Number& last) {
  constexpr int most_sieved = 200'000'000;
  const std::string name(about(range.op).name);
  if (range.op == Op::primes) {
    if (last > most_sieved)
      throw Inexpressible(phrase("the primes are too many to list; `upto` gives a smaller range"));
    Code primes = global(name, Code::Type::list);
    block.when(is_equal(primes.length(), 0))
        .assign(primes, Code::call("primes_upto", Code::Type::list, {Code::constant(last)}));
    return primes;
  }
  if (!range.args[0].is_constant())
    throw Inexpressible(phrase("no program is written for powers of a base that varies"));
  if (last > largest_plain_number())
    throw Inexpressible(phrase("the range is too large for a table; `upto` gives a smaller one"));
  Budget budget;
  Position all;
  Evaluator(budget).for_each(Expr::make(range.op, range.args[0], Expr::constant(last)),
                             [&](const Number& term) {
                               all.push_back(term);
                               return true;
                             });
  return table(name, std::move(all));
}

void Coder::loop_over_terms(Block& block, const Expr& range, const std::string& name, Body body) {
  const Code last = held(block, "last", narrow(value(range.args[1])));
  const Code term = Code::named(name).within(1, std::max<Number>(last.high, 1));
  const double size = size_of(term.high);
  if (range.op != Op::squares && range.op != Op::cubes) {
    Block& turn = block.each(term, terms(block, range, term.high));
    turn.when(term > last).leave_loop();
    return repeat(turn, term,
                  range.op == Op::primes ? size / std::log(size + 2) : std::log2(size) + 1, body);
  }
  if (term.high > to_number(word_limit))
    throw Inexpressible(phrase("the range is too large for a table; `upto` gives a smaller one"));
  const Code root = block.declare(Code::named(names.fresh("root")));
  Block& turn = block.repeat_while(Code::of_truth(true));
  turn.update(root, Op::add, 1);
  turn.declare(term, range.op == Op::cubes ? root * root * root : root * root);
  turn.when(term > last).leave_loop();
  repeat(turn, term, range.op == Op::cubes ? std::cbrt(size) : std::sqrt(size), body);
}

void Coder::loop(Block& block, const Expr& range, const std::string& name, Body body) {
  if (role(range.op) == Role::sequence) return loop_over_terms(block, range, name, body);
  if (range.op == Op::subsets) {
    const Code all =
        held(block, "choices",
             Code::call("subsets", Code::Type::lists, {value(range.args[0]).length()}));
    const Code places = Code::named(name, Code::Type::list).within(0, max_subset_base);
    return repeat(block.each(places, all), places, usual_size, body);
  }
  if (range.op != Op::span) {
    const Code all = held(block, "numbers", value(range));
    const Code number = Code::named(name).within(all.low, all.high);
    const double turns = range.op == Op::list ? static_cast<double>(range.args.size()) : usual_size;
    return repeat(block.each(number, all), number, turns, body);
  }
  const Code first = value(range.args[0]);
  const Code last = held(block, "last", value(range.args[1]));
  Code number = Code::named(name).within(first.low, std::max(first.low, last.high));
  const bool is_wide = abs(first.low) > largest_plain_number() ||
                       std::max(first.high, last.high) >= largest_plain_number();
  if (is_wide && !has_big_integers_) number.type = Code::Type::wide;
  // A loop along a list has the length of a usual one, and not of the longest.
  const double turns = range.args[1].is_plain() || last.high < usual_size
                           ? size_of(last.high - first.low + 1)
                           : usual_size;
  repeat(block.count(number, first, last), number, turns, body);
}

void Coder::for_each(Block& block, const Expr& range, Body body) {
  if (range.op == Op::joined) {
    for (const Expr& side : range.args) for_each(block, side, body);
    return;
  }
  if (range.op == Op::list && !(range.args.size() > longest_spelled_list && range.is_table())) {
    for (const Expr& item : range.args) body(block, value(item));
    return;
  }
  if (range.op == Op::repeated) {
    const Expr& count = range.args[1];
    const Expr two = Expr::constant(2);
    const Expr fewer = Expr::make(
        Op::min, count, Expr::make(Op::subtract, two, Expr::make(Op::remainder, count, two)));
    const Expr turns = Expr::make(Op::span, Expr::constant(1), by_parity ? fewer : count);
    return loop(block, turns, names.fresh("turn"),
                [&](Block& turn, const Code& /*number*/) { for_each(turn, range.args[0], body); });
  }
  const bool was_by_parity = std::exchange(by_parity, false);
  if (range.op != Op::comprehension) {
    loop(block, range, names.fresh("x"), body);
  } else {
    loop(block, range.args[0], names.fresh("x"), [&](Block& turn, const Code& number) {
      locals_[range.slot] = number;
      for_each(turn.when(condition(range.args[1])), range.args[2], body);
      locals_.erase(range.slot);
    });
  }
  by_parity = was_by_parity;
}

/// A call of a new function, which takes the variables that the expression uses.
Code Coder::by_function(const Expr& expr, const std::string& name,
                        FunctionRef<Code(Block&)> result) {
  const auto outer = std::tuple(variables, locals_, std::exchange(by_parity, false));
  Function made = {.name = names.fresh(name)};
  Codes args;
  const auto pass = [&](Code& own) {
    args.push_back(own);
    const bool keeps_name = own.kind == Code::Kind::name &&
                            std::ranges::count(made.parameters, own.name, &Code::name) == 0;
    own = Code::named(keeps_name ? own.name : names.fresh("x"), own.type).within(own.low, own.high);
    made.parameters.push_back(own);
  };
  for (auto& [slot, own] : variables) {
    if (expr.uses(slot, slot + 1)) pass(own);
  }
  for (auto& [slot, own] : locals_) {
    if (has_local(expr, slot)) pass(own);
  }
  const Code found = result(made.body);
  made.body.give(found);
  made.result = found.type;
  std::tie(variables, locals_, by_parity) = outer;
  return plan.functions.emplace_back(std::move(made))(std::move(args))
      .within(found.low, found.high);
}

Code Coder::of_data(const Data& data) {
  if (!is_graph(data.kind())) return table("data", to_position(data.numbers()));
  if (!graphs_.contains(&data)) {
    const Code ends = table("ends", to_position(data.numbers()), "Of each edge in turn.");
    const Code graph = graphs_[&data] = global("graph", Code::Type::lists).within(0, ends.high);
    prologue.assign(graph,
                    Code::call("graph_of", Code::Type::lists,
                               {ends, Code::of_truth(data.kind() == ParameterKind::edges), 0}));
  }
  return graphs_.at(&data);
}

Code Coder::list(const Expr& expr) {
  const auto operand = [&](std::size_t i) { return narrow(value(expr.args[i])); };
  const auto helper = [](const char* name, Codes args) {
    return Code::call(name, Code::Type::list, std::move(args));
  };
  if (const auto data = expr.is_table() && (expr.data || expr.args.size() > longest_spelled_list)
                            ? data_of(expr)
                            : nullptr)
    return of_data(*data);
  if (expr.op == Op::neighbours) {
    const Code graph = operand(0);
    return helper("neighbours", {graph, operand(1)}).within(0, graph.high);
  }
  if (expr.op == Op::list) {
    Codes items;
    for (std::size_t i = 0; i < expr.args.size(); ++i) items.push_back(operand(i));
    return list_of(std::move(items));
  }
  if (expr.op == Op::divisors) {
    const Code n = operand(0);
    steps += outer_turns_ * std::sqrt(size_of(n.high));
    return helper("divisors", {n}).within(1, std::max<Number>(n.high, 1));
  }
  if (expr.op == Op::digits) {
    const Code base = at_least(operand(1), 2);
    return helper("digits", {at_least(operand(0), 0), base}).within(0, base.high);
  }
  if (is_rearranged(expr.op)) {
    Codes args;
    for (std::size_t i = 0; i < expr.args.size(); ++i) args.push_back(operand(i));
    const Code made =
        args.size() == 1
            ? helper(expr.op == Op::reverse ? "reversed_list" : "sorted_list", args)
            : checked(expr.op == Op::slice ? "sliced" : "without", Code::Type::list, args);
    return made.within(args[0].low, args[0].high);
  }
  if (expr.op == Op::taken) {
    const Code heaps = operand(0);
    const Code amount = operand(1);
    const Number times =
        expr.args[2].op == Op::list ? Number(expr.args[2].args.size()) : Number(max_subset_base);
    const Number low = heaps.low - times * std::max<Number>(amount.high, 0);
    const Number high = heaps.high - times * std::min<Number>(amount.low, 0);
    if (!has_big_integers_ && std::max<Number>(-low, high) > largest_plain_number())
      throw Inexpressible(phrase("no exact program can be written, as heaps may grow beyond 2^63"));
    return checked("taken", Code::Type::list, {heaps, amount, operand(2)}).within(low, high);
  }
  return by_function(expr, "make_list", [&](Block& body) {
    Code found = body.declare(local("made", Code::Type::list));
    for_each(body, with_invariants_held(body, expr), [&](Block& turn, const Code& item) {
      const Code number = narrow(item);
      turn.append(found, number);
      found = found.within(std::min(found.low, number.low), std::max(found.high, number.high));
    });
    return found;
  });
}

/// What a comprehension asks about a whole list, such as its largest number, is found just once.
Expr Coder::with_invariants_held(Block& block, const Expr& expr) {
  if (!has_local(expr)) return expr;
  const auto replaced = [&](const auto& self, const Expr& part) -> Expr {
    if (role(part.op) != Role::aggregate || part.args.size() != 1 || part.op == Op::length ||
        !part.args[0].is_variable()) {
      std::vector<Expr> args;
      args.reserve(part.args.size());
      for (const Expr& arg : part.args) args.push_back(self(self, arg));
      return args.empty() ? part : part.with_args(std::move(args));
    }
    // An empty list has no extreme, but that is a fault only where the extreme is used.
    const Expr has_value =
        is_extreme(part.op) ? Expr::make(Op::length, part.args) : Expr::constant(1);
    const Expr own = {.op = Op::local, .slot = first_invariant_slot + held_invariants_++};
    locals_[own.slot] = held(block, std::string(about(part.op).name) + "_of_all",
                             value(Expr::choice(has_value, part, {})));
    return Expr::choice(has_value, own, part);
  };
  return replaced(replaced, expr);
}

Code Coder::accumulated(Block& block, Op op, const Expr& range) {
  if (op == Op::any_of || op == Op::all_of) {
    const bool wanted = op == Op::any_of;
    for_each(block, range, [&](Block& turn, const Code& item) {
      const bool is_truth =
          item.kind == Code::Kind::conversion && item.args[0].type == Code::Type::truth;
      const Code holds = is_truth ? item.args[0] : differs(item, 0);
      turn.when(wanted ? holds : negation(holds)).give(Code::of_truth(wanted));
    });
    return Code::of_truth(!wanted);
  }

  Code total = local("total");
  const Code is_empty = local("is_empty", Code::Type::truth);
  Block loops;
  for_each(loops, range, [&](Block& turn, const Code& item) {
    total = total.within(std::min(total.low, item.low), std::max(total.high, item.high));
    if (!is_extreme(op))
      return turn.update(total, op == Op::nim_sum_of ? Op::bit_xor : Op::add,
                         op == Op::length ? 1 : item);
    const Code number = held(turn, "number", item);
    turn.when(any_holds({is_empty, op == Op::least_of ? number < total : number > total}))
        .assign(total, number);
    turn.assign(is_empty, Code::of_truth(false));
  });
  if (op == Op::length) total = total.within(0, 1);
  if (op == Op::nim_sum_of) {
    const Number end = Number(1) << std::max(bit_length(total.low), bit_length(total.high));
    total = total.within(total.low < 0 ? Number(-end) : Number(0), end - 1);
  } else if (!is_extreme(op)) {
    total = total.within(total.low * longest_judged_list(), total.high * longest_judged_list());
  }
  if (!has_big_integers_ && std::max<Number>(-total.low, total.high) > largest_plain_number())
    total.type = Code::Type::wide;

  block.declare(total);
  if (is_extreme(op)) block.declare(is_empty, Code::of_truth(true));
  block.splice(std::move(loops));
  if (is_extreme(op)) block.when(is_empty).run(checked("no_value", Code::Type::number, {}));
  return total;
}

Code Coder::aggregate(const Expr& expr) {
  const Expr& range = expr.args[0];
  if (expr.op == Op::length && (range.is_variable() || range.op == Op::neighbours))
    return value(range).length().within(0, longest_judged_list());
  if (expr.op == Op::same) return is_equal(value(range), value(expr.args[1]));
  if (expr.op == Op::element) {
    const Code numbers = value(range);
    return checked("item_at", Code::Type::number, {numbers, narrow(value(expr.args[1]))})
        .within(numbers.low, numbers.high);
  }
  const Code call = by_function(expr, std::string(about(expr.op).name) + "_of", [&](Block& body) {
    return accumulated(body, expr.op, with_invariants_held(body, range));
  });
  return call.type == Code::Type::truth ? call.within(0, 1) : call;
}

}  // namespace boyi
