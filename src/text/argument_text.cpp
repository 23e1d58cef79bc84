// The argument of a textbook has three steps: no move joins two losing positions, the strategy
// reaches one from any other, and play ends. All three are proved already. What is added here are
// the particulars by which a reader can check them, and those depend on the shape of the formula.
#include <fmt/ranges.h>

#include <set>

#include "language/bounds.hpp"
#include "language/evaluator.hpp"
#include "language/printer.hpp"
#include "text/strategy_text.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// Beyond these, the particulars would bury the argument.
constexpr int most_remainders = 16;
constexpr std::size_t most_rules_shown = 4;
constexpr std::size_t longest_particular = 72;

/// What a reader needs for each of the first two steps. Either may be empty.
struct Particulars {
  std::string leaving;
  std::string entering;
};

Number value_on(const Expr& expr, const Number& heap) {
  const Expr value = expr.with_variables({Expr::constant(heap)});
  assert(value.is_constant());
  return value.value;
}

/// The one remainder through which the expression sees the numbers, if there is such a one.
bool sees_only(const Expr& expr, std::optional<Expr>& remainder) {
  if (expr.op == Op::remainder && expr.args[0].op == Op::variable) {
    if (!remainder) remainder = expr;
    return expr == remainder;
  }
  return expr.op != Op::variable &&
         std::ranges::all_of(expr.args, [&](const Expr& arg) { return sees_only(arg, remainder); });
}

bool is_bare(const RuleFile& rules) { return rules.endings.empty() && !rules.splits(); }

/// Whether the one rule takes 1 to M − 1, and the formula is `n % M == c`.
bool takes_less_than(const Expr& remainder, const Strategy& strategy) {
  const std::vector<Rule>& rules = strategy.rules.rules;
  const Expr& formula = *strategy.formula;
  if (formula.op != Op::equal || formula.args[0] != remainder || !formula.args[1].is_constant())
    return false;
  if (rules.size() != 1 || rules[0].loops.size() != 1 || rules[0].loops[0].op != Op::span)
    return false;
  const std::vector<Expr>& ends = rules[0].loops[0].args;
  const std::size_t slot = remainder.args[0].slot;
  return amount_taken(slot, rules[0].targets[0][slot]) == Expr::variable(strategy.rules.width()) &&
         is_fixed(strategy.rules, remainder.args[1]) && ends[0].is_constant(1) &&
         Sum::of(remainder.args[1]).add(ends[1], -1).expr().is_constant(1);
}

/// The amounts, if they are a few constants that every heap allows.
std::optional<std::set<Number>> constant_amounts(const RuleFile& rules) {
  std::set<Number> amounts;
  for (const Rule& rule : rules.rules) {
    if (!rule.condition.is_constant(1) || rule.loops.size() > 1) return std::nullopt;
    const Expr amount = amount_taken(0, rule.targets[0][0]);
    if (amount.is_constant()) {
      amounts.insert(amount.value);
      continue;
    }
    if (amount != Expr::variable(1) || !rule.loops[0].has_constant_args()) return std::nullopt;
    const Expr& range = rule.loops[0];
    if (range.op == Op::list) {
      for (const Expr& item : range.args) amounts.insert(item.value);
    } else if (range.op == Op::span &&
               range.args[1].value - range.args[0].value < most_remainders) {
      for (Number n = range.args[0].value; n <= range.args[1].value; ++n) amounts.insert(n);
    } else {
      return std::nullopt;
    }
  }
  return amounts;
}

/// "3, 4 or 6"
std::string one_among(const std::set<Number>& numbers) {
  const auto last = std::prev(numbers.end());
  if (last == numbers.begin()) return last->get_str();
  return fmt::format("{}{}{}", fmt::join(numbers.begin(), last, tr(", ")), tr(" or "), *last);
}

/// What each move does to the remainder, and what the strategy does.
std::optional<Particulars> by_remainders(const Expr& remainder, const Strategy& strategy) {
  const Expr& modulus = remainder.args[1];
  if (strategy.rules.width() != 1 || !modulus.is_constant() || modulus.value < 2 ||
      modulus.value > most_remainders)
    return std::nullopt;
  const std::optional<std::set<Number>> amounts = constant_amounts(strategy.rules);
  std::optional<Expr> seen = remainder;
  const auto goes_by_it = [&](const Play& play) { return sees_only(play.when, seen); };
  if (!amounts || amounts->empty() || !std::ranges::all_of(strategy.plays, goes_by_it))
    return std::nullopt;

  std::vector<std::string> leaving;
  std::vector<std::string> entering;
  for (Number rest = 0; rest < modulus.value; ++rest) {
    std::set<Number> reached;
    for (const Number& amount : *amounts) reached.insert(modulo(rest - amount, modulus.value));
    if (value_on(*strategy.formula, rest) != 0) {
      leaving.push_back(tr("{} into {}", rest, one_among(reached)));
      continue;
    }
    // Some heap this large has every move.
    const Number heap = rest + modulus.value * *amounts->rbegin();
    const auto play = std::ranges::find_if(
        strategy.plays, [&](const Play& one) { return value_on(one.when, heap) != 0; });
    assert(play != strategy.plays.end());
    entering.push_back(
        tr("{} into {}", rest, modulo(value_on(play->parts[0][0], heap), modulus.value)));
  }
  return Particulars{tr("A move turns the remainder {}.", fmt::join(leaving, tr(", and "))),
                     tr("It turns the remainder {}.", fmt::join(entering, tr("; ")))};
}

/// Whether the formula is `(a xor b xor c) == 0` on all the numbers, and each move changes one.
bool is_nim_sum(const Strategy& strategy) {
  const Expr& formula = *strategy.formula;
  std::multiset<std::size_t> slots;
  const auto gather = [&](const auto& self, const Expr& expr) -> bool {
    if (expr.op == Op::bit_xor) return self(self, expr.args[0]) && self(self, expr.args[1]);
    slots.insert(expr.slot);
    return expr.op == Op::variable;
  };
  if (formula.op != Op::equal || formula.args[0].op != Op::bit_xor ||
      !formula.args[1].is_constant(0) || !gather(gather, formula.args[0]))
    return false;
  const auto changes_one = [](const Rule& rule) {
    std::size_t changed = 0;
    for (std::size_t i = 0; i < rule.targets[0].size(); ++i)
      changed += amount_taken(i, rule.targets[0][i]).is_constant(0) ? 0 : 1;
    return changed == 1;
  };
  return std::ranges::equal(slots, variables(strategy.rules.width())) &&
         std::ranges::all_of(strategy.rules.rules, changes_one);
}

/// For any formula: what it would have to say after each rule's move.
std::string by_substitution(const Strategy& strategy) {
  const RuleFile& rules = strategy.rules;
  if (rules.unordered || rules.rules.size() > most_rules_shown) return "";
  std::string lines;
  for (const Rule& rule : rules.rules) {
    if (rule.loop_names.size() != rule.loops.size()) return "";
    std::vector<std::string> names = rules.names;
    names.insert(names.end(), rule.loop_names.begin(), rule.loop_names.end());
    std::vector<Expr> target = rule.targets[0];
    for (Expr& number : target) number = Sum::of(number).expr();
    std::string line = to_text(strategy.formula->with_variables(target), names);
    for (std::size_t i = 0; i < rule.loops.size(); ++i) {
      const Expr& range = rule.loops[i];
      const bool is_open = range.endless && range.op == Op::span;
      line += fmt::format(" for {} in {}", rule.loop_names[i],
                          is_open ? to_text(range.args[0], names) + ".." : to_text(range, names));
    }
    if (!rule.condition.is_constant(1)) line += " if " + to_text(rule.condition, names);
    if (line.size() > longest_particular) return "";
    lines += "\n       " + line;
  }
  if (lines.empty()) return "";
  return tr("After a move the formula reads as follows, and none of these can hold as well:{}",
            lines);
}

Particulars particulars_of(const Strategy& strategy) {
  if (!strategy.formula || strategy.grundy || strategy.rules.splits()) return {};
  std::optional<Expr> remainder;
  if (is_bare(strategy.rules) && sees_only(*strategy.formula, remainder) && remainder) {
    const std::vector<std::string>& names = strategy.rules.names;
    if (takes_less_than(*remainder, strategy)) {
      return {tr("A move takes at least 1 and less than {}, so it changes the remainder.",
                 to_text(remainder->args[1], names)),
              tr("It takes less than {}, and leaves the remainder {}.",
                 to_text(remainder->args[1], names), strategy.formula->args[1].value)};
    }
    if (std::optional<Particulars> found = by_remainders(*remainder, strategy)) return *found;
  }
  if (!is_nim_sum(strategy)) return {by_substitution(strategy)};
  return {tr("A move changes just one number, and so changes the XOR."),
          tr("Some number has the highest binary 1 of the XOR. It exceeds the XOR of the others, "
             "and lowering it to that makes the whole XOR 0.")};
}

std::string with_particular(const std::string& step, const std::string& particular) {
  return particular.empty() ? step : tr("{} {}", step, particular);
}

std::string why_play_ends(const Strategy& strategy) {
  std::vector<std::string> measures;
  measures.reserve(strategy.measures.size());
  for (const Expr& measure : strategy.measures)
    measures.push_back(to_text(measure, strategy.rules.names));
  if (measures.empty()) return tr("Every play ends.");
  if (measures.size() > 1) {
    return tr("Play ends, as every move lowers one of {}, and keeps those before it.",
              fmt::join(measures, tr(", ")));
  }
  return strategy.rules.splits()
             ? tr("Play ends, as {} is less in each part than before the move.", measures[0])
             : tr("Play ends, as {} falls with every move.", measures[0]);
}

std::vector<std::string> argument_about_values(const Strategy& strategy) {
  return {strategy.rules.splits()
              ? tr("No move keeps the value, where several parts have the XOR of their values.")
              : tr("No move keeps the value."),
          tr("The move above leads to any smaller value. So the value is the least that no move "
             "leads to."),
          why_play_ends(strategy)};
}

}  // namespace

std::vector<std::string> argument_for(const Strategy& strategy, std::size_t stated_width) {
  const RuleFile& rules = strategy.rules;
  if (strategy.grundy) return argument_about_values(strategy);
  if (rules.splits()) {
    return {tr("Several parts lose when the XOR of their Grundy values is 0. No move from a losing "
               "position leaves such parts."),
            tr("From any other position, the move above does."), why_play_ends(strategy)};
  }

  std::vector<std::string> steps;
  if (stated_width < rules.width()) {
    steps.push_back(strategy.formula
                        ? tr("During a game, the player to move loses exactly when {}.",
                             after_a_word(to_text(*strategy.formula, rules.names)))
                        : tr("During a game, the losing positions are those of the proof."));
  }
  const Particulars particulars = particulars_of(strategy);
  steps.push_back(with_particular(tr("No move leads from one of these positions to another."),
                                  particulars.leaving));
  if (!strategy.plays.empty()) {
    steps.push_back(with_particular(
        strategy.misere || std::ranges::any_of(rules.endings, &Condition::won)
            ? tr("From any other that has a move, the move above leads to one of them.")
            : tr("From any other, the move above leads to one of them."),
        particulars.entering));
  }
  steps.push_back(why_play_ends(strategy));
  if (strategy.misere || !rules.endings.empty())
    steps.push_back(
        tr("A final position is one of these exactly when the player to move has lost."));
  return steps;
}

}  // namespace boyi
