// A pattern that is offered without a proof. It must pass the gate of guess/gate.hpp, be right
// about positions beyond its box, and not be refuted by the checker.
#include <algorithm>
#include <map>

#include "guess/gate.hpp"
#include "language/evaluator.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

struct ConjectureStage {
  Work due;
  Stage sample;
  Work test;  ///< No less than `discover` spends on its list, so that all of that is tested.
};
/// A little more work than a stage of the prover has had, so that its box may grow.
constexpr std::array<ConjectureStage, 2> conjecture_stages = {
    {{45 * millisecond, {0, 2e4, 1.3e6, 160 * millisecond}, 60 * millisecond},
     {2 * one_second, {0, 3e5, 4.2e6, 1600 * millisecond}, 400 * millisecond}}};

class Conjecturing final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.wants<Pattern>() || goal.in<AllPositions>() == nullptr) return false;
    if (!game().ruleset().is_function) return is_about_own_rules(goal);
    planner().note({Obstacle::Kind::function});
    return !shape().draws && !(goal.is_about_values() && game().misere());
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    const std::size_t next = next_stage_[{goal.quantity, goal.width()}];
    if (next == conjecture_stages.size()) return std::nullopt;
    return cost_of_stage(conjecture_stages.at(next).due, game(), budget());
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    std::size_t& next = next_stage_[{goal.quantity, goal.width()}];
    const ConjectureStage& stage = conjecture_stages.at(next);
    const SmallPositions size = stage.sample.box(goal.width(), goal.quantity, budget());
    const auto box = sample_of(planner(), game(), goal.quantity, size);

    std::optional<Fact> fact = planner().in_hand(goal);
    const bool is_new = !fact || !fact->conjecture;
    if (is_new) fact = box ? earned(goal, *box, 3 * size.allowance) : std::nullopt;
    const bool holds = fact && holds_beyond(goal, *fact->conjecture, box->side, stage.test) &&
                       !is_refuted_by_rules(goal, *fact->conjecture, next == 0);
    ++next;
    if (fact && !holds) planner().withdraw(*fact->conjecture);
    if (holds) fact->conjecture->is_fully_tested = next == conjecture_stages.size();
    return holds && is_new ? fact : std::nullopt;
  }

 private:
  std::optional<Fact> earned(const Goal& goal, const Sample& box, Work allowance) {
    const bool linear = rules() != nullptr && is_linear(planner(), *rules(), goal.quantity);
    std::optional<Pattern> found;
    budget().within(allowance, [&] {
      found = earn_conjecture(box, outline_of(game(), goal.width()), linear, budget());
    });
    if (!found) return std::nullopt;
    return conjectured(goal, {std::make_shared<Pattern>(std::move(*found))});
  }

  bool holds_beyond(const Goal& goal, Conjecture& conjecture, Word side, Work allowance) {
    const Pattern& pattern = *conjecture.pattern;
    bool is_right = true;
    const auto test = [&](Words numbers, Word truth) {
      const Position position = to_position(numbers);
      is_right = goal.is_about_values()
                     ? Evaluator(budget(), position).value(*pattern.condition) == to_number(truth)
                     : pattern.holds(position, budget()) == (truth == Lookup::lost);
      return is_right;
    };
    const RuleFile outline = outline_of(game(), goal.width());
    const bool sorted = outline.unordered && goal.width() == outline.width();
    Lookup lookup = small_positions(planner(), game(), goal.quantity, goal.width());
    Word top = std::max(side, conjecture.checked_upto + 1);
    try {
      budget().within(allowance, [&] { lookup.scan(goal.width(), sorted, top, test); });
    } catch (const ArithmeticFault&) {
      return false;
    }
    conjecture.checked_upto = top - 1;
    return is_right;
  }

  /// The checker may prove it instead, and that proof is kept.
  bool is_refuted_by_rules(const Goal& goal, const Conjecture& conjecture, bool is_quick) {
    if (conjecture.pattern->is_of_starts) return false;
    const Claimed claim = {conjecture.pattern, goal.width(), std::make_shared<Judgement>(),
                           Claimed::Evidence::any};
    const Work effort = is_quick ? next_step : 2 * next_step;
    planner().find(goal.as<Judgement>().over(claim).by(Basis::proved).with_effort(effort));
    return claim.so_far->ruling == Judgement::Ruling::refuted;
  }

  std::map<std::pair<Quantity, std::size_t>, std::size_t> next_stage_;
};

}  // namespace

extern const MethodMaker by_conjecture = make_method<Conjecturing>;

}  // namespace boyi
