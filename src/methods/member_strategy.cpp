// A family's strategy or moves, with a member's parameters put in.
#include "guess/algebra.hpp"
#include "methods/member.hpp"
#include "model/strategy.hpp"

namespace boyi {
namespace {

class MemberStrategy final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const bool has_form =
        goal.wants<Strategy>() || goal.wants<LosingMoves>() || goal.wants<AllMoves>();
    return has_form && goal.in<AllPositions>() != nullptr && !sources(goal).empty();
  }

  std::vector<Goal> sources(const Goal& goal) override {
    return goals_on_families(planner(), goal);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    slots_ = slots_in_member(game(), *source.game);
    if (goal.wants<AllMoves>()) {
      const AllMoves moves =
          source.as<AllMoves>().transformed([&](const Expr& choice) { return own_expr(choice); });
      return fact_for(goal, std::make_shared<AllMoves>(moves));
    }
    const RuleFile& family = *source.game->ruleset().file();
    if (goal.wants<LosingMoves>()) {
      const LosingMoves moves = {own_plays(source.as<LosingMoves>(), family)};
      return fact_for(goal, std::make_shared<LosingMoves>(moves));
    }

    const auto& whole = source.as<Strategy>();
    auto own = std::make_shared<Strategy>(
        Strategy{own_plays(whole, family), *rules(), whole.misere, whole.grundy});
    if (whole.formula) own->formula = own_expr(*whole.formula);
    for (const Expr& measure : whole.measures) own->measures.push_back(own_expr(measure));
    return fact_for(goal, own);
  }

 private:
  Expr own_expr(const Expr& expr) const { return tidied(expr.with_variables(slots_)); }

  Repertoire own_plays(const Repertoire& whole, const RuleFile& family) const {
    // Otherwise a rule of the family is not the member's rule of that index.
    const bool has_moves = !whole.moves.empty() && family.rules.size() == rules()->rules.size();
    Repertoire own;
    for (std::size_t i = 0; i < whole.plays.size(); ++i) {
      const Expr when = own_expr(whole.plays[i].when);
      if (when.is_constant(0)) continue;
      Play& play = own.plays.emplace_back(Play{when});
      for (const std::vector<Expr>& part : whole.plays[i].parts) {
        std::vector<Expr>& numbers = play.parts.emplace_back();
        for (std::size_t slot = 0; slot < part.size(); ++slot) {
          if (!slots_[slot].is_constant()) numbers.push_back(own_expr(part[slot]));
        }
      }
      if (has_moves) {
        for (Expr& choice : own.moves.emplace_back(whole.moves[i]).choices)
          choice = own_expr(choice);
      }
      if (when.is_constant()) break;
    }
    return own;
  }

  std::vector<Expr> slots_;  // What each variable of the family's plays is in the member.
};

}  // namespace

extern const MethodMaker by_member_strategy = make_method<MemberStrategy>;

}  // namespace boyi
