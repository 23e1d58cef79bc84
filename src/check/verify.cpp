// A proof is checked in three steps. Its claim, which is a period, an automaton or an automaton for
// each case of a family, must hold of the rules. Then its formula must say the same as the claim,
// and its strategy must win by the claim.
#include "check/verify.hpp"

#include <algorithm>
#include <cassert>
#include <deque>

#include "base/phrase.hpp"
#include "check/strategy.hpp"
#include "check/verify_period.hpp"
#include "language/recognise.hpp"

namespace boyi {
namespace {

constexpr Numeration base_two = {2, 0};

/// The automaton in the one form that `Automata` keeps, whatever a file made of it.
Automaton canonical(const Automaton& set, const Automata& automata) {
  return automata.both(set, automata.everything(set.tracks));
}

/// May replace the measures of the claim by better ones.
Flaw::Kind check_automaton(Proof& proof, Budget& budget, const Aids& aids) {
  using enum Flaw::Kind;
  auto& [set, measures, track, divisor] = std::get<AutomatonClaim>(proof.claim);
  assert(set.tracks.size() == proof.rules.width() + (track == Track::none ? 0 : 1));
  if (proof.grundy && track == Track::none) return no_values;
  const Automata automata(set.numeration, budget);
  set = canonical(set, automata);
  if (set.step(0, 0) != 0) return leading_zeros;

  Checker checker(proof.rules, automata);
  if (divisor && (proof.misere || track != Track::value)) return no_values;
  if (divisor ? !checker.quotients_are_values(set, *divisor)
              : !checker.equation_holds(set, proof.misere, track))
    return track == Track::none ? wrong_losing_set : wrong_values;

  // Rules that a recurrence of degree 3 can read are linear, and base 2 reads them much faster.
  const Automata for_ending(set.numeration.degree() == 3 ? base_two : set.numeration, budget);
  Checker ending(proof.rules, for_ending);
  if (ending.play_ends(measures)) return none;

  const auto others = aids.find_measures ? aids.find_measures(for_ending) : std::nullopt;
  if (!others || !ending.play_ends(*others)) return play_may_not_end;
  measures = *others;
  return none;
}

/// Checks each case as a proof of its own, and then that they fit together.
Verdict check_cases(const Proof& proof, Budget& budget) {
  std::deque<DividedCase> divided;
  std::vector<ProvedCase> proved;
  for (const Case& one : *proof.cases()) {
    if (!is_fixed(proof.rules, one.guard)) return {{Flaw::Kind::guard_not_fixed}};
    DividedCase& own = divided.emplace_back(proof.rules, one.guard);
    for (const Division& division : one.divisions) {
      if (!own.divide(division, budget)) return {{Flaw::Kind::unsound_division}};
    }
    Verdict verdict =
        verify({own.steps().back(), proof.misere, one.claim, {}, proof.grundy}, budget);
    if (!verdict.certificate) return verdict;
    proved.push_back({&own, verdict.certificate});
  }
  return verify_cases({proof.rules, proof.misere, {}, {}, proof.grundy}, proved, budget);
}

bool are_one_game(const RuleFile& x, const RuleFile& y) {
  const auto same_condition = [](const Condition& a, const Condition& b) {
    return a.test == b.test && a.won == b.won && a.drawn == b.drawn;
  };
  const auto same_rule = [](const Rule& a, const Rule& b) {
    return a.targets == b.targets && a.loops == b.loops && a.condition == b.condition &&
           a.copies == b.copies && a.spreads == b.spreads;
  };
  return x.width() == y.width() && x.defaults == y.defaults && x.unordered == y.unordered &&
         std::ranges::equal(x.requirements, y.requirements, same_condition) &&
         std::ranges::equal(x.endings, y.endings, same_condition) &&
         std::ranges::equal(x.rules, y.rules, same_rule);
}

/// Whether the case is one of this family, and its certificate is about that case.
bool belongs_to(const Proof& family, const ProvedCase& one) {
  const Proof& own = one.certificate->proof();
  return are_one_game(restricted(family.rules, one.rules->guard()), one.rules->steps().front()) &&
         are_one_game(own.rules, one.rules->steps().back()) && own.misere == family.misere &&
         own.automaton() != nullptr && (own.grundy || !family.grundy);
}

/// Such a period may be far too long for an automaton.
bool is_closed_form(const Proof& proof, const Periodic& closed, const Expr& formula) {
  return formula == (proof.grundy ? closed.closed_value() : closed.closed_condition(proof.misere));
}

/// The proof's claim must hold.
bool claim_is_formula(const Proof& proof, const Expr& formula, Budget& budget,
                      Automaton* mistakes = nullptr) {
  const auto agrees_with = [&](const AutomatonClaim& claim) {
    const Automaton wrong = mistakes_of(formula, proof.grundy, proof.rules, claim, budget);
    if (mistakes != nullptr) *mistakes = wrong;
    return wrong.empty();
  };
  if (proof.automaton() != nullptr) return agrees_with(*proof.automaton());
  if (proof.period() != nullptr) {
    Periodic values = *proof.period();
    if (values.values.empty()) {
      values = *Periodic::closed_form(*recognise_heap_game(proof.rules, budget));
      if (is_closed_form(proof, values, formula)) return true;
    }
    return agrees_with(as_automaton(values, proof.grundy, proof.misere, budget));
  }
  return std::ranges::all_of(*proof.cases(), [&](const Case& one) {
    const std::vector<RuleFile> steps = steps_of(proof.rules, one);
    const Expr own = in_case(formula, proof.grundy, steps, one.divisions, budget);
    return mistakes_of(own, proof.grundy, steps.back(), one.claim, budget).empty();
  });
}

/// The proof's claim must hold.
bool claim_is_described(const Proof& proof, const Description& description, Budget& budget) {
  if (proof.grundy || proof.cases() != nullptr) return false;
  const Automaton losing = proof.period() != nullptr
                               ? as_automaton(*proof.period(), false, proof.misere, budget).losing
                               : losing_set(*proof.automaton(), budget);
  const Automata automata(losing.numeration, budget);
  Checker checker(proof.rules, automata);
  const std::size_t width = proof.rules.given();
  return describes(description, checker.starts(losing, width),
                   checker.starts_where(Expr::constant(1), width), automata);
}

}  // namespace

Verdict verify(Proof proof, Budget& budget, const Aids& aids) try {
  using enum Flaw::Kind;
  assert(proof.rules.is_regular());
  if (proof.grundy && proof.misere) return {{misere_values}};

  Verdict verdict;
  if (proof.period() != nullptr) verdict = check_period(proof, budget, aids);
  if (proof.cases() != nullptr) verdict = check_cases(proof, budget);
  if (proof.automaton() != nullptr) verdict.flaw.kind = check_automaton(proof, budget, aids);
  if (verdict.flaw.kind != none) return verdict;

  if (proof.formula && !claim_is_formula(proof, *proof.formula, budget))
    return {{proof.grundy ? wrong_value_formula : wrong_losing_formula}};
  if (proof.description && !claim_is_described(proof, *proof.description, budget))
    return {{wrong_description}};
  if (proof.strategy && !strategy_holds(proof, *proof.strategy, budget)) return {{wrong_strategy}};
  verdict.certificate = std::make_shared<const Certificate>(Certificate(std::move(proof)));
  return verdict;
} catch (const OutsideProver& error) {
  return {{Flaw::Kind::outside_prover, error.words()}};
}

Verdict verify_cases(Proof family, std::span<const ProvedCase> cases, Budget& budget) {
  if (family.formula || family.description || family.strategy)
    throw std::logic_error("a formula or a strategy is added to a certificate");
  std::vector<Case> claims;
  Expr left_out = Expr::constant(1);
  for (const ProvedCase& one : cases) {
    const Expr& guard = one.rules->guard();
    if (!belongs_to(family, one)) throw std::logic_error("a case of another family");
    if (!is_fixed(family.rules, guard)) return {{Flaw::Kind::guard_not_fixed}};
    left_out = Expr::make(Op::both, left_out, Expr::make(Op::equal, guard, {}));
    claims.push_back({guard, one.rules->divisions(), *one.certificate->proof().automaton()});
  }
  if (!left_out.is_constant(0) &&
      !Checker(family.rules, Automata(base_two, budget)).positions_where(left_out).empty())
    return {{Flaw::Kind::cases_left_out}};
  family.claim = std::move(claims);
  return {.certificate = std::make_shared<const Certificate>(Certificate(std::move(family)))};
}

Certificate Certificate::about_outcomes() const {
  assert(proof_.grundy);
  return Certificate({.rules = proof_.rules, .claim = proof_.claim, .free = proof_.free});
}

std::optional<Certificate> Certificate::stating(const Expr& formula, Budget& budget,
                                                Automaton* mistakes) const {
  if (!claim_is_formula(proof_, formula, budget, mistakes)) return std::nullopt;
  Certificate stated = *this;
  stated.proof_.formula = formula;
  stated.proof_.formula_as_read.clear();
  return stated;
}

std::optional<Certificate> Certificate::describing(const Description& description,
                                                   Budget& budget) const {
  if (!claim_is_described(proof_, description, budget)) return std::nullopt;
  Certificate described = *this;
  described.proof_.description = description;
  return described;
}

std::optional<Certificate> Certificate::playing(const Plays& plays, Budget& budget) const {
  if (!strategy_holds(proof_, plays, budget)) return std::nullopt;
  Certificate played = *this;
  played.proof_.strategy = plays;
  return played;
}

DividedCase::DividedCase(const RuleFile& family, Expr guard)
    : guard_(std::move(guard)), steps_{restricted(family, guard_)} {}

bool DividedCase::divide(const Division& division, Budget& budget) {
  RuleFile next = divided(steps_.back(), division);
  if (!can_divide(steps_.back(), division, budget)) return false;
  steps_.push_back(std::move(next));
  divisions_.push_back(division);
  return true;
}

AutomatonClaim as_automaton(const Periodic& values, bool grundy, bool misere, Budget& budget) {
  const Automata automata(base_two, budget);
  if (grundy) return {values.graph(automata), {}, Track::value};
  return {values.heaps_with(misere ? 1 : 0, automata)};
}

Automaton losing_set(const AutomatonClaim& claim, Budget& budget) {
  const Automata automata(claim.losing.numeration, budget);
  Automaton set = canonical(claim.losing, automata);
  if (claim.track == Track::none) return set;
  const std::size_t value = set.tracks.back();
  const Automaton is_zero =
      claim.divisor
          ? compile(Formula::less(variable(value), linear_form(*claim.divisor).value()), automata)
          : automata.pinned(value, claim.track == Track::power ? 1 : 0);
  return automata.projected(automata.both(set, is_zero), value);
}

Expr in_case(const Expr& formula, bool grundy, const std::vector<RuleFile>& steps,
             const std::vector<Division>& divisions, Budget& budget) {
  assert(steps.size() == divisions.size() + 1);
  Expr found = simplified(formula, steps[0], budget);
  for (std::size_t i = 0; i < divisions.size(); ++i)
    found = divided(found, steps[i], divisions[i], budget);
  if (grundy || !formula.uses(steps[0].given())) return found;
  // A formula about all positions must not come to be read as one about starts.
  const Expr anchor = Expr::make(Op::less_equal, {}, Expr::variable(steps.back().width() - 1));
  return Expr::make(Op::both, anchor, found);
}

Automaton mistakes_of(const Expr& formula, bool grundy, const RuleFile& rules,
                      const AutomatonClaim& claim, Budget& budget) {
  const Automata automata(claim.losing.numeration, budget);
  Checker checker(rules, automata);
  if (grundy) {
    if (claim.track == Track::none)
      throw OutsideProver(phrase("the automaton has no Grundy values"));
    if (claim.divisor && (formula.op != Op::divide || formula.args[1] != *claim.divisor))
      throw OutsideProver(phrase("dividing or shifting by a variable"));
    const Expr& held = claim.divisor ? formula.args[0] : formula;
    const Automaton wrong =
        automata.differing(checker.graph_of(held, claim.track), canonical(claim.losing, automata));
    return automata.projected(wrong, rules.width());
  }
  const std::size_t width = formula.uses(rules.given()) ? rules.width() : rules.given();
  return automata.differing(checker.starts_where(formula, width),
                            checker.starts(losing_set(claim, budget), width));
}

}  // namespace boyi
