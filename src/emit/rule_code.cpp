#include "emit/rule_code.hpp"

#include "emit/existence_code.hpp"
#include "language/bounds.hpp"

namespace boyi {
namespace {

/// Bounds that still rise after so many moves are taken to rise for ever.
constexpr int most_widenings = 3;

std::string loop_name(Draft& draft, const Rule& rule, std::size_t loop) {
  const bool is_named = loop < rule.loop_names.size() &&
                        std::ranges::count(rule.loop_names, rule.loop_names[loop]) == 1;
  const bool is_free = is_named &&
                       std::ranges::count(draft.job.rules()->names, rule.loop_names[loop]) == 0 &&
                       std::ranges::count(draft.job.parameter_names(), rule.loop_names[loop]) == 0;
  return is_free ? draft.names.users(rule.loop_names[loop])
                 : draft.names.own(fmt::format("step{}", loop + 1));
}

/// Whether the number is linear and falls with the last loop, which is then cut where it reaches 0.
bool cuts_last_loop(const RulePlan& plan, const Expr& item) {
  const std::optional<Linear> form = plan.ends_in_span ? linear_form(item) : std::nullopt;
  return form && form->factor(plan.slot_of(plan.rule.loops.size() - 1)) < 0;
}

Expr range_of(const RulePlan& plan, std::size_t loop) {
  Expr range = plan.rule.loops[loop];
  if (loop + 1 < plan.rule.loops.size() || !plan.ends_in_span) return range;
  std::vector<Expr> ends = {range.args[1]};
  for (const Expr& item : plan.items()) {
    if (!cuts_last_loop(plan, item)) continue;
    Linear form = *linear_form(item);
    const Number step = -form.factors.extract(plan.slot_of(loop)).mapped();
    ends.push_back(step == 1 ? Expr::sum(form)
                             : Expr::make(Op::divide, Expr::sum(form), Expr::constant(step)));
  }
  range.args[1] = extreme_of(Op::min, ends);
  return range;
}

void in_loops(Draft& draft, Block& block, const RulePlan& plan, std::size_t loop,
              FunctionRef<void(Block&)> body) {
  if (loop == plan.rule.loops.size()) return body(block);
  draft.loop(block, range_of(plan, loop), loop_name(draft, plan.rule, loop),
             [&](Block& turn, const Code& variable) {
               draft.variables[plan.slot_of(loop)] = variable;
               in_loops(draft, turn, plan, loop + 1, body);
             });
}

/// An upper bound on a number of a target, or on those of a list.
Number highest(Draft& draft, const RulePlan& plan, const Expr& item) {
  Number high = draft.value(item).high;
  const std::optional<Linear> form = plan.ends_in_span ? linear_form(item) : std::nullopt;
  const std::size_t slot = form ? plan.slot_of(plan.rule.loops.size() - 1) : 0;
  if (!form || form->factor(slot) <= 0) return high;
  // It is largest at the loop's end, where terms may cancel.
  std::vector<Expr> ends = {plan.rule.loops.back().args[1]};
  while (!ends.empty()) {
    const Expr end = std::move(ends.back());
    ends.pop_back();
    if (end.op == Op::min) ends.insert(ends.end(), end.args.begin(), end.args.end());
    const Expr there =
        item.with_leaves([&](const Expr& leaf) { return leaf.slot == slot ? end : leaf; });
    high = std::min(high, draft.value(Sum::of(there).expr()).high);
  }
  return high;
}

/// The bounds after one more move.
Position highs_after_move(Draft trial) {
  const RuleFile& rules = *trial.job.rules();
  Position highs = trial.reach->highs;
  Function scratch = begin_on_position(trial, "trial", Code::Type::none);
  leave_if_over(trial, scratch.body,
                [](const Condition& /*ending*/) { return std::optional<Code>(); });
  for (const RulePlan& plan : plans_of(rules)) {
    in_loops(trial, scratch.body, plan, 0, [&](Block& /*turn*/) {
      for (const std::vector<Expr>& target : plan.rule.targets) {
        for (std::size_t i = 0; i < highs.size(); ++i)
          highs[i] = std::max(highs[i], highest(trial, plan, target[i]));
      }
    });
  }
  if (rules.unordered && !rules.has_list)
    highs.assign(highs.size(), Number(std::ranges::max(highs)));
  return highs;
}

// A number is taken to stay within the range until some move shows that it may not.
void find_reach(Draft& draft) {
  const RuleFile& rules = *draft.job.rules();
  // Heaps of a list are left room for what a move adds to them.
  const Number farthest = std::max<Number>(draft.bound, Number(1) << (rules.has_list ? 56 : 62));
  Draft::Reach reach = {.may_outgrow = std::vector<bool>(rules.width())};
  Draft trial = draft;
  for (const Code& number :
       trial.begin("trial", Code::Type::none, rules.names, rules.has_list).parameters)
    reach.highs.push_back(std::min(number.high, std::max(draft.bound, largest_plain_number())));
  reach.highs.resize(rules.width());
  if (rules.unordered && !rules.has_list)
    reach.highs.assign(rules.width(), Number(std::ranges::max(reach.highs)));
  reach.starts = reach.highs;

  for (int round = 0; !draft.reach || draft.reach->highs != reach.highs; ++round) {
    draft.reach = reach;
    const Position after = highs_after_move(draft);
    for (std::size_t i = 0; i < after.size(); ++i) {
      if (after[i] <= reach.highs[i] || reach.highs[i] >= no_bound()) continue;
      reach.may_outgrow[i] = round >= most_widenings || after[i] > farthest;
      reach.highs[i] = reach.may_outgrow[i] ? std::max(farthest, reach.highs[i]) : after[i];
    }
  }
  draft.reach = reach;
}

/// Every option passes through it, so it also keeps the numbers within their bounds.
void define_exists(Draft& draft) {
  const RuleFile& rules = *draft.job.rules();
  const Draft::Reach& reach = *draft.reach;
  if (!rules.has_list && std::ranges::count(reach.may_outgrow, true) == 0 &&
      !restricts_positions(rules))
    return;
  Function exists = draft.begin("exists", Code::Type::truth, rules.names, rules.has_list);
  const Codes numbers = draft.numbers(rules.width());
  const Code heap = draft.local("heap");
  if (rules.has_list)
    exists.body.each(heap, numbers.back()).when(heap < 0).give(Code::of_truth(false));
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (!reach.may_outgrow[i] || reach.highs[i] == largest_plain_number()) continue;
    const bool is_list = numbers[i].type == Code::Type::list;
    (is_list ? exists.body.each(heap, numbers[i]) : exists.body)
        .when((is_list ? heap : numbers[i]) > Code::constant(reach.highs[i]))
        .stop("play has reached too large a number");
  }
  give_requirements(draft, exists.body);
  draft.exists = draft.define(std::move(exists));
}

/// Adds the tests that the part exists, and gives its numbers the bounds that follow from them.
void add_tests(const Draft& draft, Codes& part, Codes& tests) {
  for (const Code& number : part) {
    if (number.type != Code::Type::list && number.low < 0) tests.push_back(number >= 0);
  }
  if (draft.exists)
    tests.push_back(
        Code::call(*draft.exists, Code::Type::truth, concatenated(part, draft.parameters())));
  for (std::size_t i = 0; i < part.size(); ++i) {
    if (part[i].kind != Code::Kind::constant)
      part[i] = part[i].within(0, std::clamp<Number>(part[i].high, 0, draft.reach->highs[i]));
  }
}

void with_fixed_parts(Draft& draft, Block& block, const RulePlan& plan, OptionBody body) {
  OptionCode option;
  Codes tests;
  for (const std::vector<Expr>& target : plan.rule.targets) {
    Codes& part = option.parts.emplace_back();
    for (const Expr& item : target) {
      Code number = draft.narrow(draft.value(item));
      if (cuts_last_loop(plan, item)) number.low = std::max<Number>(number.low, 0);
      part.push_back(item.is_list() ? draft.held(block, "after", number) : number);
    }
    add_tests(draft, part, tests);
  }
  body(block.when(all_hold(tests)), option);
}

void with_listed_parts(Draft& draft, Block& block, const Rule& rule, OptionBody body) {
  const Code parts = block.declare(Code::named(draft.names.fresh("parts"), Code::Type::lists));
  const Code is_legal = block.declare(Code::named(draft.names.fresh("is_legal"), Code::Type::truth),
                                      Code::of_truth(true));
  for (std::size_t i = 0; i < rule.targets.size(); ++i) {
    const std::vector<Expr>& target = rule.targets[i];
    const Expr firsts =
        rule.spreads ? target[0]
                     : Expr::make(Op::repeated, Expr::make(Op::list, {target[0]}), rule.copies[i]);
    draft.for_each(block, firsts, [&](Block& turn, const Code& first) {
      Codes part = {draft.narrow(first)};
      for (const Expr& item : std::span(target).subspan(1))
        part.push_back(draft.narrow(draft.value(item)));
      Codes tests = {is_legal};
      add_tests(draft, part, tests);
      if (tests.size() > 1) turn.assign(is_legal, all_hold(tests));
      turn.append(parts, draft.row(part));
    });
  }
  body(block.when(is_legal), {.listed = parts});
}

void with_result(Draft& draft, Block& block, const RulePlan& plan, OptionBody body) {
  const bool by_parity = std::exchange(draft.by_parity, false);
  Block& allowed = block.when(draft.condition(plan.rule.condition));
  if (plan.rule.has_fixed_parts()) {
    with_fixed_parts(draft, allowed, plan, body);
  } else {
    draft.by_parity = by_parity;
    with_listed_parts(draft, allowed, plan.rule, body);
  }
  draft.by_parity = by_parity;
}

}  // namespace

void follow_moves(Draft& draft) {
  assert(draft.job.rules() != nullptr);
  if (draft.reach) return;
  if (draft.job.rules()->endless_play_draws)
    throw Inexpressible(phrase("no program is written for a game in which play may never end"));
  const bool could_stop = std::exchange(draft.may_stop, true);
  find_reach(draft);
  define_exists(draft);
  draft.may_stop = could_stop;
}

Function begin_on_position(Draft& draft, const std::string& name, Code::Type result) {
  const RuleFile& rules = *draft.job.rules();
  Function made = draft.begin(name, result, rules.names, rules.has_list);
  for (const Condition& one : rules.requirements) draft.assume(one.test);
  return made;
}

void leave_if_over(Draft& draft, Block& block,
                   FunctionRef<std::optional<Code>(const Condition&)> result) {
  for (const Condition& ending : draft.job.rules()->endings) {
    block.when(draft.condition(ending.test)).give(result(ending));
    draft.assume(ending.test, false);
  }
}

void for_each_option(Draft& draft, Block& block, const RulePlan& plan, OptionBody body) {
  in_loops(draft, block.when(draft.condition(plan.guard)), plan, 0,
           [&](Block& turn) { with_result(draft, turn, plan, body); });
}

void at_loop_values(Draft& draft, Block& block, const RulePlan& plan, const Codes& values,
                    OptionBody body) {
  assert(values.size() == plan.rule.loops.size());
  Codes tests;
  for (std::size_t loop = 0; loop < values.size(); ++loop) {
    const Expr range = range_of(plan, loop);
    assert(range.op == Op::span && values[loop].kind != Code::Kind::constant);
    const Code first = draft.value(range.args[0]);
    const Code last = draft.value(range.args[1]);
    tests.insert(tests.end(), {first <= values[loop], values[loop] <= last});
    const Number low = std::max(first.low, values[loop].low);
    draft.variables[plan.slot_of(loop)] =
        values[loop].within(low, std::max(low, std::min(last.high, values[loop].high)));
  }
  with_result(draft, block.when(all_hold(tests)), plan, body);
}

void for_each_part(Draft& draft, Block& block, const OptionCode& option,
                   FunctionRef<void(Block&, const Codes&)> body) {
  for (const Codes& part : option.parts) body(block, part);
  if (!option.listed) return;
  const Code row = draft.local("piece", Code::Type::list);
  body(block.each(row, *option.listed), numbers_in_row(draft, row));
}

Codes numbers_in_row(const Draft& draft, const Code& row) {
  const Output& output = draft.job.output;
  Codes numbers;
  for (std::size_t i = 0; i < output.width; ++i) {
    Code number = row[Code::constant(i)];
    if (output.has_list && i + 1 == output.width)
      number = i == 0 ? row : Code::call("tail", Code::Type::list, {row, Code::constant(i)});
    numbers.push_back(number.within(0, draft.reach ? draft.reach->highs.at(i) : draft.bound));
  }
  return numbers;
}

}  // namespace boyi
