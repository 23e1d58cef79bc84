#include "methods/cases.hpp"

#include "games/written.hpp"
#include "guess/family_formula.hpp"
#include "language/evaluator.hpp"

namespace boyi {
namespace {

constexpr int farthest_reach = 4;
/// Enough for a conjecture, which is tested on the true game.
constexpr int likely_reach = 2;
constexpr Work longest_check_of_division = 5 * one_second;
constexpr Work longest_case_of_claim = 20 * one_second;

std::optional<Fact> judge_case(Planner& planner, const Goal& goal, const CaseGame& one) {
  if (!one.sound) return std::nullopt;
  const RuleFile& own = one.sound->steps().back();
  const auto judge = [&] {
    const Expr formula = in_case(*goal.in<Claimed>()->pattern->condition, goal.is_about_values(),
                                 one.sound->steps(), one.divisions, planner.budget());
    const bool is_whole = goal.is_about_values() || formula.uses(own.given());
    const Claimed claim = {std::make_shared<Pattern>(Pattern::of_formula(formula, own.names)),
                           is_whole ? own.width() : own.given(), std::make_shared<Judgement>(),
                           Claimed::Evidence::by_checker};
    return planner.find(goal.on(one.game).over(claim).with_effort(2 * next_step));
  };
  return try_proving(planner.budget(), longest_case_of_claim, judge).value_or(std::nullopt);
}

}  // namespace

CaseGame case_game(const Game& family, const Expr& guard,
                   const std::map<std::size_t, Linear>& moduli, bool is_linear, Budget& budget) {
  const RuleFile& whole = *family.ruleset().file();
  std::optional<DividedCase> sound(std::in_place, whole, guard);
  RuleFile rules = sound->steps().back();
  std::vector<Division> divisions;
  for (const auto& [slot, form] : moduli) {
    // Each division so far has moved the later numbers up by one.
    const std::size_t shift = divisions.size();
    Division by{slot + shift, Expr::sum(form).with_variables(variable_row(whole.width(), shift))};
    bool is_sound = false;
    const auto find_reach = [&] {
      while (!(is_sound = sound->divide(by, budget)) && by.reach < farthest_reach) ++by.reach;
    };
    try {
      if (sound && is_linear) budget.within(longest_check_of_division, find_reach);
      if (!is_sound) by.reach = likely_reach;
      rules = divided(rules, by);
    } catch (const OutsideProver&) {
      continue;
    }
    if (!is_sound) sound.reset();
    divisions.push_back(std::move(by));
  }
  return {guard, std::move(divisions), family_game(std::move(rules), family.misere(), {}),
          std::move(sound)};
}

Goal goal_in_case(const Goal& goal, const CaseGame& one, bool starts_only) {
  const RuleFile& rules = *one.game.ruleset().file();
  return goal.on(one.game).over(AllPositions{starts_only ? rules.given() : rules.width()});
}

Goal cases_for(const Goal& goal) {
  return goal.as<CaseGames>().over(AllParameters{goal.game->ruleset().shape.names.size()});
}

std::shared_ptr<const Certificate> joined_proof(
    const Goal& goal, const CaseGames& cases,
    const std::vector<std::shared_ptr<const Certificate>>& certificates, Budget& budget) {
  assert(certificates.size() == cases.all.size());
  std::vector<ProvedCase> proved;
  for (std::size_t i = 0; i < certificates.size(); ++i)
    proved.push_back({&cases.all[i].sound.value(), certificates[i]});
  const Ruleset& family = goal.game->ruleset();
  const Proof header = {.rules = *family.file(),
                        .misere = goal.game->misere(),
                        .grundy = goal.is_about_values(),
                        .free = family.free};
  return verify_cases(header, proved, budget).certificate;
}

std::optional<Pattern> joined_formula(Planner& planner, const Goal& goal, const CaseGames& cases) {
  std::vector<CaseFormula> formulas;
  for (const CaseGame& one : cases.all) {
    const auto pattern = planner.find_as<Pattern>(goal_in_case(goal, one, !goal.is_about_values()));
    if (!pattern || !pattern->is_formula()) return std::nullopt;
    formulas.push_back({one.guard, one.divisions, *pattern->condition});
  }
  return family_formula(formulas, goal.game->ruleset().shape.names, goal.is_about_values());
}

bool is_linear_family(Planner& planner, const Goal& goal) {
  const Ruleset& family = goal.game->ruleset();
  const bool needs_values = family.shape.splits && !goal.game->misere();
  return is_linear(planner, *family.file(), needs_values ? Quantity::value : goal.quantity);
}

bool is_claim_on_family(const Goal& goal) {
  return is_about_formula(goal) && !goal.game->ruleset().free.empty() &&
         goal.in<Claimed>()->evidence == Claimed::Evidence::counterexample;
}

std::optional<Fact> judge_in_cases(Planner& planner, const Goal& goal, const CaseGames& cases) {
  std::vector<std::shared_ptr<const Certificate>> certificates;
  for (const CaseGame& one : cases.all) {
    const std::optional<Fact> found = judge_case(planner, goal, one);
    if (found && found->as<Judgement>().counterexample) {
      const Position& wrong = *found->as<Judgement>().counterexample;
      return refuted_by(goal, undivided_position(wrong, one.divisions, planner.budget()), false);
    }
    if (found) certificates.push_back(found->certificate);
  }
  if (certificates.size() < cases.all.size()) return std::nullopt;
  const auto whole = joined_proof(goal, cases, certificates, planner.budget());
  if (!whole) return std::nullopt;
  Fact fact = judged(goal, Judgement::Ruling::proved);
  fact.certificate = whole;
  return fact;
}

Position divided_position(Position position, const CaseGame& one, Budget& budget) {
  for (const Division& by : one.divisions) {
    const Number modulus = Evaluator(budget, position).value(by.modulus);
    const Number n = position[by.slot];
    position[by.slot] = n % modulus;
    position.insert(position.begin() + static_cast<std::ptrdiff_t>(by.slot), n / modulus);
  }
  return position;
}

Position undivided_position(Position position, const std::vector<Division>& divisions,
                            Budget& budget) {
  for (auto by = divisions.rbegin(); by != divisions.rend(); ++by) {
    const Number turns = position[by->slot];
    position.erase(position.begin() + static_cast<std::ptrdiff_t>(by->slot));
    position[by->slot] += turns * Evaluator(budget, position).value(by->modulus);
  }
  return position;
}

}  // namespace boyi
