// Formulas for every winning move, rule by rule. They are guessed as a strategy's moves are, until
// the checker finds no winning move that they miss.
#include "methods/strategies.hpp"

namespace boyi {
namespace {

constexpr Work work_for_rule = 2 * one_second;
/// A rule with no more moves than this is best tried move by move.
constexpr int few_moves = 8;

/// Whether the rule is worth formulas, and its target tells the value of each loop. The checker
/// compares targets, and a program needs those values.
bool wants_formulas(const Rule& rule, std::size_t width) {
  Number moves = 1;
  for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
    const Expr& range = rule.loops[loop];
    const auto tells_it = [&](const Expr& number) {
      const std::optional<Linear> form = linear_form(number);
      return form && form->factor(width + loop) != 0 && !number.uses(width + loop + 1);
    };
    const auto has_such = [&](const std::vector<Expr>& part) {
      return std::ranges::any_of(part, tells_it);
    };
    if (range.op != Op::span || !std::ranges::any_of(rule.targets, has_such)) return false;
    moves *= range.has_constant_args() ? Number(range.args[1].value - range.args[0].value + 1)
                                       : Number(few_moves + 1);
  }
  return rule.has_fixed_parts() && moves > few_moves;
}

class FindAllMoves final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<AllMoves>()) return false;
    const bool has_scope = goal.in<AllParameters>() != nullptr ||
                           (goal.in<AllPositions>() != nullptr && is_about_own_rules(goal));
    const auto is_wanted = [&](const Rule& rule) { return wants_formulas(rule, rules()->width()); };
    return has_scope && std::ranges::any_of(rules()->rules, is_wanted);
  }

  std::vector<Goal> sources(const Goal& goal) override { return {goal.as<Certificate>()}; }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(stages[1].due);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const auto subject = try_proving(budget(), thorough_check,
                                     [&] { return StrategySubject(planner(), goal, source); });
    if (!subject) return std::nullopt;
    const RuleFile& own = subject->proved->proof().rules;
    auto found = std::make_shared<AllMoves>(AllMoves::unknown(own));
    for (std::size_t rule = 0; rule < own.rules.size(); ++rule) {
      if (!wants_formulas(own.rules[rule], own.width())) continue;
      found->by_rule[rule] = try_proving(budget(), work_for_rule, [&] {
                               return tries_for(goal, *subject, rule);
                             }).value_or(std::nullopt);
    }
    const auto is_known = [](const auto& tries) { return tries.has_value(); };
    return std::ranges::any_of(found->by_rule, is_known) ? std::optional(fact_for(goal, found))
                                                         : std::nullopt;
  }

 private:
  std::optional<AllMoves::Tries> tries_for(const Goal& goal, const StrategySubject& subject,
                                           std::size_t rule) {
    AllMoves::Tries tries;
    const Aim aim = goal.is_about_values() ? Aim::value : Aim::losing;
    const bool is_found = subject.in_each_case(aim, budget(), [&](CaseInHand& one) {
      one.task.wants_every_move = true;
      one.task.mistakes = [&](const Plays& plays, std::size_t count) {
        return one.situations(one.checker.missed(rule, plays), count);
      };
      const std::optional<Repertoire> found = guess_every_move(one.task, rule, budget());
      for (RuleMove move : found ? found->moves : std::vector<RuleMove>()) {
        // Outside its case a formula may have no value.
        for (Expr& choice : move.choices) choice = Expr::choice(one.own.guard, choice, {});
        tries.push_back(std::move(move.choices));
      }
      return found.has_value();
    });
    return is_found ? std::optional(tries) : std::nullopt;
  }
};

}  // namespace

extern const MethodMaker by_find_all_moves = make_method<FindAllMoves>;

}  // namespace boyi
