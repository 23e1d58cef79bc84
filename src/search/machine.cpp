// Most moves come from a last loop whose targets change by equal steps. Such a loop is not gone
// through at all: it is cut to where no number is negative, and handed on as one run.
#include "search/machine.hpp"

#include <algorithm>

#include "model/exact_moves.hpp"
#include "search/conditions.hpp"
#include "search/program.hpp"
#include "search/word_moves.hpp"

namespace boyi {
namespace {

/// A loop with fewer values keeps the order in which it was written.
constexpr Word many_moves = 32;
/// For one value of a loop.
constexpr Work work_per_step = 8;

/// A rule's plan, with its expressions as register code.
struct CompiledRule {
  CompiledRule(const RuleFile& file, const Rule& written)
      : plan(written, file.width()), program(plan.slot_of(written.loops.size())) {
    const auto suits = [](const Expr& range) {
      return range.is_named_range() || range.op == Op::list;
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
      if (!constant) loop.operands = program.compile(range.args);
      loops.push_back(std::move(loop));
    }
    condition = program.compile({rule.condition});
    targets = program.compile(plan.items());
    if (plan.is_stepped && program.usable()) steps = program.compile(plan.steps());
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
    for (Word i = 0; i < count; ++i) {
      budget_.spend(work_per_step + rule_.program.slow_work());
      if (!with(depth, reversed ? high - i : low + i)) return false;
    }
    if (too_long) refuse_long_range();
    return true;
  }

  bool other_loop(std::size_t depth) {
    const Program::Block& block = rule_.loops[depth].operands;
    const Expr& range = rule_.plan.rule.loops[depth];
    const auto each = [&](Word value) {
      budget_.spend(work_per_step + rule_.program.slow_work());
      return with(depth, value);
    };
    if (range.op == Op::list) {
      return std::all_of(rule_.loops[depth].constants.begin(), rule_.loops[depth].constants.end(),
                         each) &&
             std::all_of(block.results.begin(), block.results.end(),
                         [&](std::uint8_t place) { return each(registers_[place]); });
    }
    Word n = result(block, 0);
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
    return signs < 0 || pass_on({{{first_.data(), size}, rule_.cuts}});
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
    if (rule_.plan.condition_varies || last - skipped >= max_range_size)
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
    return pass_on({{{first_.data(), size}, rule_.cuts}, {step_.data(), size}, last - skipped + 1});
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

class Machine final : public Rules {
 public:
  explicit Machine(std::shared_ptr<const RuleFile> file)
      : file_(std::move(file)),
        requirements_(*file_, file_->requirements),
        endings_(*file_, file_->endings) {
    for (const Condition& one : file_->requirements) convex_ = convex_ && is_convex(one.test);
    rules_.reserve(file_->rules.size());
    for (const Rule& rule : file_->rules) rules_.emplace_back(*file_, rule);
  }

  std::optional<Phrase> complete(Position& position, Budget& budget) const override {
    return complete_position(*file_, position, budget);
  }

  bool exists(Words position, Budget& budget) const override {
    return file_->requirements.empty() || requirements_.first(false, position, budget) == nullptr;
  }

  std::optional<bool> ending(Words position, Budget& budget) const override {
    const Condition* found = endings_.first(true, position, budget);
    return found != nullptr ? std::optional(found->won) : std::nullopt;
  }

  bool is_drawn(Words position, Budget& budget) const override {
    const Condition* found = endings_.first(true, position, budget);
    return found != nullptr && found->drawn;
  }

  void moves(Words position, MoveSink& sink, Budget& budget) const override {
    assert(position.size() == file_->width() || file_->has_list);
    if (!file_->endings.empty() && ending(position, budget)) return;
    if (file_->requirements.empty()) return run_rules(position, sink, budget);
    Existing existing(*this, convex_, sink, budget);
    run_rules(position, existing, budget);
  }

  void some_moves(const Position& position, const Option* aim, Budget& budget,
                  const OptionVisitor& visit) const override {
    if (ending_of(*file_, position, budget)) return;
    for (const CompiledRule& compiled : rules_) {
      if (!for_each_option(*file_, compiled.plan, position, budget, visit, aim)) return;
    }
  }

 private:
  void run_rules(Words position, MoveSink& sink, Budget& budget) const {
    for (const CompiledRule& compiled : rules_) {
      const std::optional<bool> more = run_on_words(compiled, position, sink, budget);
      if (more ? !*more : !run_exactly(compiled.plan, position, sink, budget)) return;
    }
  }

  /// Whether the sink wants more. Nothing if there was trouble.
  std::optional<bool> run_on_words(const CompiledRule& compiled, Words position, MoveSink& sink,
                                   Budget& budget) const {
    if (compiled.is_compiled) {
      Runner runner(*file_, compiled, position, sink, budget);
      const bool more = runner.start();
      return runner.troubled() ? std::nullopt : std::optional(more);
    }
    try {
      return word_moves(*file_, compiled.plan, position, sink, budget);
    } catch (const ArithmeticFault&) {
      return std::nullopt;
    }
  }

  bool run_exactly(const RulePlan& plan, Words position, MoveSink& sink, Budget& budget) const {
    return for_each_option(*file_, plan, to_position(position), budget, [&](const Option& option) {
      std::vector<Word> row;
      std::vector<std::size_t> cuts;
      for (const Position& part : option) {
        if (&part != option.data()) cuts.push_back(row.size());
        std::transform(part.begin(), part.end(), std::back_inserter(row), to_word);
      }
      return sink.take({option.empty() ? Packed::nothing() : Packed{row, cuts}});
    });
  }

  std::shared_ptr<const RuleFile> file_;
  Conditions requirements_;
  Conditions endings_;
  bool convex_ = true;  // The positions that exist are.
  std::vector<CompiledRule> rules_;
};

}  // namespace

bool take_sorted(const MoveRun& run, MoveSink& sink) {
  const std::size_t size = run.first.numbers.size();
  assert(size <= RunRow().size());
  RunRow first;
  RunRow step;
  for (Word done = 0; done < run.count;) {
    Word count = run.count - done;
    for (std::size_t index = 0; index < run.first.part_count(); ++index) {
      const std::size_t part = run.first.start(index);
      const std::size_t end = run.first.end(index);
      for (std::size_t i = part; i < end; ++i) {
        const std::pair next(run.at(done, i), run.count > 1 ? run.step[i] : 0);
        std::size_t place = i;
        for (; place > part && next < std::pair(first[place - 1], step[place - 1]); --place) {
          first[place] = first[place - 1];
          step[place] = step[place - 1];
        }
        std::tie(first[place], step[place]) = next;
      }
      for (std::size_t i = part + 1; i < end && count > 1; ++i) {
        const Word closing = step[i - 1] - step[i];
        if (closing > 0) count = std::min(count, (first[i] - first[i - 1]) / closing + 1);
      }
    }
    if (!sink.take({{{first.data(), size}, run.first.cuts}, {step.data(), size}, count}))
      return false;
    done += count;
  }
  return true;
}

std::shared_ptr<const Rules> compile_rules(std::shared_ptr<const RuleFile> file) {
  return std::make_shared<Machine>(std::move(file));
}

}  // namespace boyi
