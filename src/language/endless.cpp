// A value of a loop matters only if some condition holds: that of its rule or comprehension, that
// no number of the move is negative, or that the item adds to its `any` or `sum`. The conditions
// are gathered here, and `last_value` solves them. An inner loop gets its end before an outer one.
#include "language/endless.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "language/last_value.hpp"
#include "language/tokens.hpp"

namespace boyi {
namespace {

/// Short loops are written out until there are so many cases.
constexpr std::size_t most_cases = 512;
/// The lists of a move are looked at in so many places at most.
constexpr std::size_t most_members = 32;

using Loop = Bounds::Loop;

/// What must hold for the numbers of a list to matter. `item` stands for one of them.
struct Use {
  Expr item;
  std::vector<Loop> inner_loops;
  Expr condition = Expr::constant(1);
};

bool has_open_range(const Expr& expr) {
  return expr.is_open() || std::ranges::any_of(expr.args, has_open_range);
}

Expr conjoined(std::vector<Expr> conditions) {
  std::erase_if(conditions, [](const Expr& one) { return one.is_constant(1); });
  return Expr::fold(Op::both, std::move(conditions), 1);
}

Expr substituted(const Expr& expr, const Expr& variable, const Expr& value) {
  if (expr == variable) return value;
  if (expr.args.empty()) return expr;
  std::vector<Expr> args;
  args.reserve(expr.args.size());
  for (const Expr& arg : expr.args) args.push_back(substituted(arg, variable, value));
  return expr.with_args(std::move(args));
}

Expr variable_of(const Expr& comprehension) {
  return {.op = Op::local, .slot = comprehension.slot};
}

std::vector<Expr> members_of(const Expr& list, const Bounds& place);

/// Some numbers that `taken` is sure to leave, or expressions that are no less than those.
std::vector<Expr> members_after_takes(const Expr& taken, const Bounds& place) {
  std::vector<const Expr*> takes;
  const Expr* heaps = &taken;
  for (; heaps->op == Op::taken; heaps = heaps->args.data()) takes.push_back(heaps);
  std::vector<Expr> found;
  for (const Expr* own : takes) {
    for (const Expr& index : members_of(own->args[2], place)) {
      Expr left = Expr::make(Op::subtract, Expr::make(Op::element, *heaps, index), own->args[1]);
      for (const Expr* other : takes) {
        const Expr& indexes = other->args[2];
        const auto is_elsewhere = [&](const Expr& one) { return place.differ(one, index); };
        if (other == own || place.reaches(other->args[1], 0)) continue;
        if (indexes.op == Op::list && std::ranges::all_of(indexes.args, is_elsewhere)) continue;
        // It may give to this heap, once for each of its indexes.
        const Expr gift = Expr::make(Op::max, Expr::make(Op::subtract, {}, other->args[1]), {});
        const Expr times = Expr::make(Op::length, {indexes});
        left = Expr::make(Op::add, std::move(left), Expr::make(Op::multiply, gift, times));
      }
      found.push_back(std::move(left));
    }
  }
  return found;
}

std::vector<Expr> members_of_comprehension(const Expr& list, const Bounds& place) {
  std::vector<Expr> found;
  for (const Expr& value : members_of(list.args[0], place)) {
    if (place.truth_of(substituted(list.args[1], variable_of(list), value)) != true) continue;
    for (Expr& member : members_of(substituted(list.args[2], variable_of(list), value), place))
      found.push_back(std::move(member));
  }
  return found;
}

/// Some numbers that are sure to be in the list.
std::vector<Expr> members_of(const Expr& list, const Bounds& place) {
  if (!place.step(list)) return {};
  std::vector<Expr> found;
  const auto add = [&](const std::vector<Expr>& more) {
    found.insert(found.end(), more.begin(), more.end());
  };
  for (const auto& [variable, range] : place.loops()) {
    if (range == list) found.push_back(variable);
    if (variable == list) found.push_back(Expr::make(Op::element, list, {}));  // Of `subsets`.
  }
  switch (list.op) {
    case Op::list:
      add(list.args);
      break;
    case Op::joined:
    case Op::reverse:
      for (const Expr& side : list.args) add(members_of(side, place));
      break;
    case Op::repeated:
      if (place.reaches(list.args[1], 1)) add(members_of(list.args[0], place));
      break;
    case Op::span:
      if (!list.is_open() && place.reaches(Expr::make(Op::subtract, list.args[1], list.args[0]), 0))
        add(list.args);
      break;
    case Op::list_variable:
      if (place.reaches(Expr::make(Op::length, {list}), 1))
        found.push_back(Expr::make(Op::element, list, {}));
      break;
    case Op::comprehension:
      add(members_of_comprehension(list, place));
      break;
    default:
      break;
  }
  found.resize(std::min(found.size(), most_members));
  return found;
}

/// Conditions that hold if no number of the target is negative.
void add_not_negative(const Expr& target, const Bounds& place, std::vector<Expr>& conditions) {
  std::vector<Expr> numbers = {target};
  if (target.op == Op::taken) {
    numbers = members_after_takes(target, place);
  } else if (target.is_list()) {
    numbers = members_of(target, place);
  }
  for (Expr& n : numbers) conditions.push_back(Expr::make(Op::less_equal, {}, std::move(n)));
}

void enter_loop(Bounds& place, const Loop& loop) {
  place.enter(loop);
  const Expr& range = loop.range;
  if (range.op == Op::span && !range.is_open())
    place.assume(Expr::make(Op::less_equal, range.args));
  if (range.op == Op::list_variable || range.op == Op::subsets) {
    const Expr& list = range.op == Op::subsets ? range.args[0] : range;
    place.assume(Expr::make(Op::length, {list}));
  }
}

/// `last_value` for each combination of the values of the short loops, from loop `next` on.
std::optional<Expr> last_by_cases(const Expr& condition, std::size_t own, const Bounds& place,
                                  std::size_t next = 0, std::size_t room = most_cases) {
  if (!place.step(condition)) return std::nullopt;
  if (place.truth_of(condition) == false) return Expr::constant(-1);
  if (std::optional<Expr> last = last_value(condition, own, place)) return last;
  for (; next < place.loops().size(); ++next) {
    const auto& [variable, range] = place.loops()[next];
    const std::optional<std::vector<Expr>> values = constants_in(range, room);
    if (!values || values->empty()) continue;
    std::vector<Expr> lasts;
    for (const Expr& value : *values) {
      std::optional<Expr> last = last_by_cases(substituted(condition, variable, value), own, place,
                                               next + 1, room / values->size());
      if (!last) return std::nullopt;
      lasts.push_back(std::move(*last));
    }
    return extreme_of(Op::max, lasts);
  }
  return std::nullopt;
}

/// Thrown for the range that `EndFinder` gives up on.
struct OpenRange {
  std::size_t line;
  std::size_t column;
  bool is_span;
};

class EndFinder {
 public:
  explicit EndFinder(Budget& budget) : start_(budget, tally_) {}

  Bounds start() const { return start_; }

  /// `expr` is a number, or a list of which every number matters.
  Expr ended(const Expr& expr, const Bounds& place) {
    if (!has_open_range(expr)) return expr;
    if (expr.is_list()) return ended_list(expr, {fresh_item()}, place);
    if (role(expr.op) == Role::aggregate && expr.args.size() == 1)
      return expr.with_args({ended_list(expr.args[0], use_by(expr.op), place)});
    return ended_operands(expr, place);
  }

  void end_rule(Rule& rule, std::size_t width, const Bounds& outside) {
    std::vector<Loop> loops;
    for (const Expr& range : rule.loops) {
      const Op kind = range.op == Op::subsets ? Op::list_variable : Op::variable;
      loops.push_back({{.op = kind, .slot = width + loops.size()}, range});
    }
    tally_ = {};
    Bounds inside = outside;
    for (const Loop& loop : loops) enter_loop(inside, loop);
    rule.condition = ended(rule.condition, inside);
    inside.assume(rule.condition);
    if (rule.score) rule.score = ended(*rule.score, inside);

    std::vector<Expr> conditions;
    for (std::size_t i = 0; i < rule.targets.size(); ++i) {
      if (!rule.copies.empty()) rule.copies[i] = ended(rule.copies[i], inside);
      const bool is_there = rule.copies.empty() || inside.reaches(rule.copies[i], 1);
      for (Expr& target : rule.targets[i]) {
        target = ended(target, inside);
        if (is_there) add_not_negative(target, inside, conditions);
      }
    }
    conditions.push_back(rule.condition);
    end_loops(loops, conjoined(std::move(conditions)), {}, outside);
    for (std::size_t i = 0; i < loops.size(); ++i) rule.loops[i] = std::move(loops[i].range);
  }

 private:
  Expr fresh_item() { return {.op = Op::local, .slot = --next_item_}; }

  Use use_by(Op aggregate) {
    const Expr item = fresh_item();
    if (aggregate == Op::all_of) return {item, {}, Expr::make(Op::equal, item, {})};
    const bool adds = aggregate == Op::sum_of || aggregate == Op::nim_sum_of;
    return adds || aggregate == Op::any_of ? Use{item, {}, item} : Use{item};
  }

  /// An operand that is evaluated only under a condition may rely on it.
  Expr ended_operands(const Expr& expr, const Bounds& place) {
    std::vector<Expr> args;
    for (const Expr& arg : expr.args) {
      Bounds here = place;
      if (role(expr.op) == Role::connective && args.size() == 1)
        here.assume(args[0], expr.op == Op::both);
      if (expr.op == Op::choice && !args.empty()) here.assume(args[0], args.size() == 1);
      args.push_back(ended(arg, here));
    }
    return expr.with_args(std::move(args));
  }

  /// The last loops first, so that each can rely on the ends of those inside it.
  void end_loops(std::vector<Loop>& loops, const Expr& condition, std::vector<Loop> inner,
                 const Bounds& outside) {
    for (std::size_t i = loops.size(); i-- > 0;) {
      Bounds place = outside;
      for (const Loop& outer : std::span(loops).first(i)) enter_loop(place, outer);
      loops[i].range = ended_list(loops[i].range, {loops[i].variable, inner, condition}, place);
      inner.insert(inner.begin(), loops[i]);
    }
  }

  Expr ended_list(const Expr& list, const Use& use, const Bounds& place) {
    if (!has_open_range(list)) return list;
    if (list.is_open()) return ended_range(list, use, place);
    if (list.op == Op::comprehension) return ended_comprehension(list, use, place);
    if (list.op != Op::joined && list.op != Op::reverse) return ended_operands(list, place);
    std::vector<Expr> sides;
    sides.reserve(list.args.size());
    for (const Expr& side : list.args) sides.push_back(ended_list(side, use, place));
    return list.with_args(std::move(sides));
  }

  Expr ended_comprehension(const Expr& list, const Use& use, const Bounds& outside) {
    std::vector<Loop> loops;
    std::vector<Expr> filters;
    Bounds inside = outside;
    const Expr* body = &list;
    for (; body->op == Op::comprehension; body = &body->args[2]) {
      enter_loop(inside, loops.emplace_back(Loop{variable_of(*body), body->args[0]}));
      inside.assume(filters.emplace_back(ended(body->args[1], inside)));
    }
    Expr found = ended(*body, inside);

    std::vector<Expr> conditions = filters;
    std::vector<Loop> inner;
    if (found.op == Op::list && found.args.size() == 1) {
      conditions.push_back(substituted(use.condition, use.item, found.args[0]));
      for (const auto& [variable, range] : use.inner_loops)
        inner.push_back({variable, substituted(range, use.item, found.args[0])});
    }
    end_loops(loops, conjoined(std::move(conditions)), std::move(inner), outside);
    for (std::size_t i = loops.size(); i-- > 0;) {
      found = Expr::make(Op::comprehension, {loops[i].range, filters[i], std::move(found)});
      found.slot = loops[i].variable.slot;
    }
    return found;
  }

  Expr ended_range(const Expr& open, const Use& use, Bounds place) {
    tally_ = {};
    const Expr range = open.with_args({ended(open.args[0], place)});
    const std::size_t own = place.loops().size();
    place.enter({use.item, range});
    std::vector<Expr> conditions = {use.condition};
    for (const Loop& loop : use.inner_loops) {
      place.enter(loop);
      if (loop.range.op == Op::span)
        conditions.push_back(Expr::make(Op::less_equal, loop.range.args));
    }
    std::optional<Expr> last = last_by_cases(conjoined(std::move(conditions)), own, place);
    if (!last) throw OpenRange{open.value.get_ui(), open.slot, open.op == Op::span};
    Expr found = Expr::make(open.op, range.args[0], std::move(*last));
    found.endless = true;
    return found;
  }

  Bounds::Tally tally_;
  Bounds start_;
  std::size_t next_item_ = SIZE_MAX / 2;  // Beyond the slots of comprehensions.
};

/// The position's largest number, as a user would write it.
std::string largest_number(std::span<const std::string> names, bool has_list) {
  if (!has_list)
    return names.size() == 1 ? names[0] : fmt::format("max({})", fmt::join(names, ", "));
  const auto others = names.first(names.size() - 1);
  return fmt::format("max({} + [{}])", names.back(),
                     others.empty() ? "0" : fmt::to_string(fmt::join(others, ", ")));
}

[[noreturn]] void refuse(const OpenRange& range, const Source& source, const RuleFile& rules) {
  const bool is_default = range.line > 0 && std::cmp_equal(range.line, rules.position_line);
  std::vector<std::string> names = rules.names;
  if (is_default) names.resize(rules.given());
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::count(rules.parameters, name, &Parameter::name) > 0;  // Of a family.
  });
  const std::string end = (range.is_span ? "" : " upto ") + largest_number(names, rules.has_list);
  const std::string& line = source.lines.at(range.line == 0 ? 0 : range.line - 1);
  const std::string mended = std::string(line).insert(range.column, end);
  const Phrase message = phrase(
      "boyi cannot tell where the values of this endless range stop mattering. Give it an end, "
      "as in '1..END' or 'primes upto END'. To stop at the position's largest number, put '{}' "
      "here",
      trim(end));
  const Tokens tokens(source.name, line, static_cast<int>(range.line));
  throw UntoldEnd(tokens.pointing_at(range.column, message), range.line, mended);
}

}  // namespace

void end_ranges(RuleFile& file, Budget& budget) {
  EndFinder finder(budget);
  Bounds place = finder.start();
  try {
    for (Expr& value : file.defaults) value = finder.ended(value, place);
    for (auto& [slot, preset] : file.presets) preset = finder.ended(preset, place);
    // Each line is about the positions that the lines before it have left.
    for (Condition& requirement : file.requirements)
      place.assume(requirement.test = finder.ended(requirement.test, place));
    for (Condition& ending : file.endings)
      place.assume(ending.test = finder.ended(ending.test, place), false);
    for (Rule& rule : file.rules) {
      if (rule.any_of(has_open_range)) finder.end_rule(rule, file.width(), place);
    }
  } catch (const OpenRange& range) {
    refuse(range, *file.source, file);
  }
}

Expr with_ends(const Expr& expr, const RuleFile& rules, const Source& written, Budget& budget) {
  EndFinder finder(budget);
  try {
    return finder.ended(expr, finder.start());
  } catch (const OpenRange& range) {
    refuse(range, range.line == 0 ? written : *rules.source, rules);
  }
}

}  // namespace boyi
