// All the arithmetic of a rule is put as expressions on the position: where its loop is cut, which
// places its first and last move reach, and whether those are in the box.
#include "search/block_moves.hpp"

#include "language/bounds.hpp"
#include "language/rule_plan.hpp"

namespace boyi {
namespace {

/// With more, the registers outgrow the caches.
constexpr std::size_t most_block_rules = 48;
constexpr std::size_t most_block_registers = 160;

Expr word_constant(Word n) { return Expr::constant(to_number(n)); }
Expr times(const Expr& a, const Expr& b) {
  if (a.is_constant()) return Sum().add(b, a.value).expr();
  return b.is_constant() ? times(b, a) : Expr::make(Op::multiply, a, b);
}
Expr plus(const Expr& a, const Expr& b, int factor = 1) { return Sum::of(a).add(b, factor).expr(); }
Expr at_most(const Expr& a, const Expr& b) { return Expr::make(Op::less_equal, a, b); }

/// The conditions that are not plainly true, as one.
Expr all_hold(std::vector<Expr> conditions) {
  std::erase_if(conditions, [](const Expr& one) { return one.is_constant(1); });
  return Expr::fold(Op::both, std::move(conditions), 1);
}

/// A rule's moves lead to first + turn · step, for the turns from `skipped` to `last`.
struct RunOfRule {
  explicit RunOfRule(const RulePlan& plan)
      : first(plan.items()), step(first.size()), conditions{plan.guard, plan.rule.condition} {
    if (!plan.rule.loops.empty()) {
      const Expr& span = plan.rule.loops[0];
      std::vector<Expr> values = variable_row(plan.width);
      values.push_back(span.args[0]);
      for (Expr& number : first) number = Sum::of(number.with_variables(values)).expr();
      step = plan.steps();
      last = plus(span.args[1], span.args[0], -1);
    }
    for (std::size_t i = 0; i < first.size(); ++i) cut_at_zero(i);
    conditions.push_back(at_most(skipped, last));
  }

  /// A number that rises by an unknown step is not cut. It is then found to be outside the box.
  void cut_at_zero(std::size_t i) {
    const Expr fall = plus({}, step[i], -1);
    if (!step[i].is_constant()) {
      const Expr divisor = Expr::make(Op::max, fall, word_constant(1));
      const Expr room = Expr::choice(at_most(word_constant(1), fall),
                                     Expr::make(Op::divide, first[i], divisor), last);
      last = Expr::make(Op::min, last, room);
    } else if (fall.value > 0) {
      last = Expr::make(Op::min, last, Expr::make(Op::divide, first[i], fall));
    } else if (fall.value < 0) {
      const Expr turns_above = Expr::make(Op::divide, first[i], step[i]);
      skipped = Expr::make(Op::max, skipped, plus({}, turns_above, -1));
    } else if (first[i].op != Op::variable) {
      conditions.push_back(at_most({}, first[i]));
    }
  }

  Expr at(const Expr& turn, std::size_t i) const { return plus(first[i], times(turn, step[i])); }

  std::vector<Expr> first;
  std::vector<Expr> step;
  Expr skipped;
  Expr last;
  std::vector<Expr> conditions;  // That there is a move.
};

Expr state_of(const RuleFile& file) {
  using enum BlockMoves::State;
  const auto code = [](BlockMoves::State state) { return word_constant(static_cast<Word>(state)); };
  Expr state = code(goes_on);
  for (auto ending = file.endings.rbegin(); ending != file.endings.rend(); ++ending)
    state = Expr::choice(ending->test, code(ending->won ? won : lost), std::move(state));
  for (const Condition& requirement : file.requirements)
    state = Expr::choice(requirement.test, std::move(state), code(absent));
  return state;
}

}  // namespace

auto BlockMoves::Stage::of(const Expr& condition, const std::vector<Expr>& results,
                           std::size_t width) -> std::optional<Stage> {
  std::optional<LaneProgram> program =
      LaneProgram::of(condition, results, {width - 1}, most_block_registers);
  if (!program) return std::nullopt;
  Stage stage = {*program, std::vector<Lanes>(program->register_count())};
  for (std::size_t i = 0; i < results.size(); ++i) stage.results.at(i) = program->result(i);
  return stage;
}

std::optional<BlockMoves> BlockMoves::of(const RuleFile& file, Words corner, Words strides) {
  assert(file.is_regular());
  BlockMoves found;
  if (const Expr state = state_of(file); !state.is_constant(0)) {
    found.states_ = Stage::of(state, {state}, file.width());
    if (!found.states_) return std::nullopt;
  }
  found.knows_moves_ = std::ranges::all_of(file.rules, [&](const Rule& rule) {
    return !rule.splits() && found.add(rule, corner, strides);
  });
  if (!found.knows_moves_ && !found.states_) return std::nullopt;
  return found;
}

bool BlockMoves::add(const Rule& rule, Words corner, Words strides) {
  const std::size_t width = corner.size();
  const RulePlan plan(rule, width);
  const bool is_one_run = rule.loops.size() == 1 && plan.is_stepped && !plan.condition_varies;
  if (!rule.loops.empty() && !is_one_run) {
    for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
      if (const auto values = constants_in(rule.loops[loop], most_block_rules)) {
        return for_each_instance(rule, width, loop, *values,
                                 [&](const Rule& one) { return add(one, corner, strides); });
      }
    }
    return false;
  }
  if (rule.condition.is_constant(0)) return true;
  if (rules_.size() == most_block_rules) return false;

  // Places are counted from the position's own.
  const RunOfRule run(plan);
  Expr start;
  Expr stride;
  std::vector<Expr> fits;
  for (std::size_t i = 0; i < width; ++i) {
    const Expr change = plus(run.at(run.skipped, i), Expr::variable(i), -1);
    start = plus(start, times(change, word_constant(strides[i])));
    stride = plus(stride, times(run.step[i], word_constant(strides[i])));
    const Expr top = word_constant(corner[i]);
    const bool has_known_step = run.step[i].is_constant();
    if (!has_known_step) fits.push_back(at_most({}, run.first[i]));
    if (!change.is_constant() || change.value > 0)
      fits.push_back(at_most(run.at(run.skipped, i), top));
    if (!has_known_step || run.step[i].value > 0) fits.push_back(at_most(run.at(run.last, i), top));
  }
  const Expr turns = plus(run.last, run.skipped, -1);
  const Expr end = plus(start, times(turns, stride));
  fits.push_back(Expr::make(Op::less, Expr::make(Op::max, start, end), {}));

  const Expr has_move = all_hold(run.conditions);
  std::optional<Stage> stage =
      Stage::of(Expr::choice(has_move, all_hold(fits), word_constant(1)),
                {Expr::make(Op::min, start, end), Expr::make(Op::abs, {stride}),
                 Expr::choice(has_move, plus(turns, word_constant(1)), {})},
                width);
  if (stage) rules_.push_back(std::move(*stage));
  return stage.has_value();
}

std::uint64_t BlockMoves::work_out(Words position, std::size_t count) {
  const auto run_stage = [&](Stage& stage) {
    return stage.program.run(position.data(), count, stage.registers.data());
  };
  const std::optional<std::uint64_t> over = states_ ? run_stage(*states_) : 0;
  if (!over || !knows_moves_) return over.value_or(0);
  std::uint64_t sure = ~std::uint64_t{0};
  for (Stage& rule : rules_) sure &= run_stage(rule).value_or(0);
  return *over | sure;
}

}  // namespace boyi
