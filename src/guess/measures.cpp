#include "guess/measures.hpp"

#include <algorithm>

#include "language/evaluator.hpp"
#include "model/pattern.hpp"

namespace boyi {
namespace {

/// Games that count upwards have a slack, such as target − n, somewhere in their rules.
void add_slacks(const Expr& expr, std::size_t width, std::vector<Linear>& found) {
  constexpr int room = 100;  // Any floor will do, so leave some.
  const bool compares = role(expr.op) == Role::comparison;
  std::optional<Linear> slack = linear_form(compares ? Expr::make(Op::subtract, expr.args) : expr);
  if (!slack) {
    for (const Expr& arg : expr.args) add_slacks(arg, width, found);
    return;
  }
  slack->factors.erase(slack->factors.lower_bound(width), slack->factors.end());
  for (const int sign : {1, -1}) {
    const Linear measure = Linear{room}.add(*slack, sign);
    if (!measure.factors.empty() && std::ranges::count(found, measure) == 0)
      found.push_back(measure);
  }
}

/// How uneven the numbers are, for games that share them out.
std::vector<Expr> spreads(std::size_t width) {
  constexpr std::size_t most_compared = 4;
  if (width < 2 || width > most_compared) return {};
  const Expr most = Expr::fold(Op::max, variable_row(width), 0);
  const Expr least = Expr::fold(Op::min, variable_row(width), 0);
  std::vector<Expr> gaps;
  for (std::size_t i = 0; i < width; ++i) {
    for (std::size_t j = 0; j < i; ++j)
      gaps.push_back(
          Expr::make(Op::abs, {Expr::make(Op::subtract, Expr::variable(j), Expr::variable(i))}));
  }
  std::vector<Expr> found = {Expr::make(Op::subtract, most, least), most, least,
                             Expr::fold(Op::add, gaps, 0)};
  found.insert(found.end(), gaps.begin(), gaps.end());
  return found;
}

std::vector<Expr> candidate_measures(const RuleFile& file) {
  const std::size_t width = file.width();
  std::vector<Linear> forms(3);
  for (std::size_t i = 0; i < width; ++i) {
    forms[0].add(variable(i));
    forms[1].add(variable(i), i + 1);
    forms[2].add(variable(i), width - i);
    forms.push_back(variable(i));
  }
  for (const Condition& ending : file.endings) add_slacks(ending.test, width, forms);
  for (const Condition& requirement : file.requirements) add_slacks(requirement.test, width, forms);
  for (const Rule& rule : file.rules) {
    add_slacks(rule.condition, width, forms);
    for (const Expr& range : rule.loops) {
      if (range.op == Op::span) add_slacks(range.args[1], width, forms);
    }
  }
  for (std::vector<Word> weights(width); width <= 3 && next_in_box(weights, width == 2 ? 5 : 2);) {
    Linear& form = forms.emplace_back();
    for (std::size_t i = 0; i < width; ++i) form.add(variable(i), to_number(weights[i]));
  }
  std::vector<Expr> found;
  found.reserve(forms.size());
  for (const Linear& form : forms) found.push_back(Expr::sum(form));
  for (Expr& spread : spreads(width)) found.push_back(std::move(spread));
  return found;
}

}  // namespace

std::optional<std::vector<Expr>> find_measures(const RuleFile& file, const Automata& automata) {
  Checker checker(file, automata);
  const std::vector<Expr> after = variable_row(file.width(), file.width());
  const std::vector<Expr> candidates = candidate_measures(file);
  std::vector<Expr> measures;
  Expr kept = Expr::constant(1);
  // Of the moves that keep the measures so far, the next must raise none and lower some.
  const auto none_is = [&](const Expr& move) {
    return checker.no_move_is(Expr::make(Op::both, move, kept));
  };
  const auto serves = [&](const Expr& measure) {
    const Expr lowers = Expr::make(Op::less, measure.with_variables(after), measure);
    return checker.suits_order(measure) &&
           none_is(Expr::make(Op::less, measure, measure.with_variables(after))) &&
           !none_is(lowers) &&
           none_is(Expr::make(Op::both, lowers, Expr::make(Op::less, measure, {})));
  };
  // Most games just take something away.
  if (checker.play_ends({candidates[0]})) return std::vector{candidates[0]};
  while (!checker.play_ends(measures)) {
    const auto next = std::ranges::find_if(candidates, serves);
    if (next == candidates.end() || measures.size() > file.width()) return std::nullopt;
    measures.push_back(*next);
    kept = Expr::make(Op::both, kept, Expr::make(Op::equal, next->with_variables(after), *next));
  }
  return measures;
}

// Play keeps the earlier measures until it lowers one, and never lowers one that is negative. So
// fix each in turn: at a negative value if some member has one, else at the least.
Position last_in_play(Automaton set, const std::vector<Expr>& measures, const Automata& automata) {
  assert(!set.empty());
  Budget& budget = automata.budget();
  const auto first_of = [&](const Automaton& some) {
    return members_of(some, false, budget)->nth(0);
  };
  const auto where = [&](Op op, const Expr& measure, const Number& value) {
    Translator translator(set.tracks.size(), budget);
    const Expr condition = Expr::make(op, measure, Expr::constant(value));
    return automata.both(set, compile(translator.condition(condition, set.tracks), automata));
  };
  for (const Expr& measure : measures) {
    const Automaton negative = where(Op::less, measure, 0);
    Number high = Evaluator(budget, first_of(negative.empty() ? set : negative)).value(measure);
    for (Number low = std::min<Number>(high, 0); low < high;) {
      const Number middle = (low + high) / 2;
      if (where(Op::less_equal, measure, middle).empty()) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    set = where(Op::equal, measure, high);
  }
  return first_of(set);
}

}  // namespace boyi
