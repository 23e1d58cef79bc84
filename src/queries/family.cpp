// The parameters are split into cases by the periods that small members show. In each case a period
// that grows with them is divided out, which leaves an ordinary game for an ordinary inquiry. Its
// formula, in quotients and remainders, is then spelled in the user's own names.
#include "queries/family.hpp"

#include <fmt/ranges.h>

#include "base/words.hpp"
#include "check/verify.hpp"
#include "games/written.hpp"
#include "guess/describe.hpp"
#include "guess/moduli.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"
#include "queries/family_text.hpp"

namespace boyi {
namespace {

constexpr int farthest_reach = 4;
constexpr Work longest_survey = 2 * one_second;
constexpr Work longest_case_check = 5 * one_second;

RuleFile free_rules(const Game& game, const Names& free, Budget& budget) {
  const RuleFile* file = game.ruleset().file();
  if (game.ruleset().shape.has_list()) throw InputError(tr("`for` does not cover a list of heaps"));
  if (file == nullptr)
    throw InputError(tr("{} cannot be written as rules, so `for` does not apply", game.name()));
  try {
    return family_of(parse_rules(file->source->text, file->source->name), file->settings, free,
                     budget);
  } catch (const OutsideProver& error) {
    throw InputError(tr("`for` does not cover {}", error.what()));
  }
}

/// The divisors of position numbers that vary with the parameters.
void note_moduli(const Expr& expr, const RuleFile& rules, std::map<std::size_t, Linear>& found) {
  for (const Expr& arg : expr.args) note_moduli(arg, rules, found);
  if ((expr.op != Op::divide && expr.op != Op::remainder) || !is_fixed(rules, expr.args[1])) return;
  const std::optional<Linear> modulus = linear_form(expr.args[1]);
  for (std::size_t slot = 0; modulus && !modulus->factors.empty() && slot < rules.given(); ++slot) {
    if (expr.args[0].uses(slot, slot + 1) && !is_fixed(rules, Expr::variable(slot)))
      found.emplace(slot, *modulus);
  }
}

}  // namespace

/// One member's positions, as its case sees them.
class Family::Member final : public Outcomes, public Values {
 public:
  Member(Family& family, const RuleFile& rules)
      : family_(family), first_(std::ssize(rules.names) - std::ssize(rules.defaults)) {
    for (const std::string& name : family.free_)
      parameters_.push_back(
          std::ranges::find(rules.parameters, name, &Parameter::name)->value.value);
    const Position any = widened(Position(rules.width()));
    branch_ = &*std::ranges::find_if(family.branches_, [&](const Branch& one) {
      return Evaluator(family.budget_, any).value(one.spec.guard) != 0;
    });
  }

  bool wins(const Position& position) override {
    return by_values() ? grundy(position) != 0
                       : branch_->inquiry().proved_outcomes().wins(divided(position));
  }
  void winning_moves(const Position& position, MoveList& moves) override {
    if (by_values()) return moves_to(position, 0, moves);
    pass_on(moves, [&](MoveList& own) {
      branch_->inquiry().proved_outcomes().winning_moves(divided(position), own);
    });
  }
  Basis basis() const override { return Basis::proved; }
  Explanation explain(const Position& position) override {
    return {
        tr("It is proved for every {} {}.", fmt::join(family_.free_, tr(" and ")), theorem(false)),
        tr("So the {} player wins here.", wins(position) ? tr("first") : tr("second"))};
  }

  Number grundy(const Position& position) override {
    return branch_->inquiry().proved_values().grundy(divided(position));
  }
  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    pass_on(moves, [&](MoveList& own) {
      branch_->inquiry().proved_values().moves_to(divided(position), value, own);
    });
  }
  Basis basis(const Position& /*position*/) override { return Basis::proved; }
  std::string reason(const Position& /*position*/) override {
    return tr("it is proved for every {} {}", fmt::join(family_.free_, tr(" and ")), theorem(true));
  }

 private:
  bool by_values() const { return branch_->inquiry().proof()->certificate()->track != Track::none; }

  std::string theorem(bool of_values) {
    const Pattern* found = family_.theorem(Effort::quick);
    if (found == nullptr) return tr("by an automaton");
    return of_values ? tr("to be {}", found->formula)
                     : tr("that the player to move loses exactly when {}", found->formula);
  }

  Position widened(Position position) const {
    position.insert(position.begin() + first_, parameters_.begin(), parameters_.end());
    return position;
  }

  Position divided(const Position& numbers) const {
    Position position = widened(numbers);
    for (const Division& by : branch_->spec.divisions) {
      const Number modulus = Evaluator(family_.budget_, position).value(by.modulus);
      const Number n = position[by.slot];
      position[by.slot] = n % modulus;
      position.insert(position.begin() + static_cast<std::ptrdiff_t>(by.slot), n / modulus);
    }
    return position;
  }

  // Dividing keeps the order of positions, so the least moves stay the least.
  void pass_on(MoveList& moves, const std::function<void(MoveList&)>& find) {
    MoveList own(moves.room(), moves.counting(), family_.budget_);
    find(own);
    std::vector<Option> options;
    for (Move& move : own.take_moves()) {
      for (Position& part : move.to) {
        part = family_.undivided(std::move(part), *branch_);
        part.erase(part.begin() + first_, part.begin() + first_ + std::ssize(parameters_));
      }
      options.push_back(std::move(move.to));
    }
    moves.add_least(std::move(options), own.count());
    if (own.has_omitted()) moves.omit();
  }

  Family& family_;
  std::ptrdiff_t first_;
  Position parameters_;
  const Branch* branch_ = nullptr;
};

Family::Family(const Game& game, Names free, bool grundy, Budget& budget)
    : free_(std::move(free)),
      grundy_(grundy),
      budget_(budget),
      sums_(budget),
      planner_(game_of(free_rules(game, free_, budget), game.misere()), sums_, budget) {}

bool Family::has(const RuleFile& member, bool misere, bool grundy) const {
  Settings others = member.settings;
  for (const Parameter& parameter : member.parameters) {
    if (std::ranges::count(free_, parameter.name) == 0) continue;
    if (parameter.value.value < 0) return false;
    others.erase(parameter.name);
  }
  return grundy == grundy_ && misere == game().misere() && others == rules().settings &&
         member.source->text == rules().source->text;
}

Family::Branch Family::make_branch(const std::string& guard,
                                   const std::map<std::size_t, Linear>& moduli) {
  Branch branch{.guard = guard, .grundy = grundy_};
  if (!guard.empty()) branch.spec.guard = parse_expression(guard, "a case", rules().names);
  branch.steps = {restricted(rules(), branch.spec.guard)};
  for (const auto& [slot, form] : moduli) {
    // Each division so far has moved the later numbers up by one.
    const std::size_t shift = branch.spec.divisions.size();
    Division by{slot + shift, Expr::sum(form).with_variables(variable_row(rules().width(), shift))};
    bool sound = false;
    const auto find_reach = [&] {
      while (!(sound = can_divide(branch.steps.back(), by, budget_)) && by.reach < farthest_reach)
        ++by.reach;
    };
    try {
      divided(branch.steps.back(), by);
      if (planner_.own_inquiry(grundy_)->is_linear())
        budget_.within(longest_case_check, find_reach);
    } catch (const OutsideProver&) {
      continue;
    }
    if (!sound) by.reach = 2;  // Enough for a conjecture, which is tested on the true game.
    branch.sound = branch.sound && sound;
    branch.steps.push_back(divided(branch.steps.back(), by));
    branch.spec.divisions.push_back(std::move(by));
  }
  branch.planner =
      std::make_unique<GamePlanner>(game_of(branch.steps.back(), game().misere()), sums_, budget_);
  return branch;
}

const std::vector<Family::Branch>& Family::branches() {
  if (!branches_.empty()) return branches_;
  const auto oracle = [&](Words numbers) -> std::optional<Word> {
    if (grundy_) return planner_.value_small(numbers);
    const std::optional<bool> wins = planner_.wins_small(numbers);
    return wins ? std::optional<Word>(*wins ? 1 : 0) : std::nullopt;
  };
  std::vector<PeriodCase> cases = {{}};
  try {
    budget_.within(budget_.scaled(longest_survey),
                   [&] { cases = guess_moduli(rules(), free_.size(), oracle); });
  } catch (const InputError&) {
    // The inquiry meets the fault too, and reports it.
  }
  std::vector<Branch> made;
  made.reserve(cases.size());
  for (const PeriodCase& one : cases) made.push_back(make_branch(one.guard, one.moduli));
  return branches_ = std::move(made);
}

void Family::note_proof(const std::vector<Branch>& branches) {
  std::vector<Case> cases;
  for (const Branch& branch : branches) {
    assert(branch.sound);
    cases.push_back(
        {branch.spec.guard, branch.spec.divisions, *branch.inquiry().proof()->certificate()});
  }
  proof_ = {.rules = rules(),
            .misere = game().misere(),
            .claim = std::move(cases),
            .grundy = grundy_,
            .free = free_};
}

bool Family::prove(Effort effort) {
  if (proof_) return true;
  Inquiry& whole = *planner_.own_inquiry(grundy_ || (rules().splits() && !game().misere()));
  if (!whole.is_linear()) {
    setback_ = whole.setback();
    return false;
  }
  for (const Branch& branch : branches()) {
    if (branch.sound && branch.inquiry().prove(effort)) continue;
    setback_ = branch.sound ? branch.inquiry().setback() : Setback{Setback::Kind::indivisible};
    return false;
  }
  note_proof(branches_);
  return true;
}

std::optional<Pattern> Family::joined(
    const std::function<const Pattern*(Inquiry&, std::size_t)>& pattern_of) {
  std::vector<CaseText> cases;
  for (const Branch& branch : branches()) {
    const RuleFile& own = branch.steps.back();
    const Pattern* pattern = pattern_of(branch.inquiry(), grundy_ ? own.width() : own.given());
    if (pattern == nullptr || pattern->formula.empty()) return std::nullopt;
    CaseText& text = cases.emplace_back(CaseText{branch.guard, *pattern});
    for (std::size_t i = 0; i < branch.spec.divisions.size(); ++i)
      spell_out(text.pattern, branch.spec.divisions[i], branch.steps[i].names,
                branch.steps[i + 1].names);
  }
  Pattern whole = join_cases(cases, grundy_);
  whole.condition = parse_expression(whole.formula, "a formula", rules().names);
  return whole;
}

const Pattern* Family::theorem(Effort effort) {
  assert(proof_);
  if (!theorem_ && described_ < effort) {
    std::optional<Pattern> found =
        joined([&](Inquiry& inquiry, std::size_t width) { return inquiry.theorem(width, effort); });
    if (found && can_state(*proof_, found->formula, budget_)) {
      proof_->formula = found->formula;
      theorem_ = std::move(found);
    }
    described_ = effort;
  }
  return theorem_ ? &*theorem_ : nullptr;
}

std::optional<Pattern> Family::conjecture(Effort effort) {
  constexpr double cells = 300'000;
  std::optional<Pattern> found = joined([&](Inquiry& inquiry, std::size_t width) {
    return inquiry.proof() ? inquiry.theorem(width, effort) : inquiry.conjecture(width, effort);
  });
  const Sample* box =
      found ? planner_.own_inquiry(grundy_)->sample(grundy_ ? rules().width() : rules().given(),
                                                    cells, 500 * millisecond)
            : nullptr;
  if (box == nullptr || !agrees(*found, *box, rules(), budget_)) return std::nullopt;
  checked_upto_ = box->side - 1;
  return found;
}

Position Family::undivided(Position position, const Branch& branch) {
  for (auto by = branch.spec.divisions.rbegin(); by != branch.spec.divisions.rend(); ++by) {
    const Number turns = position[by->slot];
    position.erase(position.begin() + static_cast<std::ptrdiff_t>(by->slot));
    position[by->slot] += turns * Evaluator(budget_, position).value(by->modulus);
  }
  return position;
}

// The cases of the family's own proof come first. Failing those, the claim's divisors are moduli,
// and the claim is the guess.
Trial Family::test(const Expr& claim) {
  const auto test_in = [&](const std::vector<Branch>& cases) -> Trial {
    bool all_proved = true;
    for (const Branch& branch : cases) {
      Trial trial;
      const auto test_case = [&] {
        trial = branch.inquiry().test(in_case(claim, grundy_, branch.steps, branch.spec, budget_));
      };
      try {
        if (branch.sound) budget_.within(budget_.scaled(4 * longest_case_check), test_case);
      } catch (const OutsideProver&) {
        trial = {};
      }
      if (trial.counterexample) return {false, undivided(*trial.counterexample, branch)};
      all_proved = all_proved && trial.proved;
    }
    if (all_proved) note_proof(cases);
    return {all_proved};
  };
  if (!prove(Effort::quick) && setback_.kind == Setback::Kind::not_linear) return {};
  if (Trial trial = test_in(branches()); trial.is_settled()) return trial;
  std::map<std::size_t, Linear> moduli;
  note_moduli(claim, rules(), moduli);
  std::vector<Branch> own;
  own.push_back(make_branch("", moduli));
  if (Trial trial = test_in(own); trial.is_settled()) return trial;
  return !proof_ && prove(Effort::thorough) ? test_in(branches()) : Trial();
}

std::shared_ptr<Outcomes> Family::outcomes_of(const RuleFile& member) {
  return std::make_shared<Member>(*this, member);
}

std::shared_ptr<Values> Family::values_of(const RuleFile& member) {
  return std::make_shared<Member>(*this, member);
}

Family* Families::of(const Game& game, const Names& free, bool grundy) {
  constexpr std::size_t most_kept = 16;
  for (const std::unique_ptr<Family>& family : all_) {
    if (family->free() == free && family->has(*game.ruleset().file(), game.misere(), grundy))
      return family.get();
  }
  if (all_.size() == most_kept) return nullptr;
  try {
    all_.push_back(std::make_unique<Family>(game, free, grundy, budget_));
  } catch (const InputError&) {
    return nullptr;
  }
  return all_.back()->has(*game.ruleset().file(), game.misere(), grundy) ? all_.back().get()
                                                                         : nullptr;
}

Family* Families::proved_for(const Game& game, bool grundy) {
  for (const std::unique_ptr<Family>& family : all_) {
    if (family->proof() && family->has(*game.ruleset().file(), game.misere(), grundy))
      return family.get();
  }
  return nullptr;
}

}  // namespace boyi
