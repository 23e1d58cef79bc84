#include "methods/prover.hpp"

#include <cmath>

#include "guess/describe.hpp"
#include "guess/measures.hpp"
#include "guess/value_formula.hpp"
#include "language/evaluator.hpp"

namespace boyi {

SmallPositions Stage::box(std::size_t width, Quantity quantity, const Budget& budget) const {
  double count = width == 1 ? heaps : cells;
  // The graph of the values has a dimension more than their box.
  const auto sides = static_cast<double>(width);
  if (quantity == Quantity::value)
    count = (width == 1 ? 2 : 1) * std::pow(cells, sides / (sides + 1));
  return {width, count, budget.scaled(work)};
}

Cost cost_of_stage(Work due, const Game& game, Budget& budget) {
  // A table of heaps is fast, and finds most periods in this time.
  constexpr Work head_start_of_table = 150 * millisecond;
  // Sums and lists are wide when they are written out, and have methods of their own.
  constexpr Work delay_when_spelled_out = 5;
  // A larger box of very many numbers has hardly a longer side.
  constexpr std::size_t very_many_numbers = 7;
  constexpr Work delay_of_wide_box = 100;
  if (game.ruleset().is_spelled_out) {
    const bool is_futile =
        game.ruleset().shape.names.size() >= very_many_numbers && due > stages[0].due;
    return Cost::attempt((is_futile ? delay_of_wide_box : delay_when_spelled_out) * due);
  }
  return Cost::attempt(due +
                       (game.ruleset().heap_rules(budget) != nullptr ? head_start_of_table : 0));
}

bool is_about_own_rules(const Goal& goal) {
  const Ruleset& game = goal.game->ruleset();
  if (game.shape.has_list() || game.shape.draws || !game.free.empty()) return false;
  if (goal.width() == 0 || goal.width() > game.shape.names.size() || game.file() == nullptr)
    return false;
  if (goal.is_about_values()) return !goal.game->misere() && game.can_be_added(false);
  return goal.quantity == Quantity::outcome;
}

RuleFile outline_of(const Game& game, std::size_t width) {
  if (const RuleFile* file = game.ruleset().file()) return *file;
  const Space space(game, width);
  return {.names = space.names(), .unordered = space.is_sum()};
}

bool is_linear(Planner& planner, const RuleFile& rules, Quantity quantity) {
  try {
    Translator translator(rules.width(), planner.budget());
    translator.required(rules, variables(rules.width()));
    translator.ended(rules, false);
    const auto anything = [](const Formula::Variables& /*to*/) { return Formula(); };
    translator.some_move(rules, anything, quantity == Quantity::value);
    return true;
  } catch (const OutsideProver& error) {
    planner.note({Obstacle::Kind::not_linear, error.words()});
    return false;
  }
}

std::optional<AutomatonClaim> compiled(const Pattern& pattern, const RuleFile& rules,
                                       std::size_t width, Quantity quantity, Budget& budget) {
  if (pattern.automaton) return AutomatonClaim{*pattern.automaton};
  if (!pattern.is_formula()) return std::nullopt;
  const Expr& formula = *pattern.condition;
  const bool of_values = quantity == Quantity::value;
  const std::optional<int> base = of_values ? logarithm_base(formula) : std::nullopt;
  Checker checker(
      rules,
      Automata(base ? Numeration{*base, 0} : numeration_for(formula, rules, budget), budget));
  try {
    if (!of_values) return AutomatonClaim{checker.starts_where(formula, width)};
    const bool is_quotient = formula.op == Op::divide && !formula.args[1].is_constant() &&
                             linear_form(formula.args[1]) && is_fixed(rules, formula.args[1]);
    if (is_quotient)
      return AutomatonClaim{
          checker.graph_of(formula.args[0], Track::value), {}, Track::value, formula.args[1]};
    const Track track = base ? Track::power : Track::value;
    return AutomatonClaim{checker.graph_of(formula, track), {}, track};
  } catch (const OutsideProver&) {
    return std::nullopt;
  } catch (const ArithmeticFault&) {
    return std::nullopt;  // A negative logarithm.
  }
}

Verdict check_guess(const Game& game, AutomatonClaim guess, Budget& budget) {
  const RuleFile& rules = *game.ruleset().file();
  const bool grundy = guess.track != Track::none;
  guess.measures = {Expr::fold(Op::add, variable_row(rules.width()), 0)};
  const auto measures = [&](const Automata& automata) { return find_measures(rules, automata); };
  return verify({rules, game.misere(), std::move(guess), {}, grundy}, budget,
                {.find_measures = measures});
}

Compared compared(const std::shared_ptr<const Certificate>& proved, const Expr& formula,
                  std::size_t width, Budget& budget) {
  const Proof& proof = proved->proof();
  assert(proof.cases() == nullptr);
  Compared found = {no_differences()};
  // A proof takes a formula that names no default to be about the starts alone.
  if (proof.grundy || width == proof.rules.given() || formula.uses(proof.rules.given())) {
    if (std::optional<Certificate> stated = proved->stating(formula, budget, &found.mistakes))
      found.certificate = std::make_shared<const Certificate>(std::move(*stated));
    return found;
  }
  const Automaton losing = losing_set(*proof.automaton(), budget);
  const Automata automata(losing.numeration, budget);
  Checker checker(proof.rules, automata);
  found.mistakes =
      automata.differing(checker.starts(losing, width), checker.starts_where(formula, width));
  if (found.mistakes.empty()) found.certificate = proved;
  return found;
}

Fact certified(const Goal& goal, std::shared_ptr<const Certificate> certificate) {
  Fact fact = fact_for(goal, certificate);
  fact.basis = Basis::proved;
  fact.certificate = std::move(certificate);
  return fact;
}

bool is_about_period(const Goal& goal) {
  return (goal.wants<Periodic>() || goal.wants<Certificate>()) &&
         goal.in<AllPositions>() != nullptr && is_about_own_rules(goal) &&
         goal.game->ruleset().shape.separate;
}

std::optional<Fact> certified_period(const Goal& goal, Periodic period, Budget& budget,
                                     const Aids& aids) {
  assert(is_about_period(goal));
  const Game& game = *goal.game;
  Proof proof = {
      *game.ruleset().file(), game.misere(), std::move(period), {}, goal.is_about_values()};
  const auto certificate = verify(std::move(proof), budget, aids).certificate;
  if (!certificate) return std::nullopt;
  if (goal.wants<Certificate>()) return certified(goal, certificate);
  Fact fact =
      fact_for(goal, std::shared_ptr<const Periodic>(certificate, certificate->proof().period()));
  fact.certificate = certificate;
  return fact;
}

void keep_guess(Planner& planner, const Goal& goal, std::shared_ptr<const Certificate> certificate,
                const Pattern& pattern) {
  Fact fact = fact_for(goal.as<ProvedGuess>(), std::make_shared<ProvedGuess>(ProvedGuess{pattern}));
  fact.basis = Basis::proved;
  fact.certificate = std::move(certificate);
  planner.keep(*goal.game, std::move(fact));
}

Fact conjectured(const Goal& goal, Conjecture conjecture) {
  Fact fact = fact_for(goal, conjecture.pattern);
  conjecture.quantity = goal.quantity;
  fact.basis = Basis::conjectured;
  fact.conjecture = std::make_shared<Conjecture>(std::move(conjecture));
  return fact;
}

bool is_about_formula(const Goal& goal) {
  const Claimed* claim = goal.in<Claimed>();
  return claim != nullptr && claim->width > 0 && claim->pattern->is_formula();
}

Number claimed_at(const Goal& goal, const Position& position, Budget& budget) {
  const Pattern& claim = *goal.in<Claimed>()->pattern;
  try {
    const Number value = Evaluator(budget, position).value(*claim.condition);
    return goal.is_about_values() ? value : to_number(value != 0 ? Lookup::lost : Lookup::won);
  } catch (const ArithmeticFault& fault) {
    const bool has_parameters = !goal.game->ruleset().free.empty();
    throw ClaimFault(
        phrase("`claim`: {} in position {}{}", fault, brief(position),
               has_parameters ? phrase(", which is {}", fmt::join(claim.names, " ")) : ""));
  }
}

Fact judged(const Goal& goal, Judgement::Ruling ruling) {
  const std::shared_ptr<Judgement>& judgement = goal.in<Claimed>()->so_far;
  judgement->ruling = ruling;
  return fact_for(goal, judgement);
}

Fact refuted_by(const Goal& goal, Position counterexample, bool is_least) {
  Judgement& judgement = *goal.in<Claimed>()->so_far;
  judgement.counterexample = std::move(counterexample);
  judgement.is_least = is_least;
  return judged(goal, Judgement::Ruling::refuted);
}

}  // namespace boyi
