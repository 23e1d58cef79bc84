// A list is written out as its items, each with the condition under which it is there. So a sum
// over a filtered list becomes a sum of choices, and a `split` gets a count for each part.
#include "language/lowering.hpp"

#include <algorithm>
#include <bit>

#include "language/evaluator.hpp"

namespace boyi {
namespace {

/// Beyond these, the evaluator does as well with the list itself.
constexpr std::size_t most_items = 256;
constexpr std::size_t most_steps = 50'000;
constexpr std::size_t most_instances = 400;
constexpr int deepest_item = 500;

struct Item {
  Expr value;
  Expr guard = Expr::constant(1);
};
using Items = std::optional<std::vector<Item>>;

Expr truth_of(Expr expr) {
  return is_condition(expr.op) ? expr : Expr::make(Op::not_equal, std::move(expr), {});
}

Expr conjunction(const Expr& x, const Expr& y) {
  return x.is_constant(1) ? y : y.is_constant(1) ? x : Expr::make(Op::both, x, y);
}

/// The values, if each is sure to be there.
std::optional<std::vector<Expr>> certain(const Items& items) {
  if (!items) return std::nullopt;
  std::vector<Expr> values;
  for (const Item& item : *items) {
    if (!item.guard.is_constant(1)) return std::nullopt;
    values.push_back(item.value);
  }
  return values;
}

class Lowering {
 public:
  explicit Lowering(Budget& budget) : budget_(budget) {}

  Expr lower(const Expr& expr) {
    if (expr.op == Op::local) {
      const auto own = std::ranges::find(locals_.rbegin(), locals_.rend(), expr.slot,
                                         &std::pair<std::size_t, Expr>::first);
      if (own == locals_.rend()) return expr;
      step(own->second.node_count());
      return own->second;
    }
    if (expr.args.empty()) return expr;
    step(1);
    if (role(expr.op) == Role::aggregate) {
      if (std::optional<Expr> found = of_long_table(expr)) return std::move(*found);
      if (std::optional<Expr> found = aggregate(expr)) return std::move(*found);
    }
    const bool is_made =
        role(expr.op) == Role::range && expr.op != Op::list && !expr.is_named_range();
    if (auto values = is_made ? certain(items(expr)) : std::nullopt)
      return Expr::make(Op::list, std::move(*values));

    std::vector<Expr> args;
    args.reserve(expr.args.size());
    for (const Expr& arg : expr.args) args.push_back(lower(arg));
    return expr.with_args(std::move(args));
  }

  Items items(const Expr& list) {
    if (!step(1)) return std::nullopt;
    Items found = unchecked_items(list);
    const auto is_deep = [](const Item& item) { return item.value.depth > deepest_item; };
    if (!found || found->size() > most_items || std::ranges::any_of(*found, is_deep))
      return std::nullopt;
    return found;
  }

  /// Adds the parts of a `split`, each with its count. Returns false if they are not known.
  bool add_parts(const Expr& list, const Expr& times, std::vector<Item>& parts) {
    if (list.op == Op::joined)
      return add_parts(list.args[0], times, parts) && add_parts(list.args[1], times, parts);
    if (list.op == Op::repeated && times.is_constant(1))
      return add_parts(list.args[0], lower(list.args[1]), parts);
    const Items found = items(list);
    for (const Item& item : found.value_or(std::vector<Item>()))
      parts.push_back(
          {item.value, times.is_constant(1) ? item.guard : Expr::choice(item.guard, times, {})});
    return found.has_value();
  }

 private:
  bool step(std::size_t count) {
    budget_.spend(200 * count);
    return (steps_ += count) < most_steps;
  }

  Items unchecked_items(const Expr& list) {
    const std::vector<Expr>& args = list.args;
    if (list.is_named_range()) return constant_items(list);
    if (list.op == Op::comprehension) return chosen_items(list);
    if (list.op == Op::taken) return taken_items(list);
    if (list.op == Op::slice || list.op == Op::without) return some_items(list);
    if (list.op == Op::choice) {
      const Expr condition = lower(args[0]);
      return condition.is_constant() ? items(args[condition.value != 0 ? 1 : 2]) : std::nullopt;
    }
    std::vector<Item> found;
    if (list.op == Op::list) {
      for (std::size_t i = 0; i < args.size() && i <= most_items; ++i)
        found.push_back({lower(args[i])});
      return found;
    }
    const bool has_operand =
        list.op == Op::reverse || list.op == Op::joined || list.op == Op::repeated;
    Items first = has_operand ? items(args[0]) : std::nullopt;
    if (!first) return std::nullopt;
    if (list.op == Op::reverse) return std::vector(first->rbegin(), first->rend());
    if (list.op == Op::joined) {
      const Items second = items(args[1]);
      if (second) first->insert(first->end(), second->begin(), second->end());
      return second ? first : std::nullopt;
    }
    const Expr times = lower(args[1]);
    if (!times.is_constant() || times.value > most_items) return std::nullopt;
    for (int turn = 0; turn < times.value; ++turn) {
      for (const Item& item : *first) {
        if (!step(item.value.node_count() + item.guard.node_count())) return std::nullopt;
        found.push_back(item);
      }
    }
    return found;
  }

  Items constant_items(const Expr& list) {
    const Expr range = lower(list);
    if (range.is_open() || !range.has_constant_args()) return std::nullopt;
    std::vector<Item> found;
    const auto add = [&](const Number& n) {
      found.push_back({Expr::constant(n)});
      return found.size() <= most_items;
    };
    try {
      if (budget_.within(millisecond, [&] { Evaluator(budget_).for_each(range, add); }))
        return found;
    } catch (const ArithmeticFault&) {
      // It is a fault only if a game comes to evaluate it.
    }
    return std::nullopt;
  }

  Items chosen_items(const Expr& comprehension) {
    const Items range = items(comprehension.args[0]);
    if (!range) return std::nullopt;
    std::vector<Item> found;
    for (const Item& item : *range) {
      locals_.emplace_back(comprehension.slot, item.value);
      const Expr guard = conjunction(item.guard, truth_of(lower(comprehension.args[1])));
      const Items added = guard.is_constant(0) ? std::vector<Item>() : items(comprehension.args[2]);
      locals_.pop_back();
      if (!added || !step(added->size() * guard.node_count())) return std::nullopt;
      for (const Item& one : *added) found.push_back({one.value, conjunction(guard, one.guard)});
    }
    return found;
  }

  Items taken_items(const Expr& list) {
    Items found = items(list.args[0]);
    const auto places = certain(found) ? certain(items(list.args[2])) : std::nullopt;
    if (!places) return std::nullopt;
    for (const Expr& place : *places) {
      if (!is_index(place, found->size())) return std::nullopt;
      Expr& heap = found->at(to_word(place.value)).value;
      heap = Expr::make(Op::subtract, std::move(heap), lower(list.args[1]));
    }
    return found;
  }

  Items some_items(const Expr& list) {
    Items found = items(list.args[0]);
    if (!certain(found)) return std::nullopt;
    const Expr first = lower(list.args[1]);
    const Expr last = lower(list.args.back());
    if (first.is_constant() && last.is_constant() && last.value < first.value)
      return std::vector<Item>();
    if (!is_index(first, found->size()) || !is_index(last, found->size())) return std::nullopt;
    const auto begin = found->begin() + to_word(first.value);
    if (list.op == Op::slice) return std::vector(begin, found->begin() + to_word(last.value) + 1);
    found->erase(begin);
    return found;
  }

  /// What is asked of a whole table, such as its sum, is worked out just once.
  std::optional<Expr> of_long_table(const Expr& expr) {
    const Expr& table = expr.args[0];
    const bool is_long =
        table.op == Op::data || (table.args.size() > most_items && table.is_table());
    if (!is_long || (expr.args.size() > 1 && !expr.args[1].is_constant())) return std::nullopt;
    try {
      return Expr::constant(Evaluator(budget_).value(expr));
    } catch (const ArithmeticFault&) {
      return std::nullopt;  // It is a fault only if a game comes to evaluate it.
    }
  }

  static bool is_index(const Expr& place, std::size_t size) {
    return place.is_constant() && place.value >= 0 && place.value < size;
  }

  std::optional<Expr> aggregate(const Expr& expr) {
    const Items all = items(expr.args[0]);
    if (!all) return std::nullopt;
    std::optional<std::vector<Expr>> values = certain(all);
    if (expr.op == Op::element) {
      const Expr place = lower(expr.args[1]);
      if (!values || !is_index(place, values->size())) return std::nullopt;
      return values->at(to_word(place.value));
    }
    if (expr.op == Op::same) {
      const auto others = values ? certain(items(expr.args[1])) : std::nullopt;
      if (!others) return std::nullopt;
      if (others->size() != values->size()) return Expr();
      for (std::size_t i = 0; i < values->size(); ++i)
        values->at(i) = Expr::make(Op::equal, values->at(i), others->at(i));
      return Expr::fold(Op::both, std::move(*values), 1);
    }
    if (expr.op == Op::least_of || expr.op == Op::greatest_of) {
      if (!values) return std::nullopt;
      return Expr::make(expr.op, {Expr::make(Op::list, std::move(*values))});
    }
    const bool is_test = expr.op == Op::any_of || expr.op == Op::all_of;
    const int none = expr.op == Op::all_of ? 1 : 0;
    std::vector<Expr> terms;
    for (const auto& [value, guard] : *all) {
      terms.push_back(expr.op == Op::length ? guard
                                            : Expr::choice(guard, is_test ? truth_of(value) : value,
                                                           Expr::constant(none)));
    }
    const Op op = is_test                     ? (none == 1 ? Op::both : Op::either)
                  : expr.op == Op::nim_sum_of ? Op::bit_xor
                                              : Op::add;
    return Expr::fold(op, std::move(terms), none);
  }

  Budget& budget_;
  std::size_t steps_ = 0;
  std::vector<std::pair<std::size_t, Expr>> locals_;
};

bool is_plain_range(const Expr& range) {
  return (range.op == Op::list || range.is_named_range()) &&
         std::ranges::all_of(range.args, &Expr::is_plain);
}

bool is_empty_range(const Expr& range) {
  if (range.op == Op::list) return range.args.empty();
  return range.op == Op::span && !range.is_open() && range.has_constant_args() &&
         range.args[0].value > range.args[1].value;
}

bool is_plain(const Rule& rule) {
  const auto all_plain = [](const std::vector<Expr>& row) {
    return std::ranges::all_of(row, &Expr::is_plain);
  };
  return rule.condition.is_plain() && all_plain(rule.copies) &&
         std::ranges::all_of(rule.targets, all_plain) &&
         std::ranges::all_of(rule.loops, is_plain_range);
}

void find_parts(Rule& rule, Budget& budget) {
  std::vector<Item> parts;
  if (!Lowering(budget).add_parts(rule.targets[0][0], Expr::constant(1), parts) ||
      parts.size() > RuleFile::max_width)
    return;
  if (parts.empty()) parts.push_back({{}, Expr::constant(0)});  // A rule needs a target.
  rule.spreads = false;
  rule.targets.resize(parts.size(), std::vector(rule.targets[0]));
  for (std::size_t i = 0; i < parts.size(); ++i) {
    rule.targets[i][0] = parts[i].value;
    Expr& count = rule.copies.emplace_back(parts[i].guard);
    // No such count can be written out, and to search only its parity matters.
    if (count.is_constant() && count.value > to_number(word_limit / 2))
      count.value = to_number(word_limit / 2) + count.value % 2;
  }
  if (std::ranges::all_of(rule.copies, [](const Expr& count) { return count.is_constant(1); }))
    rule.copies.clear();
}

/// The values of a loop, if they are known and few.
std::optional<std::vector<Expr>> loop_values(const Expr& range, Budget& budget) {
  if (range.op != Op::subsets) return certain(Lowering(budget).items(range));
  const Expr size = lowered(Expr::make(Op::length, range.args), budget);
  if (!size.is_constant() || size.value >= std::bit_width(most_items)) return std::nullopt;
  std::vector<Expr> subsets;
  for (int members = 1; members < 1 << to_word(size.value); ++members) {
    std::vector<Expr> places;
    for (int i = 0; i < size.value; ++i) {
      if ((members >> i & 1) != 0) places.push_back(Expr::constant(i));
    }
    subsets.push_back(Expr::make(Op::list, std::move(places)));
  }
  return subsets;
}

/// Whether a list is made or indexed by means of the variable.
bool shapes_a_list(const Expr& expr, std::size_t slot) {
  if (expr.op == Op::taken)
    return shapes_a_list(expr.args[0], slot) || shapes_a_list(expr.args[1], slot) ||
           expr.args[2].uses(slot, slot + 1);
  if (expr.op == Op::list || expr.op == Op::choice || is_scalar(expr.op))
    return std::ranges::any_of(expr.args,
                               [&](const Expr& arg) { return shapes_a_list(arg, slot); });
  return expr.op != Op::variable && expr.uses(slot, slot + 1);
}

Rule lowered_rule(Rule rule, const RuleFile& file, Budget& budget) {
  if (rule.spreads) find_parts(rule, budget);
  rule.transform([&](const Expr& expr) { return lowered(expr, budget); });
  for (std::vector<Expr>& target : rule.targets) {
    if (file.has_list || rule.spreads || target.back().op != Op::list) continue;
    const std::vector<Expr> numbers = std::move(target.back().args);
    target.pop_back();
    target.insert(target.end(), numbers.begin(), numbers.end());
  }
  return rule;
}

/// Adds plain rules that together are this one. Returns false if there are none.
bool add_plain(const Rule& rule, const RuleFile& file, Budget& budget, std::vector<Rule>& rules,
               std::size_t& tried) {
  if (++tried > 8 * most_instances || rules.size() == most_instances) return false;
  if (rule.condition.is_constant(0) || std::ranges::any_of(rule.loops, is_empty_range)) return true;
  if (is_plain(rule)) {
    rules.push_back(rule);
    return true;
  }
  for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
    const bool matters = rule.loops[loop].op == Op::subsets || rule.any_of([&](const Expr& expr) {
      return shapes_a_list(expr, file.width() + loop);
    });
    const auto values = matters ? loop_values(rule.loops[loop], budget) : std::nullopt;
    if (!values) continue;
    return for_each_instance(rule, file.width(), loop, *values, [&](const Rule& instance) {
      return add_plain(lowered_rule(instance, file, budget), file, budget, rules, tried);
    });
  }
  return false;
}

}  // namespace

Expr lowered(const Expr& expr, Budget& budget) {
  if (expr.is_list() ? is_plain_range(expr) : expr.is_plain()) return expr;
  return Lowering(budget).lower(expr);
}

Expr with_heaps(const Expr& expr, const RuleFile& rules, const Expr& heaps, std::size_t later) {
  return expr.with_leaves([&](const Expr& leaf) {
    if (leaf.slot + 1 == rules.width()) return heaps;
    return leaf.slot < rules.width() ? leaf : leaf.in_slot(leaf.slot - rules.width() + later);
  });
}

void lower(RuleFile& file, Budget& budget) {
  std::vector<Rule> written = std::move(file.rules);
  file.rules.clear();
  file.transform([&](const Expr& expr) { return lowered(expr, budget); });
  for (Rule& one : written) {
    Rule rule = lowered_rule(std::move(one), file, budget);
    std::vector<Rule> plain;
    std::size_t tried = 0;
    if (file.has_list || is_plain(rule) || !add_plain(rule, file, budget, plain, tried))
      plain = {std::move(rule)};
    file.rules.insert(file.rules.end(), plain.begin(), plain.end());
  }
}

}  // namespace boyi
