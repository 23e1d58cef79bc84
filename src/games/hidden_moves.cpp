// An endless range is cut off at the position's largest number. Rules under which that would lose a
// move are refused, as their author surely meant something else.
#include <algorithm>
#include <array>
#include <utility>

#include "base/words.hpp"
#include "games/written.hpp"
#include "language/printer.hpp"
#include "model/exact_moves.hpp"

namespace boyi {
namespace {

/// The rule with one endless loop replaced by its first value beyond `top`.
Rule just_beyond(Rule rule, std::size_t loop, int top, Budget& budget) {
  Expr& range = rule.loops[loop];
  Expr next = Expr::make(Op::max, range.args[0], Expr::constant(top + 1));
  if (range.op == Op::powers) {
    const Expr within = Expr::make(Op::powers, range.args[0], Expr::constant(top));
    next = top == 0
               ? Expr::constant(1)
               : Expr::make(Op::multiply, Expr::make(Op::greatest_of, {within}), range.args[0]);
  } else if (range.op != Op::span) {
    sequence_of(range.op).for_each(top + 1, word_limit, budget, [&](Word term) {
      next = Expr::constant(to_number(term));
      return false;
    });
  }
  range = Expr::make(Op::list, {next});
  return rule;
}

std::optional<Option> first_move(const RuleFile& file, const Rule& rule, Position position,
                                 Budget& budget) {
  std::optional<Option> found;
  try {
    if (complete_position(file, position, budget) || ending_of(file, position, budget))
      return found;
    for_each_option(file, rule, position, budget, [&](const Option& to) {
      found = to;
      return false;
    });
  } catch (const InputError&) {
    // A game may never come to this position.
  }
  return found;
}

/// A last loop over `[E for x in ENDLESS if C]` as two loops, so that the endless one is checked
/// too.
Rule with_open_comprehension(Rule rule, std::size_t width) {
  if (rule.loops.empty() || rule.loops.back().op != Op::comprehension ||
      !rule.loops.back().args[0].endless)
    return rule;
  const std::size_t slot = width + rule.loops.size() - 1;
  Expr rest = rule.loops.back();
  rule.loops.back() = std::exchange(rest.args[0], Expr::make(Op::list, {Expr::variable(slot)}));
  std::vector<Expr> slots = variable_row(slot);
  slots.push_back(Expr::variable(slot + 1));
  rule.transform([&](const Expr& expr) { return expr.with_variables(slots); });
  rule.loops.push_back(std::move(rest));
  return rule;
}

void check_loop(const RuleFile& file, const Rule& rule, std::size_t loop, std::size_t width,
                Budget& budget) {
  constexpr std::array tops = {60, 12, 5, 3,
                               2};  // By the count of numbers: a few hundred positions.
  constexpr int most_tried = 512;
  const int most = width <= tops.size() ? tops[width - 1] : 1;
  std::vector<Rule> beyond;
  for (int top = 0; top <= most; ++top) beyond.push_back(just_beyond(rule, loop, top, budget));
  std::vector<Word> numbers(width);
  int tried = 0;
  do {
    if (file.unordered && !std::ranges::is_sorted(numbers)) continue;
    const Position position = to_position(numbers);
    const auto hidden = first_move(file, beyond[std::ranges::max(numbers)], position, budget);
    if (!hidden) continue;
    const Expr& range = rule.loops[loop];
    throw InputError(file.source->at_line(
        rule.line,
        tr("an endless range stops at the position's largest number, which hides "
           "the move from {} to {}; give it a bound, as in '{}{} + 1'",
           to_string(position), to_string(*hidden), range.op == Op::span ? "1.." : "primes upto ",
           file.has_list ? "sum(" + file.names.back() + ")" : to_text(range.args[1], file.names))));
  } while (++tried < most_tried && next_in_box(numbers, most));
}

}  // namespace

void refuse_hidden_moves(const RuleFile& file, Budget& budget) {
  // The check is a courtesy: the cut-off is the rules' meaning either way.
  constexpr Work longest_check = 200 * millisecond;
  const std::size_t longer = file.has_list ? 2 : 0;
  budget.within(longest_check, [&] {
    for (const Rule& written : file.rules) {
      const Rule rule = with_open_comprehension(written, file.width());
      for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
        for (std::size_t more = 0; rule.loops[loop].endless && more <= longer; ++more)
          check_loop(file, rule, loop, file.width() + more, budget);
      }
    }
  });
}

}  // namespace boyi
