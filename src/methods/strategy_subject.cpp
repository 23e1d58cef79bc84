// What a guesser of moves is told about a proved game: how to judge a move, and where to look.
#include <cmath>
#include <set>

#include "guess/algebra.hpp"
#include "guess/describe.hpp"
#include "methods/cases.hpp"
#include "methods/strategies.hpp"
#include "search/word_moves.hpp"

namespace boyi {
namespace {

/// Of digits, in an automaton that is still quick to build.
constexpr double most_columns = 4096;

/// Says whether a move meets the aim, from the proof's own tables or else from its formula.
class AimJudge {
 public:
  AimJudge(const Proof& proof, const StrategyTask& task, Budget& budget)
      : proof_(proof), task_(task), evaluator_(budget) {
    if (has_automaton()) places_ = task.numeration.small_places();
  }

  bool is_usable() const { return has_table() || has_automaton() || task_.formula; }

  bool operator()(Words parts, Word value) {
    const std::size_t width = proof_.rules.width();
    Word sum = 0;
    for (; !parts.empty(); parts = parts.subspan(width)) sum ^= value_of(parts.first(width));
    return sum == value;
  }

 private:
  bool has_table() const { return proof_.period() != nullptr && !proof_.period()->values.empty(); }
  bool has_automaton() const {
    return proof_.automaton() != nullptr && proof_.automaton()->track == Track::none;
  }

  /// Where only outcomes matter: 0 if it loses, and otherwise not.
  Word value_of(Words part) {
    if (has_table())
      return to_word((*proof_.period())[to_number(part[0])]) ^ (proof_.misere ? 1 : 0);
    if (has_automaton()) return accepts(proof_.automaton()->losing, places_, part) ? 0 : 1;
    evaluator_.values().assign(part.begin(), part.end());
    const Word found = evaluator_.value(*task_.formula);
    if (task_.is_value) return found;
    return found != 0 ? 0 : 1;
  }

  const Proof& proof_;
  const StrategyTask& task_;
  WordEvaluator evaluator_;
  std::vector<Word> places_;
};

/// The check of a play reads two numbers more than the position has. In a large base that makes
/// too many columns, so the formula is proved again in the base that suits it.
std::shared_ptr<const Certificate> with_few_digits(const Goal& goal,
                                                   std::shared_ptr<const Certificate> proved,
                                                   const std::optional<Expr>& formula,
                                                   Budget& budget) {
  const AutomatonClaim* claim = proved->proof().automaton();
  const RuleFile& rules = *goal.game->ruleset().file();
  if (claim == nullptr || !formula || rules.splits()) return proved;
  const Numeration& numeration = claim->losing.numeration;
  const double columns = std::pow(numeration.digit_count(), claim->losing.tracks.size() + 2);
  if (columns <= most_columns || numeration_for(*formula, rules, budget) == numeration)
    return proved;
  const std::optional<AutomatonClaim> guess = compiled(Pattern::of_formula(*formula, rules.names),
                                                       rules, goal.width(), goal.quantity, budget);
  const auto again = guess ? check_guess(*goal.game, *guess, budget).certificate : nullptr;
  return again ? again : proved;
}

/// A claim that was the guess is at hand, and may be the only formula that is known.
std::optional<Expr> proved_formula(Planner& planner, const Goal& goal) {
  std::shared_ptr<const Pattern> pattern = planner.find_as<Pattern>(goal.with_effort(quick_effort));
  if (pattern && pattern->is_formula()) return pattern->condition;
  const std::optional<Fact> guess = planner.in_hand(goal.as<ProvedGuess>());
  return guess ? guess->as<ProvedGuess>().pattern.condition : std::nullopt;
}

}  // namespace

// The least members, and as many of every size, as situations of the undivided game.
std::optional<std::vector<Situation>> CaseInHand::situations(const Automaton& set,
                                                             std::size_t count) const {
  if (set.empty()) return std::nullopt;
  std::vector<Position> members;
  members_of(set, false, budget)->list({.most = count / 2}, [&](const Position& one) {
    members.push_back(one);
  });
  for (const std::vector<Word>& one : random_members(set, count / 2, budget))
    members.push_back(to_position(one));

  std::vector<Situation> found;
  std::set<Position> seen;
  for (const Position& member : members) {
    Position whole = undivided_position(member, own.divisions, budget);
    whole.resize(task.rules.width() + 1);
    if (is_small(whole) && seen.insert(whole).second) found.push_back(to_words(whole));
  }
  return found;
}

StrategySubject::StrategySubject(Planner& planner, const Goal& goal, const Fact& source)
    : formula(proved_formula(planner, goal)),
      proved(with_few_digits(goal, source.certificate, formula, planner.budget())),
      hint(proved->proof().rules.splits() && !proved->proof().grundy
               ? proved_formula(planner, goal.about(Quantity::value))
               : formula) {}

bool StrategySubject::in_each_case(Aim aim, Budget& budget,
                                   FunctionRef<bool(CaseInHand&)> guess) const {
  const Proof& proof = proved->proof();
  for (std::size_t i = 0; i < (proof.cases() != nullptr ? proof.cases()->size() : 1); ++i) {
    const Case own = proof.cases() != nullptr ? proof.cases()->at(i) : Case();
    StrategyChecker checker(proof, i, aim, budget);
    const RuleFile rules = restricted(proof.rules, own.guard);
    StrategyTask task = {.rules = rules,
                         .is_value = proof.grundy || rules.splits(),
                         .aims_at_value = proof.grundy,
                         .numeration = checker.numeration()};
    if (hint && aim != Aim::anywhere)
      task.formula = proof.free.empty() ? *hint : tidied(simplified(*hint, rules, budget));
    // Each division has moved the later numbers up by one.
    for (const Division& by : own.divisions) task.divided.push_back(by.slot - task.divided.size());

    const AimJudge judge(proof, task, budget);
    task.reaches_aim = judge;
    if (aim == Aim::anywhere) {
      task.reaches_aim = [](Words /*parts*/, Word /*value*/) { return true; };
    } else if (!judge.is_usable()) {
      return false;
    }
    CaseInHand one = {own, checker, task, budget};
    if (!guess(one)) return false;
  }
  return true;
}

}  // namespace boyi
