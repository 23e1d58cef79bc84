// An endless range is cut off at the position's largest number. Rules under which that would lose a
// move are refused, as their author surely meant something else.
#include <algorithm>
#include <array>

#include "language/evaluator.hpp"

namespace boyi {
namespace {

/// The rule with one endless loop replaced by its first value beyond `top`.
Rule just_beyond(Rule rule, std::size_t loop, Word top, Budget& budget) {
  Range& range = rule.loops[loop];
  Expr next = Expr::make(Op::max, {range.args[0], Expr::constant(top + 1)});
  if (range.kind == Range::Kind::sequence && range.sequence == Sequence::Kind::powers) {
    Range within = range;
    within.args[1] = Expr::constant(top);
    const Expr last = top == 0 ? Expr::constant(0) : Expr{.op = Op::greatest_of, .range = {within}};
    next = top == 0 ? Expr::constant(1) : Expr::make(Op::multiply, {last, range.args[0]});
  } else if (range.kind == Range::Kind::sequence) {
    Sequence{range.sequence}.for_each(top + 1, word_limit, budget, [&](Word term) {
      next = Expr::constant(term);
      return false;
    });
  }
  range = {.args = {next}};
  return rule;
}

void check_loop(const RuleFile& file, const Rule& rule, std::size_t loop, Budget& budget) {
  const std::array<Word, 5> tops = {60, 12, 5, 3, 2};
  const Word most = file.width() <= tops.size() ? tops[file.width() - 1] : 1;
  std::vector<Rule> beyond;
  for (Word top = 0; top <= most; ++top) beyond.push_back(just_beyond(rule, loop, top, budget));
  std::vector<Word> numbers(file.width());
  int tried = 0;
  do {
    if (file.unordered && !std::is_sorted(numbers.begin(), numbers.end())) continue;
    const Position position = to_position(numbers);
    Option hidden;
    try {
      if (ending_of(file, position, budget)) continue;
      Evaluator(budget, position)
          .for_each_move(beyond[*std::max_element(numbers.begin(), numbers.end())],
                         [&](const Option& to) {
                           hidden = to;
                           return false;
                         });
    } catch (const InputError&) {
      continue;  // A game may never come to this position.
    }
    if (hidden.empty()) continue;
    throw InputError(file.at_line(
        rule.line,
        fmt::format(
            "an endless range stops at the position's largest number, which hides the move from {} "
            "to {}; "
            "give it a bound, as in {}",
            to_string(position), to_string(hidden),
            rule.loops[loop].kind == Range::Kind::span ? "'1..n + 1'" : "'primes upto n + 1'")));
  } while (++tried < 512 && next_in_box(numbers, most));
}

}  // namespace

void refuse_hidden_moves(const RuleFile& file) {
  Budget budget({.max_seconds = 0.5});
  for (const Rule& rule : file.rules) {
    for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
      try {
        if (rule.loops[loop].endless) check_loop(file, rule, loop, budget);
      } catch (const LimitError&) {
        return;  // The check is a courtesy: the cut-off is the rules' meaning either way.
      }
    }
  }
}

}  // namespace boyi
