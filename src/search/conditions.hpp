// A rule file's `require` lines and endings, on machine words.
#pragma once

#include "model/rules.hpp"
#include "search/program.hpp"
#include "search/word_moves.hpp"

namespace boyi {

/// Room for the numbers of a move that is part of a longer run.
using RunRow = std::array<Word, RuleFile::max_width * RuleFile::max_width>;

/// The `require` lines or the endings.
class Conditions {
 public:
  Conditions(const RuleFile& file, const std::vector<Condition>& conditions)
      : file_(file), conditions_(conditions), program_(file.width()) {
    for (const Condition& one : conditions) blocks_.push_back(program_.compile({one.test}));
  }

  /// The first whose truth is as given, or null.
  const Condition* first(bool truth, Words position, Budget& budget) const {
    const bool is_compiled = program_.usable() && !file_.has_list;
    Program::Registers registers;
    if (is_compiled) program_.start(position, registers);
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      const bool found = is_compiled && program_.run(blocks_[i], registers)
                             ? registers[blocks_[i].results[0]] != 0
                             : holds_anyhow(conditions_[i], position, budget);
      if (found == truth) return &conditions_[i];
    }
    return nullptr;
  }

 private:
  bool holds_anyhow(const Condition& condition, Words position, Budget& budget) const {
    try {
      return WordEvaluator(budget, {position.begin(), position.end()}).value(condition.test) != 0;
    } catch (const ArithmeticFault&) {
      return holds(file_, condition, to_position(position), budget);
    }
  }

  const RuleFile& file_;
  const std::vector<Condition>& conditions_;
  Program program_;
  std::vector<Program::Block> blocks_;
};

/// Passes on the moves whose parts all exist.
class Existing final : public MoveSink {
 public:
  Existing(const Rules& rules, bool convex, MoveSink& sink, Budget& budget)
      : rules_(rules), convex_(convex), sink_(sink), budget_(budget) {
    smallest_first = sink.smallest_first;
  }

  bool take(const MoveRun& run) override {
    if (run.count == 1) return !all_exist(run.first) || sink_.take(run);
    const Packed to{{row_.data(), run.first.numbers.size()}, run.first.cuts};
    const auto exists = [&](Word move) {
      for (std::size_t i = 0; i < to.numbers.size(); ++i) row_[i] = run.at(move, i);
      return all_exist(to);
    };
    const bool last_exists = convex_ && run.count > 2 && exists(run.count - 1);
    for (Word move = 0; move < run.count; ++move) {
      if (!exists(move)) continue;
      if (last_exists) return sink_.take({to, run.step, run.count - move});
      if (!sink_.take({to})) return false;
    }
    return true;
  }

 private:
  bool all_exist(Packed to) const {
    budget_.spend(20);
    for (std::size_t i = 0; i < to.part_count(); ++i) {
      if (to.count(i) > 0 && !rules_.exists(to.part(i), budget_)) return false;
    }
    return true;
  }

  const Rules& rules_;
  bool convex_;
  MoveSink& sink_;
  Budget& budget_;
  RunRow row_;
};

}  // namespace boyi
