// A rule's moves are tried one by one, or just at the values of its loops that proved formulas
// give. Either way each is put to the rule and to the decider, so only a move that wins is noted.
#include "emit/moves_code.hpp"

#include "emit/rule_code.hpp"
#include "emit/search_code.hpp"
#include "language/bounds.hpp"

namespace boyi {
namespace {

/// A program with no `upto` may try so many moves of a part.
constexpr double most_unbounded_steps = 10'000;
/// A move that is tried here costs as much as so many in the array of a search.
constexpr double steps_per_try = 5;

/// The slots of the value to be reached, and of a list after a move.
constexpr std::size_t aim_slot = EmitJob::parameter_slot - 1;
constexpr std::size_t after_slot = EmitJob::parameter_slot - 2;

Expr sum_of(const Expr& numbers) {
  return numbers.is_list() ? Expr::make(Op::sum_of, {numbers}) : numbers;
}

/// How much the rule changes the sum of the numbers that have no default.
Expr take_by(const RuleFile& rules, const Rule& rule) {
  Sum fall;
  for (std::size_t i = 0; i < rules.given(); ++i) {
    const bool is_list = rules.has_list && i + 1 == rules.width();
    fall.add(sum_of({.op = is_list ? Op::list_variable : Op::variable, .slot = i}), 1);
    for (std::size_t part = 0; part < rule.targets.size(); ++part) {
      Expr left = sum_of(rule.targets[part][i]);
      if (!rule.copies.empty())
        left = Expr::make(Op::multiply, left, Expr::make(Op::max, rule.copies[part], {}));
      if (rule.spreads && i > 0)
        left = Expr::make(Op::multiply, left, Expr::make(Op::length, {rule.targets[0][0]}));
      fall.add(left, -1);
    }
  }
  return fall.expr();
}

class MovesWriter {
 public:
  MovesWriter(Draft& draft, const Decider& decider, bool is_sum)
      : draft_(draft),
        job_(draft.job),
        output_(draft.job.output),
        decider_(decider),
        is_sum_(is_sum) {
    using enum Printed::Field;
    counts_ = output_.has(all) || output_.has(moves);
    made_.stops_at_first = !counts_ && !output_.has(least) && !output_.has(most);
    made_.count = variable("move_count", Type::number);
    if (output_.has(least)) made_.least = variable("least_take", Type::number);
    if (output_.has(most)) made_.most = variable("most_take", Type::number);
    if (!output_.shows_moves()) return;
    made_.results = variable("results", Type::lists,
                             "For each winning move, the numbers that it leaves of its part.");
    if (is_sum || output_.move_uses(output_.take_slot()))
      made_.choices = variable("choices", Type::lists,
                               "And its part, what it takes, and the values of its loops.");
  }

  MovesCode by_first_result() {
    if (!made_.stops_at_first)
      throw Inexpressible(phrase("a program for this game gives only {first} of its moves"));
    Function find = draft_.begin("find_moves", Type::none, {"h"}, true);
    const Code after = draft_.held(
        find.body, "after",
        Code::call(decider_.first_result, Type::list, find.parameters).within(0, draft_.bound));
    draft_.variables[after_slot] = after;
    const Expr take = Expr::make(Op::subtract, sum_of({.op = Op::list_variable}),
                                 sum_of({.op = Op::list_variable, .slot = after_slot}));
    note(find.body.when(differs(after, draft_.variables.at(0))), after, take, {});
    made_.find = draft_.define(std::move(find));
    return made_;
  }

  MovesCode by_rules(const AllMoves* formulas) {
    const RuleFile& rules = *job_.rules();
    const bool has_one_try = formulas != nullptr && rules.rules.size() == 1 &&
                             formulas->by_rule[0] && formulas->by_rule[0]->size() == 1;
    if (counts_ && !(has_one_try && !rules.splits())) seen_ = variable("seen", Type::table);
    Function find = draft_.begin("find_moves", Type::none, rules.names, rules.has_list);
    find.comment = "Notes the winning moves, each once.";
    for (std::size_t i = 0; i < rules.width(); ++i)
      draft_.variables.at(i).high = draft_.reach->starts[i];
    aim_ = decider_.kind == Decider::Kind::grundy && job_.game.misere() ? 1 : 0;
    if (is_sum_) {
      aim_ = draft_.local("aim", decider_.result)
                 .within(0, (Number(1) << bit_length(decider_.high)) - 1);
      part_ = draft_.local("part").within(0, longest_judged_list());
      find.parameters.insert(find.parameters.end(), {aim_, part_});
    }
    draft_.variables[aim_slot] = aim_;
    draft_.tidy(find.body, rules.width(), rules.has_list);
    if (!is_sum_ && decider_.kind > Decider::Kind::outcome) aim_ = lone_aim(find.body);
    leave_if_over(draft_, find.body,
                  [](const Condition& /*ending*/) { return std::optional<Code>(); });

    const double steps_before = draft_.steps;
    const std::vector<RulePlan> plans = plans_of(rules);
    for (std::size_t i = 0; i < plans.size(); ++i)
      add_rule(find.body, plans[i], formulas != nullptr ? formulas->by_rule[i] : std::nullopt);
    const double steps = draft_.steps - steps_before;
    if (!job_.options.upto && !job_.has_data() && steps > most_unbounded_steps)
      throw Inexpressible(
          phrase("no formulas are proved for the winning moves, so a program tries every move, and "
                 "needs `upto`"));
    if (!decider_.is_search)
      draft_.demand.seconds += steps * steps_per_try * job_.printer.seconds_per_move;
    made_.find = draft_.define(std::move(find));
    return made_;
  }

 private:
  using Type = Code::Type;

  Code variable(const std::string& name, Type type, std::string comment = "") {
    return made_.used.emplace_back(draft_.global(name, type, std::move(comment)));
  }
  static bool is_used(const Code& code) { return code.kind == Code::Kind::name; }

  void add_rule(Block& block, const RulePlan& plan, const std::optional<AllMoves::Tries>& tries) {
    const auto try_option = [&](Block& own, const OptionCode& option) {
      try_move(own, plan, option);
    };
    if (!tries && decider_.winning_takes.empty())
      return for_each_option(draft_, block, plan, try_option);
    if (tries && tries->empty()) return;
    Block& open = block.when(draft_.condition(plan.guard));
    const std::size_t loops = plan.rule.loops.size();
    if (tries && tries->size() == 1) {
      Codes values = values_of(tries->front());
      for (Code& value : values)
        value = open.declare(Code::named(draft_.names.fresh("step")).within(value.low, value.high),
                             value);
      return at_loop_values(draft_, open, plan, values, try_option);
    }

    const Codes args = concatenated(draft_.numbers(decider_.width), draft_.parameters());
    const Code all =
        tries ? sorted_tries(open, *tries)
              : draft_.held(
                    open, "tries",
                    Code::call(decider_.winning_takes, Type::list, args).within(0, draft_.bound));
    const Code one =
        draft_.local("step", loops == 1 ? Type::number : Type::list).within(all.low, all.high);
    Codes values;
    for (std::size_t loop = 0; loop < loops; ++loop)
      values.push_back(loops == 1 ? one : one[Code::constant(loop)]);
    at_loop_values(draft_, open.each(one, all), plan, values, try_option);
  }

  /// A value that is no `number` becomes -1, which is as harmless to try as any other.
  Codes values_of(const std::vector<Expr>& choices) {
    std::vector<Expr> slots = job_.family_slots(job_.rules()->width());
    slots.push_back(Expr::variable(aim_slot));
    Codes values;
    for (const Expr& choice : choices) {
      const Code value = draft_.value(choice.with_variables(slots));
      const Number most = largest_plain_number();
      const bool may_not_fit =
          value.type == Type::wide && std::max<Number>(-value.low, value.high) > most;
      values.push_back(may_not_fit
                           ? Code::call("fit_or_none", Type::number, {value}).within(-most, most)
                           : draft_.narrow(value));
    }
    return values;
  }

  Code sorted_tries(Block& block, const AllMoves::Tries& tries) {
    Codes numbers;
    for (const std::vector<Expr>& choices : tries)
      numbers = concatenated(numbers, values_of(choices));
    Code all = list_of(numbers);
    if (const std::size_t loops = tries[0].size(); loops > 1) {
      all = block.declare(
          Code::named(draft_.names.fresh("rows"), Type::lists).within(all.low, all.high));
      for (auto row = numbers.begin(); row != numbers.end(); row += static_cast<Word>(loops))
        block.append(all, list_of({row, row + static_cast<Word>(loops)}));
    }
    return draft_.held(block, "tries",
                       Code::call("sorted_list", all.type, {all}).within(all.low, all.high));
  }

  /// As `CaseCoder::aim_for`, for a part that is alone. With scores it is the margin.
  Code lone_aim(Block& block) {
    if (decider_.kind == Decider::Kind::heat) return cold_zero;
    const Code own = decider_(concatenated(draft_.numbers(decider_.width), draft_.parameters()));
    return draft_.held(block, "aim", decider_.kind == Decider::Kind::suspense ? own - 1 : own);
  }

  Code wins(Block& block, const Rule& rule, const OptionCode& option) {
    const auto decide = [&](const Codes& part) {
      return decider_(concatenated(part, draft_.parameters()));
    };
    if (decider_.kind == Decider::Kind::loses) return decide(option.parts.at(0));
    if (decider_.kind == Decider::Kind::score)
      return is_equal(worth_of_move(draft_, rule, decide(option.parts.at(0))), aim_);
    if (decider_.kind == Decider::Kind::heat) {
      const Code left = block.declare(Code::named(draft_.names.fresh("heat_left")), -1);
      for_each_part(draft_, block, option, [&](Block& turn, const Codes& part) {
        turn.assign(left, with_heat(left, decide(part)));
      });
      return any_holds({left < 0, negation(heat_wins(with_heat(aim_, left)))});
    }
    if (option.parts.size() == 1) return is_equal(decide(option.parts[0]), aim_);
    const Code total = block.declare(Code::named(draft_.names.fresh("total"), decider_.result));
    for_each_part(draft_, block, option, [&](Block& turn, const Codes& part) {
      turn.update(total, Op::bit_xor, decide(part));
    });
    return is_equal(total, aim_);
  }

  /// The numbers of the parts in a row, each part tidy, and the least first.
  Code result_of(Block& block, const OptionCode& option) {
    if (option.parts.size() == 1)
      return draft_.held(block, "after", draft_.row(draft_.tidied(option.parts[0])));
    if (job_.rules()->has_list)
      throw Inexpressible(phrase("the moves of this game are not written as rules"));
    const Code rows = block.declare(Code::named(draft_.names.fresh("rows"), Type::lists));
    for_each_part(draft_, block, option, [&](Block& turn, const Codes& part) {
      turn.append(rows, draft_.row(draft_.tidied(part)));
    });
    block.assign(rows, Code::call("sorted_list", Type::lists, {rows}));
    Code after = block.declare(Code::named(draft_.names.fresh("after"), Type::list));
    const Code row = draft_.local("row", Type::list);
    const Code number = draft_.local("number");
    block.each(row, rows).each(number, row).append(after, number);
    return after;
  }

  void try_move(Block& block, const RulePlan& plan, const OptionCode& option) {
    Block* won = &block.when(wins(block, plan.rule, option));
    const Code after = is_used(seen_) || is_used(made_.results) ? result_of(*won, option) : Code();
    if (is_used(seen_)) {
      const Code key = is_sum_ ? draft_.held(*won, "key", draft_.row({part_, after})) : after;
      won = &won->when(Code::call("look_up", Type::number, {seen_, key}) < 0);
      won->run(Code::call("store", Type::none, {seen_, key, 1}));
    }
    Codes loops;
    for (const std::string& name : output_.loops) {
      const Names& own = plan.rule.loop_names;
      const auto loop = static_cast<std::size_t>(std::ranges::find(own, name) - own.begin());
      const bool is_number = loop < own.size() && plan.rule.loops[loop].op != Op::subsets;
      loops.push_back(is_number ? draft_.narrow(draft_.variables.at(plan.slot_of(loop))) : 0);
    }
    note(*won, after, take_by(*job_.rules(), plan.rule), loops);
  }

  void note(Block& block, const Code& after, const Expr& fall, const Codes& loops) {
    Code take = 0;
    if (is_used(made_.least) || is_used(made_.most) ||
        output_.move_uses(output_.take_slot(), output_.part_slot())) {
      const Code signed_take = draft_.value(fall);
      take =
          draft_.held(block, "take",
                      draft_.narrow(signed_take.low < 0 ? draft_.value(Expr::make(Op::abs, {fall}))
                                                        : signed_take));
    }
    if (is_used(made_.least))
      block.when(any_holds({is_equal(made_.count, 0), take < made_.least}))
          .assign(made_.least, take);
    if (is_used(made_.most)) block.when(made_.most < take).assign(made_.most, take);
    block.update(made_.count, Op::add, 1);
    if (is_used(made_.results)) block.append(made_.results, after);
    if (is_used(made_.choices)) {
      const Code row = list_of(concatenated({part_, take}, loops));
      block.append(made_.choices, row);
      made_.choices = made_.choices.within(std::min(made_.choices.low, row.low),
                                           std::max(made_.choices.high, row.high));
    }
    if (made_.stops_at_first) block.give();
  }

  Draft& draft_;
  const EmitJob& job_;
  const Output& output_;
  const Decider& decider_;
  bool is_sum_;
  bool counts_ = false;  // So a move that leads where an earlier one did must be left out.
  MovesCode made_;
  Code seen_;
  Code aim_;
  Code part_;
};

}  // namespace

void MovesCode::clear(Block& block) const {
  for (const Code& variable : used)
    variable.type == Code::Type::number ? block.assign(variable, 0) : block.clear(variable);
}

MovesCode define_moves(Draft& draft, const Decider& decider, const AllMoves* formulas,
                       bool is_sum) {
  const RuleFile* rules = draft.job.rules();
  MovesWriter writer(draft, decider, is_sum);
  if (!decider.first_result.empty()) return writer.by_first_result();
  if (rules == nullptr)
    throw Inexpressible(phrase("the moves of this game are not written as rules"));
  if (decider.width != rules->width() || decider.takes_list != rules->has_list)
    throw Inexpressible(phrase("the pattern does not cover the positions that moves lead to"));
  if (draft.job.game.misere() && rules->splits())
    throw Inexpressible(phrase("no program lists the moves of a misère sum"));
  return writer.by_rules(formulas != nullptr && formulas->suits(*rules) ? formulas : nullptr);
}

}  // namespace boyi
