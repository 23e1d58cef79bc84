// What an `Inquiry` makes of its proof: knowledge for the planner, and a theorem for a reader. A
// description is kept only once its automaton has been compared with the proved one.
#include "check/verify.hpp"
#include "guess/describe.hpp"
#include "guess/value_formula.hpp"
#include "language/parser.hpp"
#include "model/pattern_values.hpp"
#include "queries/attempt.hpp"
#include "queries/game_planner.hpp"
#include "queries/inquiry.hpp"
#include "queries/inquiry_stages.hpp"

namespace boyi {
namespace {

/// A period's own values read better than a longer formula for them.
constexpr std::size_t longest_beside_period = 70;

}  // namespace

bool can_state(Proof proof, const std::string& formula, Budget& budget) {
  proof.formula = formula;
  bool holds = false;
  try {
    budget.within(budget.scaled(2 * check_allowance(Effort::quick)),
                  [&] { holds = formula_holds(proof, budget); });
  } catch (const OutsideProver&) {
    return false;
  }
  return holds;
}

Outcomes& Inquiry::proved_outcomes() {
  assert(proof_ && proof_->certificate() != nullptr);
  if (!proved_) proved_ = boyi::proved_outcomes(rules_, proof_->certificate()->losing, budget_);
  return *proved_;
}

Values& Inquiry::proved_values() {
  assert(proof_ && proof_->certificate() != nullptr);
  if (!grundy_) return planner_.own_inquiry(true)->proved_values();
  if (!proved_values_) {
    const Pattern* formula = theorem(rules_.width(), Effort::quick);
    proved_values_ =
        boyi::proved_values(rules_, *proof_->certificate(),
                            formula != nullptr ? std::optional(*formula) : std::nullopt, budget_);
  }
  return *proved_values_;
}

std::optional<AutomatonClaim> Inquiry::certificate() {
  assert(proof_);
  if (proof_->certificate() != nullptr) return *proof_->certificate();
  return attempt(budget_, one_second,
                 [&] { return as_automaton(*proof_->period(), grundy_, misere_, budget_); });
}

std::optional<Automaton> Inquiry::losing_automaton() {
  const std::optional<AutomatonClaim> found = certificate();
  if (!found) return std::nullopt;
  return found->track == Track::none ? found->losing : losing_set(*found, budget_);
}

std::optional<Automaton> Inquiry::starts(const Automaton& set, std::size_t width) {
  if (set.tracks.size() == width) return set;
  return attempt(budget_, check_allowance(Effort::thorough), [&] {
    return Checker(rules_, Automata(set.numeration, budget_)).starts(set, width);
  });
}

void Inquiry::describe_values(std::optional<Pattern>& best, Effort effort) {
  const std::optional<AutomatonClaim> known = best ? std::nullopt : certificate();
  const std::size_t width = rules_.width();
  Word tried = 0;
  for (std::size_t i = 0; known && !best && i < conjecture_stages && stages.at(i).effort <= effort;
       ++i) {
    const Sample* box =
        sample(width, cells_of(stages.at(i), width, true), budget_.scaled(stages.at(i).work));
    if (box == nullptr || std::exchange(tried, box->side) == box->side) continue;
    attempt(budget_, 2 * stages.at(i).work, [&] {
      std::optional<Pattern> found = fit_values(*box, rules_, true, budget_);
      if (found && proof_->period() != nullptr && found->formula.size() > longest_beside_period)
        found.reset();
      if (found && mistakes_of(*found->condition, true, rules_, *known, budget_).empty())
        best = std::move(found);
      return true;
    });
  }
}

std::optional<Automaton> Inquiry::differences(const Pattern& pattern, const Automaton& set) {
  const std::size_t width = set.tracks.size();
  const Automata automata(set.numeration, budget_);
  const auto verdict = [&](bool same) {
    return same ? std::optional(automata.differing(set, set)) : std::nullopt;
  };
  if (pattern.automaton) return verdict(pattern.automaton == set);
  if (pattern.sequence) {
    const auto generates = [&] { return pattern.sequence->generates(set, automata); };
    return verdict(pattern.condition->is_constant(0) &&
                   attempt(budget_, one_second, generates).value_or(false));
  }
  return attempt(budget_, check_allowance(Effort::quick), [&] {
    return automata.differing(set,
                              Checker(rules_, automata).starts_where(*pattern.condition, width));
  });
}

const Pattern* Inquiry::theorem(std::size_t width, Effort effort) {
  assert(proof_);
  Description& described = descriptions_[width];
  if (described.effort >= effort) return described.best ? &*described.best : nullptr;
  const Periodic* period = proof_->period();
  if (period != nullptr && period->values.empty()) {
    const std::string text = grundy_ ? period->closed_value(rules_.names[0])
                                     : period->closed_condition(rules_.names[0], misere_);
    described.best = {text, text, parse_expression(text, "a formula", rules_.names)};
  } else if (grundy_) {
    describe_values(described.best, effort);
  } else if (const std::optional<Automaton> all = losing_automaton()) {
    attempt(budget_, effort == Effort::quick ? 300 * millisecond : 5 * one_second, [&] {
      Checker checker(rules_, Automata(all->numeration, budget_));
      const Automaton set = checker.starts(*all, width);
      const auto compare = [&](const Pattern& pattern) { return differences(pattern, set); };
      describe_set(set, checker.starts_where(Expr::constant(1), width), rules_, compare, budget_,
                   described.best);
      return true;
    });
  }
  described.effort = effort;
  return known_theorem(width);
}

const Pattern* Inquiry::known_theorem(std::size_t width) const {
  const auto found = descriptions_.find(width);
  return found != descriptions_.end() && found->second.best ? &*found->second.best : nullptr;
}

}  // namespace boyi
