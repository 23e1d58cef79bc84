// Each rule runs by the quickest way that it can: as register code, on words with lists, or
// exactly.
#include "search/machine.hpp"

#include <algorithm>

#include "model/exact_moves.hpp"
#include "search/conditions.hpp"
#include "search/list_machine.hpp"
#include "search/runner.hpp"
#include "search/word_moves.hpp"

namespace boyi {
namespace {

/// Passes the moves of one rule on with their scores.
class Scoring final : public MoveSink {
 public:
  explicit Scoring(ScoreVisitor visit) : visit_(visit) {}

  bool take(const MoveRun& run) override {
    if (run.count == 1) return visit_(run.first.numbers, run.gain, again);
    RunRow to;
    for (Word move = 0; move < run.count; ++move) {
      for (std::size_t i = 0; i < run.step.size(); ++i) to[i] = run.at(move, i);
      if (!visit_({to.data(), run.step.size()}, run.gain, again)) return false;
    }
    return true;
  }

  bool again = false;

 private:
  ScoreVisitor visit_;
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

  void scored_moves(Words position, ScoreVisitor visit, Budget& budget) const override {
    Scoring scoring(visit);
    Existing existing(*this, convex_, scoring, budget);
    MoveSink& sink = file_->requirements.empty() ? static_cast<MoveSink&>(scoring) : existing;
    for (const CompiledRule& compiled : rules_) {
      scoring.again = compiled.plan.rule.again;
      if (!run_rule(compiled, position, sink, budget)) return;
    }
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
      if (!run_rule(compiled, position, sink, budget)) return;
    }
  }

  bool run_rule(const CompiledRule& compiled, Words position, MoveSink& sink,
                Budget& budget) const {
    const std::optional<bool> more = run_on_words(compiled, position, sink, budget);
    return more ? *more : run_exactly(compiled.plan, position, sink, budget);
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
    return for_each_choice(
        *file_, plan, to_position(position), budget,
        [&](const Option& option, const Choice& choice) {
          const Number gain = choice.gain();
          if (!is_small(gain)) refuse_large_score();
          std::vector<Word> row;
          std::vector<std::size_t> cuts;
          for (const Position& part : option) {
            if (&part != option.data()) cuts.push_back(row.size());
            std::transform(part.begin(), part.end(), std::back_inserter(row), to_word);
          }
          return sink.take({.first = option.empty() ? Packed::nothing() : Packed{row, cuts},
                            .gain = to_word(gain)});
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
    if (!sink.take({{{first.data(), size}, run.first.cuts}, {step.data(), size}, count, run.gain}))
      return false;
    done += count;
  }
  return true;
}

std::shared_ptr<const Rules> compile_rules(std::shared_ptr<const RuleFile> file) {
  auto general = std::make_shared<Machine>(file);
  if (!file->has_list || file->splits() || file->has_scores) return general;
  return compile_by_length(std::move(file), std::move(general));
}

}  // namespace boyi
