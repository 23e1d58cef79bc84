// The first situations are those in which playing nothing fails. Moves are chosen to cover them and
// are given guards, and whatever the critic finds wrong with the result joins the situations.
#include "guess/strategy.hpp"

#include "guess/strategy_moves.hpp"

namespace boyi {
namespace {

constexpr std::size_t first_situations = 300;
constexpr std::size_t situations_per_round = 40;
constexpr int most_strategy_rounds = 24;
/// Fitted guards may need correcting for ever, so from this round on they are exact if they can be.
constexpr int first_exact_round = 10;
constexpr std::size_t most_formulas_of_rule = 8;

}  // namespace

std::optional<Expr> StrategyTask::aim_at(const std::vector<std::vector<Expr>>& parts) const {
  if (!formula || (!is_value && parts.size() != 1)) return std::nullopt;
  if (!is_value) return formula->with_variables(parts[0]);
  std::vector<Expr> values;
  values.reserve(parts.size());
  for (const std::vector<Expr>& part : parts) values.push_back(formula->with_variables(part));
  return Expr::make(Op::equal, Expr::fold(Op::bit_xor, std::move(values), 0),
                    aims_at_value ? Expr::variable(rules.width()) : Expr());
}

std::optional<Repertoire> guess_strategy(const StrategyTask& task, Budget& budget) {
  MoveFinder finder(task, budget);
  std::optional<Repertoire> found = Repertoire();
  for (int round = 0; found && round < most_strategy_rounds; ++round) {
    const auto mistakes =
        task.mistakes(found->plays, round == 0 ? first_situations : situations_per_round);
    if (!mistakes) return found;
    if (mistakes->empty()) break;  // They are too large to learn from.
    finder.add(*mistakes);
    const std::optional<std::vector<Candidate>> moves = finder.cover();
    if (!moves) break;
    found.reset();
    if (round >= first_exact_round)
      found = with_guards(task, *moves, finder.situations(), true, budget);
    if (!found) found = with_guards(task, *moves, finder.situations(), false, budget);
  }
  return std::nullopt;
}

std::optional<Repertoire> guess_every_move(const StrategyTask& task, std::size_t rule,
                                           Budget& budget) {
  MoveFinder finder(task, budget);
  Repertoire found;
  for (int round = 0; round < most_strategy_rounds; ++round) {
    const auto mistakes = task.mistakes(found.plays, situations_per_round);
    if (!mistakes) return found;
    finder.add(*mistakes);
    Repertoire next;
    for (const Candidate& one : finder.cover_every_move(rule, most_formulas_of_rule)) {
      next.plays.push_back({.parts = one.parts});
      next.moves.push_back(one.move);
    }
    if (next.plays.empty() || next.plays == found.plays) break;
    found = std::move(next);
  }
  return std::nullopt;
}

}  // namespace boyi
