// A rule becomes "there are values of its loops that meet its condition, and natural numbers equal
// to its targets". As variables are natural, a move to a negative number is no move.
#include <algorithm>
#include <array>
#include <utility>

#include "base/phrase.hpp"
#include "check/digit_relations.hpp"
#include "check/restate.hpp"
#include "check/translate.hpp"
#include "language/evaluator.hpp"

namespace boyi {
namespace {

constexpr int max_unrolled = 2000;
constexpr int short_span = 3;  // Cheaper written out than as one more variable.

/// Whether a variable is in a product with another, or is a divisor, a shift or an exponent.
bool must_be_constant(const Expr& expr, std::size_t slot) {
  const auto has = [&](const Expr& part) { return part.uses(slot, slot + 1); };
  const auto inside = [&](const Expr& part) { return must_be_constant(part, slot); };
  if (std::any_of(expr.args.begin(), expr.args.end(), inside)) return true;
  if (expr.op == Op::multiply)
    return has(expr) && !expr.args[0].is_constant() && !expr.args[1].is_constant();
  if (expr.op == Op::divide || expr.op == Op::remainder || expr.op == Op::shift_left ||
      expr.op == Op::shift_right)
    return has(expr.args[1]);
  return is_opaque(expr.op) && has(expr);
}

/// The values to write a loop out for, if it is a list or is constant and had better be.
std::optional<std::vector<Expr>> unrolled(const Rule& rule, std::size_t width, std::size_t loop,
                                          Budget& budget) {
  const Expr& range = rule.loops[loop];
  if (range.op == Op::list) return range.args;
  if (!range.is_named_range() || !range.has_constant_args()) return std::nullopt;
  if (range.op == Op::span) {
    const auto needs = [&](const Expr& expr) { return must_be_constant(expr, width + loop); };
    const bool needed = needs(rule.condition) ||
                        (!rule.targets.empty() && std::ranges::any_of(rule.targets[0], needs));
    const int longest = needed ? max_unrolled : short_span;
    if (range.args[1].value - range.args[0].value >= longest) return std::nullopt;
  }
  std::vector<Expr> values;
  const bool all = Evaluator(budget).for_each(range, [&](const Number& n) {
    values.push_back(Expr::constant(n));
    return values.size() <= max_unrolled;
  });
  return all ? std::optional(values) : std::nullopt;
}

/// The conditions under which a count of equal parts is as good as none, as one and as two. Equal
/// values cancel in pairs. Two are kept of an even count, as they must exist and shrink.
std::array<Expr, 3> parity_cases(const Expr& count) {
  const Expr some = Expr::make(Op::less, {}, count);
  const Expr none = Expr::make(Op::equal, some, {});
  if (is_condition(count.op)) return {none, some, Expr::constant(0)};
  const auto has_parity = [&](int parity) {
    const Expr rest = Expr::make(Op::remainder, count, Expr::constant(2));
    return Expr::make(Op::both, some, Expr::make(Op::equal, rest, Expr::constant(parity)));
  };
  return {none, has_parity(1), has_parity(0)};
}

/// Rules with fixed parts, for one with counts.
std::vector<Rule> by_parity(const Rule& rule) {
  assert(rule.copies.size() == rule.targets.size());
  std::vector<Rule> found = {{.line = rule.line, .loops = rule.loops, .condition = rule.condition}};
  for (std::size_t i = 0; i < rule.targets.size(); ++i) {
    const std::array<Expr, 3> cases = parity_cases(rule.copies[i]);
    for (const Rule& before : std::exchange(found, {})) {
      for (std::size_t kept = 0; kept < cases.size(); ++kept) {
        if (cases.at(kept).is_constant(0)) continue;
        if (found.size() > max_unrolled)
          throw OutsideProver(phrase("more than 2000 kinds of move"));
        Rule& made = found.emplace_back(before);
        made.condition = Expr::make(Op::both, before.condition, cases.at(kept));
        made.targets.insert(made.targets.end(), kept, rule.targets[i]);
      }
    }
  }
  return found;
}

template <class Work>
auto at_line(const RuleFile& file, int line, Work work) {
  try {
    return work();
  } catch (const LimitError&) {
    throw;
  } catch (const Error& error) {
    throw OutsideProver(file.source->at_line(line, phrase("the prover does not cover {}", error)));
  }
}

}  // namespace

Formula Translator::required(const RuleFile& file, const Formula::Variables& position) {
  assert(position.size() == file.width());
  Formula all;
  for (const Condition& one : file.requirements)
    all.parts.push_back(at_line(file, one.line, [&] { return condition(one.test, position); }));
  return all;
}

// Of several endings that hold, the first counts.
Formula Translator::ended(const RuleFile& file, bool only_lost) {
  assert(file.width() == width_ && file.is_regular());
  std::vector<Formula> cases;
  std::vector<Formula> no_earlier_win;
  for (const Condition& ending : file.endings) {
    const Formula holds =
        at_line(file, ending.line, [&] { return condition(restated(ending.test, budget_)); });
    if (ending.won && only_lost) {
      no_earlier_win.push_back(Formula::negation(holds));
    } else {
      cases.push_back(Formula::all({holds, Formula::all(no_earlier_win)}));
    }
  }
  return Formula::any(std::move(cases));
}

Linear Translator::loop_variable(const Expr& range, Definitions& definitions) {
  const bool powers = range.op == Op::powers && range.args[0].is_constant();
  if (range.op != Op::span && range.op != Op::fibonacci && !powers) {
    throw OutsideProver(
        range.is_named_range()
            ? phrase("divisors, digits, squares, cubes, primes or powers of a variable")
            : phrase("a list whose length varies"));
  }
  assert(!range.is_open());
  const std::size_t name = fresh(definitions);
  Linear result = variable(name);
  if (range.op == Op::span) {
    result.add(value(range.args[0], definitions));  // The variable counts from the span's start.
  } else {
    const auto terms =
        sequence_relation(powers ? std::optional(range.args[0].value) : std::nullopt);
    definitions.facts.push_back(Formula::related(terms, {name}));
  }
  definitions.facts.push_back(at_most(result, range.args[1]));
  return result;
}

// Counts of parts and short loops are written out first.
void Translator::add_moves(const Rule& rule, const About& about, std::vector<Formula>& moves) {
  budget_.spend(microsecond);
  if (moves.size() > max_unrolled) throw OutsideProver(phrase("more than 2000 kinds of move"));
  if (!rule.copies.empty()) {
    for (const Rule& one : by_parity(rule)) add_moves(one, about, moves);
    return;
  }
  for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
    if (const auto values = unrolled(rule, width_, loop, budget_)) {
      for_each_instance(rule, width_, loop, *values, [&](const Rule& instance) {
        add_moves(instance, about, moves);
        return true;
      });
      return;
    }
  }
  moves.push_back(move_by(rule, about));
}

Formula Translator::move_by(const Rule& rule, const About& about) {
  assert(rule.copies.empty());
  Definitions local;
  slots_.resize(width_);
  for (const Expr& range : rule.loops) slots_.push_back(loop_variable(range, local));
  local.facts.push_back(condition(rule.condition));
  Formula::Variables to;
  for (const std::vector<Expr>& target : rule.targets) {
    for (const Expr& number : target) to.push_back(named(value(number, local), local));
  }
  local.facts.push_back(about(to));
  return Formula::exists(local.names, local.facts);
}

Formula Translator::some_move(const RuleFile& file, const About& about, bool may_split) {
  assert(file.width() == width_ && file.is_regular());
  std::vector<Formula> moves;
  for (const Rule& rule : file.rules) {
    at_line(file, rule.line, [&] {
      if (rule.splits() && !may_split) throw OutsideProver(phrase("moves that split, here"));
      add_moves(restated(rule, width_, budget_), about, moves);
    });
  }
  return Formula::any(std::move(moves));
}

}  // namespace boyi
