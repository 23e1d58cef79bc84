#include "search/machine.hpp"

#include <algorithm>

#include "language/evaluator.hpp"

namespace boyi {
namespace {

using Row = std::array<Word, RuleFile::max_width * RuleFile::max_width>;

}  // namespace

bool take_sorted(const MoveRun& run, std::size_t width, MoveSink& sink) {
  const std::size_t size = run.first.size();
  Row first;
  Row step;
  for (Word done = 0; done < run.count;) {
    Word count = run.count - done;
    for (std::size_t part = 0; part < size; part += width) {
      for (std::size_t i = part; i < part + width; ++i) {
        const std::pair next(run.at(done, i), run.count > 1 ? run.step[i] : 0);
        std::size_t place = i;
        for (; place > part && next < std::pair(first[place - 1], step[place - 1]); --place) {
          first[place] = first[place - 1];
          step[place] = step[place - 1];
        }
        std::tie(first[place], step[place]) = next;
      }
      for (std::size_t i = part + 1; i < part + width && count > 1; ++i) {
        const Word closing = step[i - 1] - step[i];
        if (closing > 0) count = std::min(count, (first[i] - first[i - 1]) / closing + 1);
      }
    }
    if (!sink.take({{first.data(), size}, {step.data(), size}, count})) return false;
    done += count;
  }
  return true;
}

struct Machine::CompiledRule {
  CompiledRule(const Rule& source, std::size_t width)
      : rule(source), program(width + source.loops.size()) {
    for (const Range& range : rule.loops) {
      const bool constant = range.kind == Range::Kind::list &&
                            !range.uses(0, Program::max_registers) &&
                            std::all_of(range.args.begin(), range.args.end(), [](const Expr& item) {
                              return item.is_constant() && abs(item.value) < word_limit;
                            });
      listed.emplace_back();
      for (std::size_t i = 0; constant && i < range.args.size(); ++i)
        listed.back().push_back(range.args[i].value.get_si());
      ranges.push_back(program.compile(constant ? std::vector<Expr>() : range.args));
    }
    std::vector<Expr> numbers;
    for (const std::vector<Expr>& target : rule.targets)
      numbers.insert(numbers.end(), target.begin(), target.end());
    condition = program.compile({rule.condition});
    targets = program.compile(numbers);
    if (rule.loops.empty() || rule.loops.back().kind != Range::Kind::span) return;

    const std::size_t last = width + rule.loops.size() - 1;
    for (Expr& number : numbers) {
      const std::optional<Expr> rate = slope(number, last);
      if (!rate) return;
      number = *rate;
    }
    slopes = program.compile(numbers);
    condition_varies = rule.condition.uses(last, last + 1);
  }

  const Rule& rule;
  Program program;
  std::vector<Program::Block> ranges;
  std::vector<std::vector<Word>> listed;  // The values of loops over constants.
  Program::Block condition;
  Program::Block targets;
  std::optional<Program::Block> slopes;  // If the last loop moves the targets by equal steps.
  bool condition_varies = true;
};

/// Lists the moves of one rule from one position. Its methods return whether to go on.
class Machine::Runner {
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

  bool loop(std::size_t depth) {
    if (depth == rule_.ranges.size()) return move();
    const Program::Block& block = rule_.ranges[depth];
    if (!run(block)) return false;
    const Range& range = rule_.rule.loops[depth];
    if (range.kind != Range::Kind::span) return other_loop(depth);
    const Word low = result(block, 0);
    const Word high = result(block, 1);
    if (rule_.slopes && depth + 1 == rule_.ranges.size())
      return low > high || stepped(depth, low, high);
    return span(depth, low, high);
  }

 private:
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
    return depth + 1 == rule_.ranges.size() ? move() : loop(depth + 1);
  }

  bool span(std::size_t depth, Word low, Word high) {
    if (high - low >= max_range_size) return trouble();
    for (Word value = low; value <= high; ++value) {
      budget_.spend(8);
      if (!with(depth, value)) return false;
    }
    return true;
  }

  bool other_loop(std::size_t depth) {
    const Program::Block& block = rule_.ranges[depth];
    const Range& range = rule_.rule.loops[depth];
    const auto each = [&](Word value) {
      budget_.spend(8);
      return with(depth, value);
    };
    if (range.kind == Range::Kind::list) {
      return std::all_of(rule_.listed[depth].begin(), rule_.listed[depth].end(), each) &&
             std::all_of(block.results.begin(), block.results.end(),
                         [&](std::uint8_t place) { return each(registers_[place]); });
    }
    Word n = result(block, 0);
    bool more = true;
    if (range.kind == Range::Kind::divisors) {
      for (Word d = 1; more && d * d <= n; ++d) {
        budget_.spend(4);
        more = n % d != 0 || (each(d) && each(n / d));
      }
    } else if (range.kind == Range::Kind::digits) {
      if (n < 0) return trouble();
      for (more = each(n % 10); more && n >= 10; more = each(n % 10)) n /= 10;
    } else {
      if (n < 2) return trouble();
      Sequence{range.sequence, n}.for_each(1, result(block, 1), budget_,
                                           [&](Word term) { return more = each(term); });
    }
    return more;
  }

  bool pass_on(const MoveRun& moves) {
    return unordered_ ? take_sorted(moves, width_, sink_) : sink_.take(moves);
  }

  bool move() {
    if (!run(rule_.condition)) return false;
    if (result(rule_.condition, 0) == 0) return true;
    if (!run(rule_.targets)) return false;
    const std::size_t size = rule_.targets.results.size();
    Word signs = 0;
    for (std::size_t i = 0; i < size; ++i) signs |= first_[i] = result(rule_.targets, i);
    return signs < 0 || pass_on({{first_.data(), size}, {}, 1});
  }

  /// The last loop as one run, cut to where no number is negative.
  bool stepped(std::size_t depth, Word low, Word high) {
    registers_[width_ + depth] = low;
    if (!rule_.condition_varies) {
      if (!run(rule_.condition)) return false;
      if (result(rule_.condition, 0) == 0) return true;
    }
    if (!run(rule_.targets) || !run(*rule_.slopes)) return false;
    const std::size_t size = rule_.targets.results.size();
    Word skipped = 0;
    Word last = high - low;
    for (std::size_t i = 0; i < size; ++i) {
      const Word start = first_[i] = result(rule_.targets, i);
      const Word step = step_[i] = result(*rule_.slopes, i);
      Word end = 0;
      if (start < 0 && step <= 0) return true;
      if (start < 0) skipped = std::max(skipped, (step - 1 - start) / step);
      if (step < 0 && (__builtin_mul_overflow(step, last, &end) || end < -start))
        last = start / -step;
    }
    if (skipped > last) return true;
    if (rule_.condition_varies) return span(depth, low + skipped, low + last);
    for (std::size_t i = 0; i < size; ++i) {
      Word rise = 0;
      if (step_[i] > 0 &&
          (__builtin_mul_overflow(step_[i], last, &rise) || rise >= word_limit - first_[i]))
        return trouble();
      first_[i] += skipped * step_[i];
    }
    return last - skipped < max_range_size
               ? pass_on({{first_.data(), size}, {step_.data(), size}, last - skipped + 1})
               : trouble();
  }

  const CompiledRule& rule_;
  std::size_t width_;
  bool unordered_;
  MoveSink& sink_;
  Budget& budget_;
  bool troubled_ = false;
  Program::Registers registers_;
  Row first_;
  Row step_;
};

Machine::Machine(const RuleFile& file) : file_(file), endings_(file.width()) {
  rules_.reserve(file.rules.size());
  for (const Rule& rule : file.rules) rules_.emplace_back(rule, file.width());
  for (const Ending& ending : file.endings)
    ending_blocks_.push_back(endings_.compile({ending.condition}));
}

Machine::~Machine() = default;

std::optional<bool> Machine::ending(Words position, Budget& budget) const {
  Program::Registers registers;
  endings_.start(position, registers);
  for (std::size_t i = 0; i < ending_blocks_.size(); ++i) {
    if (!endings_.usable() || !endings_.run(ending_blocks_[i], registers))
      return ending_of(file_, to_position(position), budget);
    if (registers[ending_blocks_[i].results[0]] != 0) return file_.endings[i].won;
  }
  return std::nullopt;
}

void Machine::moves(Words position, MoveSink& sink, Budget& budget) const {
  if (!ending_blocks_.empty() && ending(position, budget)) return;
  for (const CompiledRule& compiled : rules_) {
    if (compiled.program.usable()) {
      Runner runner(file_, compiled, position, sink, budget);
      if (runner.loop(0)) continue;
      if (!runner.troubled()) return;
    }
    const Position exact = to_position(position);
    const auto pass_on = [&](const Option& option) {
      std::vector<Word> row;
      for (const Position& part : option)
        std::transform(part.begin(), part.end(), std::back_inserter(row), to_word);
      return file_.unordered ? take_sorted({row, {}, 1}, position.size(), sink) : sink.one(row);
    };
    if (!at_rule(file_, compiled.rule.line, exact,
                 [&] { return Evaluator(budget, exact).for_each_move(compiled.rule, pass_on); }))
      return;
  }
}

}  // namespace boyi
