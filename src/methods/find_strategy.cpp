// A strategy for a proved game. It is guessed for each case of the proof, with the checker as the
// critic, and the whole is then put into the certificate.
#include <algorithm>
#include <cmath>
#include <set>

#include "check/strategy.hpp"
#include "guess/algebra.hpp"
#include "guess/describe.hpp"
#include "guess/strategy.hpp"
#include "methods/cases.hpp"
#include "methods/strategies.hpp"
#include "search/word_moves.hpp"

namespace boyi {
namespace {

/// A quick search that fails is wasted on most users, so it is brief.
constexpr Work quick_strategy = 200 * millisecond;
constexpr std::size_t most_quick_plays = 8;
constexpr std::size_t most_thorough_plays = 24;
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

/// The least members, and as many of every size, as situations of the undivided game.
std::vector<Situation> situations_in(const Automaton& set, std::size_t count,
                                     const std::vector<Division>& divisions, std::size_t width,
                                     Budget& budget) {
  std::vector<Position> members;
  members_of(set, false, budget)->list({.most = count / 2}, [&](const Position& one) {
    members.push_back(one);
  });
  for (const std::vector<Word>& one : random_members(set, count / 2, budget))
    members.push_back(to_position(one));

  std::vector<Situation> found;
  std::set<Position> seen;
  for (const Position& member : members) {
    Position whole = undivided_position(member, divisions, budget);
    whole.resize(width + 1);
    if (is_small(whole) && seen.insert(whole).second) found.push_back(to_words(whole));
  }
  return found;
}

/// The plays of each case under its guard. The last case needs none.
Repertoire under_guards(std::vector<std::pair<Expr, Repertoire>> cases) {
  const auto is_like_first = [&](const auto& one) {
    return one.second.plays == cases[0].second.plays;
  };
  if (std::ranges::all_of(cases, is_like_first)) return cases[0].second;
  std::ranges::stable_sort(cases, {}, [](const auto& one) { return one.second.plays.size(); });
  cases.back().first = Expr::constant(1);
  Repertoire all;
  for (const auto& [guard, own] : cases) {
    for (const Play& play : own.plays)
      all.plays.push_back({tidied(Expr::make(Op::both, guard, play.when)), play.parts});
    all.moves.insert(all.moves.end(), own.moves.begin(), own.moves.end());
  }
  return all;
}

class FindStrategy final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<Strategy>() && !goal.wants<LosingMoves>()) return false;
    return goal.in<AllParameters>() != nullptr ||
           (goal.in<AllPositions>() != nullptr && is_about_own_rules(goal));
  }

  std::vector<Goal> sources(const Goal& goal) override { return {goal.as<Certificate>()}; }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return Cost::attempt(goal.is_quick() ? next_step : stages[2].due);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const Work allowance = goal.is_quick() ? quick_strategy : unlimited / 1000;
    return try_proving(budget(), allowance, [&] { return strategy_for(goal, source); })
        .value_or(std::nullopt);
  }

 private:
  std::optional<Fact> strategy_for(const Goal& goal, const Fact& source) {
    const std::optional<Expr> formula = formula_for(goal);
    const std::shared_ptr<const Certificate> proved =
        with_few_digits(goal, source.certificate, formula);
    const Proof& proof = proved->proof();
    // Where moves split, it is the values that say which of them win.
    const bool by_values = proof.rules.splits() && !proof.grundy;
    const std::optional<Expr> hint = by_values ? formula_for(goal.about(Quantity::value)) : formula;

    std::vector<std::pair<Expr, Repertoire>> cases;
    for (std::size_t i = 0; i < (proof.cases() != nullptr ? proof.cases()->size() : 1); ++i) {
      const Case own = proof.cases() != nullptr ? proof.cases()->at(i) : Case();
      std::optional<Repertoire> found = guess_in_case(goal, proof, i, own, hint);
      if (!found) return std::nullopt;
      cases.emplace_back(own.guard, std::move(*found));
    }
    Repertoire whole = under_guards(std::move(cases));
    if (goal.wants<LosingMoves>())
      return fact_for(goal, std::make_shared<LosingMoves>(LosingMoves{whole}));
    return certified_strategy(goal, *proved, std::move(whole), formula, budget());
  }

  /// The check of a play reads two numbers more than the position has. In a large base that makes
  /// too many columns, so the formula is proved again in the base that suits it.
  std::shared_ptr<const Certificate> with_few_digits(const Goal& goal,
                                                     std::shared_ptr<const Certificate> proved,
                                                     const std::optional<Expr>& formula) {
    const AutomatonClaim* claim = proved->proof().automaton();
    if (claim == nullptr || !formula || shape().splits) return proved;
    const Numeration& numeration = claim->losing.numeration;
    const double columns = std::pow(numeration.digit_count(), claim->losing.tracks.size() + 2);
    if (columns <= most_columns || numeration_for(*formula, *rules()) == numeration) return proved;
    const std::optional<AutomatonClaim> guess =
        compiled(Pattern::of_formula(*formula, rules()->names), *rules(), goal.width(),
                 goal.quantity, budget());
    const auto again = guess ? check_guess(game(), *guess, budget()).certificate : nullptr;
    return again ? again : proved;
  }

  /// A claim that was the guess is at hand, and may be the only formula that is known.
  std::optional<Expr> formula_for(const Goal& goal) {
    std::shared_ptr<const Pattern> pattern =
        planner().find_as<Pattern>(goal.with_effort(quick_effort));
    if (pattern && pattern->is_formula()) return pattern->condition;
    const std::optional<Fact> guess = planner().in_hand(goal.as<ProvedGuess>());
    return guess ? guess->as<ProvedGuess>().pattern.condition : std::nullopt;
  }

  std::optional<Repertoire> guess_in_case(const Goal& goal, const Proof& proof, std::size_t index,
                                          const Case& own, const std::optional<Expr>& formula) {
    Aim aim = goal.is_about_values() ? Aim::value : Aim::losing;
    if (goal.wants<LosingMoves>()) aim = Aim::anywhere;
    StrategyChecker checker(proof, index, aim, budget());
    const RuleFile rules = restricted(proof.rules, own.guard);

    StrategyTask task = {.rules = rules,
                         .is_value = proof.grundy || rules.splits(),
                         .aims_at_value = proof.grundy,
                         .numeration = checker.numeration(),
                         .most_plays = goal.is_quick() ? most_quick_plays : most_thorough_plays};
    if (formula && aim != Aim::anywhere)
      task.formula = proof.free.empty() ? *formula : tidied(simplified(*formula, rules, budget()));
    // Each division has moved the later numbers up by one.
    for (const Division& by : own.divisions) task.divided.push_back(by.slot - task.divided.size());

    const AimJudge judge(proof, task, budget());
    task.reaches_aim = judge;
    if (aim == Aim::anywhere) {
      task.reaches_aim = [](Words /*parts*/, Word /*value*/) { return true; };
    } else if (!judge.is_usable()) {
      return std::nullopt;
    }
    task.mistakes = [&](const Plays& plays, std::size_t count) {
      const Automaton wrong = checker.failures(plays);
      std::optional<std::vector<Situation>> found;
      if (!wrong.empty())
        found = situations_in(wrong, count, own.divisions, rules.width(), budget());
      return found;
    };
    return guess_strategy(task, budget());
  }
};

}  // namespace

extern const MethodMaker by_find_strategy = make_method<FindStrategy>;

}  // namespace boyi
