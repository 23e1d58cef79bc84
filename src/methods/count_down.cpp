// What is proved of the game on the distance, said of the family that counts up. The certificate
// stays that of the game on the distance.
#include "model/count_down.hpp"

#include "guess/algebra.hpp"
#include "methods/prover.hpp"
#include "model/strategy.hpp"

namespace boyi {
namespace {

class FromDistance final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const bool has_form = goal.wants<Pattern>() || goal.wants<Strategy>() || goal.wants<AllMoves>();
    return has_form && goal.in<AllParameters>() != nullptr && !game().ruleset().free.empty();
  }

  std::vector<Goal> sources(const Goal& goal) override {
    return {distance_goal(game()).with_effort(goal.effort)};
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return Cost::attempt(goal.is_quick() ? 0 : next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const CountDown& own = source.as<CountDown>();
    by_ = &own.distance;
    const Goal falling = own.family != nullptr
                             ? goal.on(*own.family).over(AllParameters{1 + own.free.size()})
                             : goal.on(own.example).over(AllPositions{1});
    const std::optional<Fact> known = planner().find(falling.by(Basis::proved));
    if (!known || !known->certificate ||
        (goal.wants<Pattern>() && !known->as<Pattern>().is_formula()))
      return std::nullopt;

    Fact fact = goal.wants<Pattern>() ? fact_for(goal, pattern(known->as<Pattern>(), goal.width()))
                : goal.wants<Strategy>() ? fact_for(goal, strategy(known->as<Strategy>()))
                                         : fact_for(goal, all_moves(known->as<AllMoves>()));
    fact.certificate = known->certificate;
    const std::optional<Expr> formula = goal.wants<Pattern>()    ? known->as<Pattern>().condition
                                        : goal.wants<Strategy>() ? known->as<Strategy>().formula
                                                                 : std::nullopt;
    if (!formula) return fact;
    const auto stated = try_proving(
        budget(), quick_check, [&] { return known->certificate->stating(*formula, budget()); });
    if (stated && *stated) fact.certificate = std::make_shared<Certificate>(**stated);
    return fact;
  }

 private:
  /// An expression on the distance, the parameters and a value, with this for the distance.
  Expr said_with(const Expr& distance, const Expr& expr) const {
    std::vector<Expr> slots = {distance};
    for (const std::size_t slot : by_->kept) slots.push_back(Expr::variable(slot));
    slots.push_back(Expr::variable(rules()->width()));
    return tidied(expr.with_variables(slots));
  }
  /// For a position that has a move, and so has not passed the target.
  Expr before_target(const Expr& expr) const { return said_with(by_->left(), expr); }

  std::shared_ptr<Pattern> pattern(const Pattern& falling, std::size_t width) const {
    const bool is_start = width <= rules()->given();
    Expr formula =
        said_with(is_start && !by_->may_start_beyond ? by_->left() : by_->at_least_zero(),
                  *falling.condition);
    for (std::size_t slot = rules()->width(); slot-- > width;)
      formula = substituted(formula, slot, rules()->defaults.at(slot - rules()->given()));
    Names names = rules()->names;
    names.resize(width);
    return std::make_shared<Pattern>(Pattern::of_formula(formula, names));
  }

  std::shared_ptr<Strategy> strategy(const Strategy& falling) const {
    auto made = std::make_shared<Strategy>(Strategy{{}, *rules(), falling.misere, falling.grundy});
    for (const Play& play : falling.plays) {
      std::vector<Expr> after = variable_row(rules()->width());
      after[by_->slot] =
          tidied(Expr::make(Op::subtract, by_->target, before_target(play.parts.at(0).at(0))));
      made->plays.push_back({before_target(play.when), {after}});
    }
    if (falling.formula) made->formula = said_with(by_->at_least_zero(), *falling.formula);
    made->measures = {by_->left()};
    return made;
  }

  /// Each rule became one line, with its loops in their order.
  std::shared_ptr<AllMoves> all_moves(const AllMoves& falling) const {
    auto made = std::make_shared<AllMoves>(AllMoves::unknown(*rules()));
    const auto has_loops = [](const Rule& x, const Rule& y) {
      return x.loops.size() == y.loops.size();
    };
    if (std::ranges::equal(falling.rules, made->rules, has_loops))
      made->by_rule =
          falling.transformed([&](const Expr& choice) { return before_target(choice); }).by_rule;
    return made;
  }

  const Distance* by_ = nullptr;
};

}  // namespace

extern const MethodMaker by_count_down = make_method<FromDistance>;

}  // namespace boyi
