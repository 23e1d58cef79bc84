// Most moves come from a last loop whose targets change by equal steps. Such a loop is not gone
// through at all: it is cut to where no number is negative, and handed on as one run.
//
// Any other last loop is worked out a block of values at a time.
#pragma once

#include <algorithm>

#include "search/conditions.hpp"
#include "search/lane_program.hpp"
#include "search/machine.hpp"

namespace boyi {

/// A loop with fewer values keeps the order in which it was written.
inline constexpr Word many_moves = 32;
/// For one value of a loop.
inline constexpr Work work_per_step = 8;

/// A block is worth its start from so many values on. Its registers are on the stack.
inline constexpr Word fewest_in_block = 8;
inline constexpr std::size_t most_loop_registers = 48;

/// A rule's plan, with its expressions as register code.
struct CompiledRule {
  CompiledRule(const RuleFile& file, const Rule& written)
      : plan(written, file.width()), program(plan.slot_of(written.loops.size())) {
    const auto suits = [](const Expr& range) {
      return range.is_named_range() || range.op == Op::list || range.op == Op::data ||
             range.op == Op::neighbours;
    };
    if (file.has_list || !written.has_fixed_parts() || !std::ranges::all_of(written.loops, suits))
      return;
    compile();
    is_compiled = program.usable();
  }

  void compile() {
    const Rule& rule = plan.rule;
    guard = program.compile({plan.guard});
    for (std::size_t part = 1; part < rule.targets.size(); ++part)
      cuts.push_back(part * plan.width);
    for (const Expr& range : rule.loops) {
      const auto is_word = [](const Expr& item) {
        return item.is_constant() && is_small(item.value);
      };
      const bool constant = range.op == Op::list && std::ranges::all_of(range.args, is_word);
      Loop loop{.falls = plan.falls_with(loops.size())};
      for (std::size_t i = 0; constant && i < range.args.size(); ++i)
        loop.constants.push_back(to_word(range.args[i].value));
      if (!constant)
        loop.operands =
            program.compile(range.op == Op::neighbours ? std::vector{range.args[1]} : range.args);
      loops.push_back(std::move(loop));
    }
    condition = program.compile({rule.condition});
    targets = program.compile(plan.items());
    if (rule.score) {
      gain = program.compile({*rule.score});
      return;
    }
    if (plan.is_stepped && program.usable()) steps = program.compile(plan.steps());
    if (!loops.empty() && (!plan.is_stepped || plan.condition_varies)) compile_block();
  }

  void compile_block() {
    Expr is_move = plan.rule.condition;
    const std::vector<Expr> items = plan.items();
    for (const Expr& item : items) {
      if (item.op != Op::variable || item.slot >= plan.width)
        is_move = Expr::make(Op::both, std::move(is_move), Expr::make(Op::less_equal, {}, item));
    }
    const LaneProgram::Running running = {plan.slot_of(loops.size() - 1), !plan.ends_in_span};
    block = LaneProgram::of(is_move, items, running, most_loop_registers);
  }

  struct Loop {
    Program::Block operands;
    std::vector<Word> constants;  // The values of a list of constants, which need no registers.
    bool falls = false;
  };

  RulePlan plan;
  bool is_compiled = false;  // Otherwise `word_moves` runs the plan.
  Program program;
  Program::Block guard;
  std::vector<Loop> loops;
  std::vector<std::size_t> cuts;
  Program::Block condition;
  Program::Block targets;
  Program::Block steps;
  Program::Block gain;               // It has no result unless the rule scores.
  std::optional<LaneProgram> block;  // For the last loop: the moves, and their numbers.
};

/// Lists the moves of one rule from one position. Its methods return whether to go on.
class Runner {
 public:
  Runner(const RuleFile& file, const CompiledRule& rule, Words position, MoveSink& sink,
         Budget& budget)
      : rule_(rule),
        width_(position.size()),
        unordered_(file.unordered),
        sink_(sink),
        budget_(budget) {
    rule.program.start(position, registers_);
  }

  bool troubled() const { return troubled_; }

  bool start() { return run(rule_.guard) && (result(rule_.guard, 0) == 0 || loop(0)); }

 private:
  using BlockRegisters = std::array<Lanes, most_loop_registers>;

  bool loop(std::size_t depth) {
    if (depth == rule_.loops.size()) return move();
    const Program::Block& block = rule_.loops[depth].operands;
    if (!run(block)) return false;
    const Expr& range = rule_.plan.rule.loops[depth];
    if (range.op != Op::span) return other_loop(depth);
    const Word low = result(block, 0);
    const Word high = result(block, 1);
    if (rule_.plan.is_stepped && depth + 1 == rule_.loops.size())
      return low > high || stepped(depth, low, high);
    return span(depth, low, high);
  }

  bool run(const Program::Block& block) {
    return rule_.program.run(block, registers_) || trouble();
  }
  Word result(const Program::Block& block, std::size_t i) const {
    return registers_[block.results[i]];
  }

  bool trouble() {
    troubled_ = true;
    return false;
  }

  bool with(std::size_t depth, Word value) {
    registers_[width_ + depth] = value;
    return depth + 1 == rule_.loops.size() ? move() : loop(depth + 1);
  }

  /// Whether to go through so many values of the loop from the last to the first.
  bool backwards(std::size_t depth, Word count) const {
    return count > many_moves && sink_.smallest_first && rule_.loops[depth].falls;
  }

  bool span(std::size_t depth, Word low, Word high) {
    const bool too_long = high - low >= max_range_size;
    const Word count = too_long ? tried_of_long_range : high - low + 1;
    const bool reversed = backwards(depth, count);
    if (too_long || count < fewest_in_block || !rule_.block || depth + 1 < rule_.loops.size()) {
      if (!one_by_one(depth, reversed ? high - count + 1 : low, count, reversed)) return false;
      if (too_long) refuse_long_range();
      return true;
    }
    for (Word done = 0; done < count; done += most_lanes) {
      const Word size = std::min<Word>(most_lanes, count - done);
      if (!as_block(depth, reversed ? high - done - size + 1 : low + done, size, reversed))
        return false;
    }
    return true;
  }

  bool one_by_one(std::size_t depth, Word low, Word count, bool reversed) {
    for (Word i = 0; i < count; ++i) {
      budget_.spend(work_per_step + rule_.program.slow_work());
      if (!with(depth, low + (reversed ? count - 1 - i : i))) return false;
    }
    return true;
  }

  bool as_block(std::size_t depth, Word low, Word count, bool reversed) {
    BlockRegisters lanes;
    registers_[width_ + depth] = low;
    const auto chosen = rule_.block->run(registers_.data(), count, lanes.data());
    if (!chosen) return one_by_one(depth, low, count, reversed);
    return pass_on_block(lanes, count, *chosen, reversed);
  }

  bool pass_on_block(const BlockRegisters& lanes, Word count, std::uint64_t chosen, bool reversed) {
    budget_.spend(4 * work_per_step + count + work_per_step / 2 * std::popcount(chosen));
    std::array<const Word*, std::tuple_size_v<RunRow>> columns;
    const std::size_t size = rule_.targets.results.size();
    for (std::size_t i = 0; i < size; ++i) columns[i] = lanes[rule_.block->result(i)].data();
    const MoveBlock moves = {{columns.data(), size}, rule_.cuts, chosen, reversed};
    if (!unordered_) return sink_.take_block(moves);
    return moves.for_each_move([&](Packed to) { return take_sorted({to}, sink_); });
  }

  /// A loop that is no span. The blocks of a last one start small, as a sink may soon have enough.
  bool other_loop(std::size_t depth) {
    const auto alone = [&](Word value) {
      budget_.spend(work_per_step + rule_.program.slow_work());
      return with(depth, value);
    };
    if (!rule_.block || depth + 1 < rule_.loops.size()) return for_each_value(depth, alone);

    BlockRegisters lanes;
    Word waiting = 0;
    const auto pass_on_waiting = [&] {
      const Word count = std::exchange(waiting, 0);
      const auto chosen = count < fewest_in_block
                              ? std::nullopt
                              : rule_.block->run(registers_.data(), count, lanes.data());
      if (chosen) return pass_on_block(lanes, count, *chosen, false);
      return std::all_of(lanes[0].begin(), lanes[0].begin() + count, alone);
    };
    Word room = 2 * fewest_in_block;
    const auto gather = [&](Word value) {
      lanes[0][waiting++] = value;
      if (waiting < room) return true;
      room = std::min<Word>(2 * room, most_lanes);
      return pass_on_waiting();
    };
    return for_each_value(depth, gather) && pass_on_waiting();
  }

  template <class Each>
  bool for_each_value(std::size_t depth, const Each& each) {
    const Program::Block& block = rule_.loops[depth].operands;
    const Expr& range = rule_.plan.rule.loops[depth];
    if (range.op == Op::list) {
      return std::all_of(rule_.loops[depth].constants.begin(), rule_.loops[depth].constants.end(),
                         each) &&
             std::all_of(block.results.begin(), block.results.end(),
                         [&](std::uint8_t place) { return each(registers_[place]); });
    }
    if (range.op == Op::data) return std::ranges::all_of(range.data->numbers(), each);
    Word n = result(block, 0);
    if (range.op == Op::neighbours)
      return std::ranges::all_of(range.args[0].data->neighbours(n), each);
    if (range.op == Op::divisors) return for_each_divisor(n, budget_, each);
    bool more = true;
    if (range.op == Op::digits) {
      const Word base = result(block, 1);
      if (n < 0 || base < 2) return trouble();
      for (more = each(n % base); more && n >= base; more = each(n % base)) n /= base;
    } else {
      if (n < 2) return trouble();
      sequence_of(range.op, n).for_each(1, result(block, 1), budget_, [&](Word term) {
        return more = each(term);
      });
    }
    return more;
  }

  bool pass_on(const MoveRun& moves) {
    return unordered_ ? take_sorted(moves, sink_) : sink_.take(moves);
  }

  bool move() {
    if (!run(rule_.condition)) return false;
    if (result(rule_.condition, 0) == 0) return true;
    if (!run(rule_.targets)) return false;
    const std::size_t size = rule_.targets.results.size();
    Word signs = 0;
    for (std::size_t i = 0; i < size; ++i) signs |= first_[i] = result(rule_.targets, i);
    if (signs < 0) return true;
    MoveRun one = {{{first_.data(), size}, rule_.cuts}};
    if (!run(rule_.gain)) return false;
    if (!rule_.gain.results.empty()) one.gain = result(rule_.gain, 0);
    return pass_on(one);
  }

  /// The last loop as one run, cut to where no number is negative.
  bool stepped(std::size_t depth, Word low, Word high) {
    registers_[width_ + depth] = low;
    if (!rule_.plan.condition_varies) {
      if (!run(rule_.condition)) return false;
      if (result(rule_.condition, 0) == 0) return true;
    }
    if (!run(rule_.targets) || !run(rule_.steps)) return false;
    const std::size_t size = rule_.targets.results.size();
    Turns<Word> turns{0, high - low};
    for (std::size_t i = 0; i < size; ++i) {
      first_[i] = result(rule_.targets, i);
      step_[i] = result(rule_.steps, i);
      turns.cut_at_zero(first_[i], step_[i]);
      if (turns.empty()) return true;
    }
    const auto [skipped, last] = turns;
    const bool is_sifted = rule_.plan.condition_varies && !rule_.block && rule_.cuts.empty();
    if ((rule_.plan.condition_varies && !is_sifted) || last - skipped >= max_range_size)
      return span(depth, low + skipped, low + last);
    const bool reversed = backwards(depth, last - skipped + 1);
    for (std::size_t i = 0; i < size; ++i) {
      Word rise = 0;
      if (step_[i] > 0 &&
          (__builtin_mul_overflow(step_[i], last, &rise) || rise >= word_limit - first_[i]))
        return trouble();
      first_[i] += (reversed ? last : skipped) * step_[i];
      if (reversed) step_[i] = -step_[i];
    }
    const MoveRun moves = {
        {{first_.data(), size}, rule_.cuts}, {step_.data(), size}, last - skipped + 1};
    if (!is_sifted) return pass_on(moves);
    return sifted(moves, low + (reversed ? last : skipped), reversed ? -1 : 1);
  }

  /// Tests a dear condition only for the moves that the sink has a use for. With each of them the
  /// last loop's variable changes by `direction`.
  bool sifted(const MoveRun& moves, Word first_value, Word direction) {
    RunRow to;
    const Words numbers(to.data(), moves.step.size());
    bool has_moved = false;
    for (Word move = 0; move < moves.count; ++move) {
      if (has_moved) move = sink_.next_of_interest(moves, move);
      if (move == moves.count) break;
      budget_.spend(work_per_step + rule_.program.slow_work());
      registers_[width_ + rule_.loops.size() - 1] = first_value + move * direction;
      if (!run(rule_.condition)) return false;
      if (result(rule_.condition, 0) == 0) continue;
      for (std::size_t i = 0; i < numbers.size(); ++i) to[i] = moves.at(move, i);
      if (!pass_on({{numbers}})) return false;
      has_moved = true;
    }
    return true;
  }

  const CompiledRule& rule_;
  std::size_t width_;
  bool unordered_;
  MoveSink& sink_;
  Budget& budget_;
  bool troubled_ = false;
  Program::Registers registers_;
  RunRow first_;
  RunRow step_;
};

}  // namespace boyi
