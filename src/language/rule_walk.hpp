// The moves of one rule from one position, by its plan, in exact numbers or in words.
//
// A number that changes by equal steps with the last loop is evaluated at the loop's first two
// values only. That tells at which values it is not negative, and gives the others by a product.
#pragma once

#include <set>

#include "language/evaluator.hpp"
#include "language/rule_plan.hpp"

namespace boyi {

/// The methods return whether to go on, and throw ArithmeticFault.
template <class Numbers>
class RuleWalk {
 public:
  using Int = typename Numbers::Int;
  using List = std::vector<Int>;

  /// Where a move leads, as the rule has it: not sorted, and not known to meet a `require`.
  struct Parts {
    List numbers;                   ///< One part after another. None is negative.
    std::vector<std::size_t> ends;  ///< Of each part.
    List copies;                    ///< How often each is there, which is once at least.
  };
  using Visit = FunctionRef<bool(const Parts&)>;

  /// The plan and the visitor must outlive the walk.
  RuleWalk(const RuleFile& file, const RulePlan& plan, List position, Budget& budget, Visit visit)
      : plan_(plan), rule_(plan.rule), evaluator_(budget, std::move(position)), visit_(visit) {
    assert(plan.width == file.width());
    if (file.has_list) evaluator_.list_at(plan.width - 1);
    evaluator_.values().resize(plan.slot_of(rule_.loops.size()));
  }

  /// Visits the moves, whether or not the game is over.
  bool run() { return evaluator_.value(plan_.guard) == 0 || loop(0); }

  /// During a visit: the values of the rule's loops.
  std::span<const Int> loop_values() {
    return std::span(evaluator_.values()).subspan(plan_.slot_of(0));
  }

  /// During a visit: what the move scores.
  Int gain() { return rule_.score ? evaluator_.value(*rule_.score) : Int(0); }

  /// Where moves are many, those that leave little come first.
  bool smallest_first = false;
  /// If there are any, a long span is tried only where it gives one of these numbers, so that a
  /// move can be found in a huge range.
  List aims;
  std::size_t aimed_items = 0;  ///< They are about so many of a target's first items.

 private:
  /// Up to here it costs little to try every value of a span.
  static constexpr Word short_span = 64;
  /// A loop with fewer values keeps the order in which it was written.
  static constexpr Word many_moves = 4;
  /// A player may name only some of the heaps that a move changes, so several are aimed with.
  static constexpr int most_aimed_numbers = 4;

  bool loop(std::size_t depth) {
    if (depth == rule_.loops.size()) return !is_allowed() || move();
    const Expr& range = rule_.loops[depth];
    if (range.op != Op::span)
      return evaluator_.for_each_in_loop(range, plan_.slot_of(depth),
                                         [&] { return loop(depth + 1); });

    const bool is_last = plan_.ends_in_span && depth + 1 == rule_.loops.size();
    const Int low = evaluator_.value(range.args[0]);
    const Int high = is_last ? last_end() : evaluator_.value(range.args[1]);
    if (low > high) return true;
    const auto with = [&](const Int& n) {
      variable(depth) = n;
      return loop(depth + 1);
    };
    const bool is_long = Numbers::clamped(high - low) > short_span && rule_.has_fixed_parts();
    if (is_long && !aims.empty()) {
      const std::set<Int> aimed = aimed_values(depth);
      if (!aimed.empty()) return std::all_of(aimed.lower_bound(low), aimed.upper_bound(high), with);
    }
    if (is_last && (is_long || plan_.is_stepped)) return last_loop(depth, low, high);
    return evaluator_.for_each_in_span(low, high, with);
  }

  const Int& last_end() {
    if (!last_end_ || plan_.end_varies) last_end_ = evaluator_.value(rule_.loops.back().args[1]);
    return *last_end_;
  }

  /// Tries only the values at which no number is sure to be negative.
  bool last_loop(std::size_t depth, const Int& low, const Int& high) {
    if (!plan_.condition_varies && !is_allowed()) return true;
    const auto append_affine = [&](List& numbers) {
      if (plan_.is_stepped) return evaluate(numbers);
      for (const std::vector<Expr>& target : rule_.targets) {
        for (const Expr& item : target) {
          if (is_affine(item, plan_.slot_of(depth))) evaluator_.append(item, numbers);
        }
      }
    };
    const bool has_all_steps = find_steps(depth, low, append_affine) && plan_.is_stepped;

    Turns<Int> turns{0, high - low};
    int drift = 0;
    for (std::size_t i = 0; i < start_.size(); ++i) {
      turns.cut_at_zero(start_[i], step_[i]);
      if (step_[i] != 0) drift += step_[i] < 0 ? -1 : 1;
    }
    if (turns.empty()) return true;
    const bool backwards =
        smallest_first && drift < 0 && Numbers::clamped(turns.last - turns.first) > many_moves;
    return evaluator_.for_each_in_span(turns.first, turns.last, [&](const Int& count) {
      const Int turn = backwards ? Int(turns.first + (turns.last - count)) : count;
      variable(depth) = low + turn;
      if (plan_.condition_varies && !is_allowed()) return true;
      return has_all_steps ? move_by_steps(turn) : move();
    });
  }

  /// Fills `start_` with what `append` gives where the loop's variable is `from`, and `step_` with
  /// how that grows. At a fault, which the rule's condition may keep from happening, they are
  /// empty.
  template <class Append>
  bool find_steps(std::size_t depth, const Int& from, const Append& append) {
    start_.clear();
    step_.clear();
    try {
      variable(depth) = Numbers::operate(Op::add, from, 1);
      append(step_);
      variable(depth) = from;
      append(start_);
    } catch (const ArithmeticFault&) {
      start_.clear();
      return false;
    }
    assert(start_.size() == step_.size());
    for (std::size_t i = 0; i < start_.size(); ++i) step_[i] -= start_[i];
    return true;
  }

  /// The values of a loop at which an item that depends on no later loop meets an aim. Empty if
  /// there is no such item to go by.
  std::set<Int> aimed_values(std::size_t depth) {
    const std::size_t slot = plan_.slot_of(depth);
    std::set<Int> found;
    for (const std::vector<Expr>& target : rule_.targets) {
      for (std::size_t i = 0; i < std::min(target.size(), aimed_items) && found.empty(); ++i) {
        if (target[i].uses(slot + 1) || !is_affine(target[i], slot)) continue;
        find_steps(depth, 0, [&](List& numbers) { evaluator_.append(target[i], numbers); });
        int tried = 0;
        for (std::size_t j = 0; j < start_.size(); ++j) {
          if (step_[j] == 0 || ++tried > most_aimed_numbers) continue;
          for (const Int& aim : aims) found.emplace((aim - start_[j]) / step_[j]);
        }
      }
    }
    return found;
  }

  Int& variable(std::size_t depth) { return evaluator_.values()[plan_.slot_of(depth)]; }
  bool is_allowed() { return evaluator_.value(rule_.condition) != 0; }

  bool move() {
    evaluate(parts_.numbers);
    return std::ranges::any_of(parts_.numbers, [](const Int& n) { return n < 0; }) ||
           visit_(parts_);
  }

  bool move_by_steps(const Int& turn) {
    parts_.numbers = start_;
    for (std::size_t i = 0; i < start_.size(); ++i) {
      if (step_[i] == 0) continue;
      parts_.numbers[i] =
          Numbers::operate(Op::add, start_[i], Numbers::operate(Op::multiply, turn, step_[i]));
    }
    return visit_(parts_);
  }

  /// Fills `numbers`, and the ends and the copies of `parts_`.
  void evaluate(List& numbers) {
    numbers.clear();
    parts_.ends.clear();
    parts_.copies.clear();
    if (rule_.spreads) return spread(rule_.targets[0][0], 1, numbers);
    for (std::size_t i = 0; i < rule_.targets.size(); ++i) {
      const Int count = rule_.copies.empty() ? Int(1) : evaluator_.value(rule_.copies[i]);
      if (count > 0) end_part(rule_.targets[i], count, numbers);
    }
  }

  void end_part(std::span<const Expr> items, const Int& count, List& numbers) {
    for (const Expr& item : items) evaluator_.append(item, numbers);
    parts_.ends.push_back(numbers.size());
    parts_.copies.push_back(count);
  }

  /// Adds a part for each number of the list, so many times over. `[E] * K` takes one step.
  void spread(const Expr& list, const Int& times, List& numbers) {
    if (list.op == Op::joined) {
      for (const Expr& side : list.args) spread(side, times, numbers);
    } else if (list.op == Op::choice) {
      spread(list.args[evaluator_.value(list.args[0]) != 0 ? 1 : 2], times, numbers);
    } else if (list.op == Op::repeated) {
      const Int count = Numbers::operate(Op::multiply, times, evaluator_.value(list.args[1]));
      if (count > 0) spread(list.args[0], count, numbers);
    } else {
      List heaps;
      evaluator_.append(list, heaps);
      for (Int& heap : heaps) {
        numbers.push_back(std::move(heap));
        end_part(std::span(rule_.targets[0]).subspan(1), times, numbers);
      }
    }
  }

  const RulePlan& plan_;
  const Rule& rule_;
  BasicEvaluator<Numbers> evaluator_;
  Visit visit_;
  std::optional<Int> last_end_;
  List start_;
  List step_;
  Parts parts_;
};

}  // namespace boyi
