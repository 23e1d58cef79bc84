// A claim is held against a theorem of the catalogue. It may be that very formula. Otherwise it is
// tested on the first losing positions and their neighbours, and then on ever larger ones.
#include "methods/prover.hpp"

namespace boyi {
namespace {

constexpr Work work_on_theorem = 50 * millisecond;

class ClaimOnTheorem final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return is_about_formula(goal) &&
           goal.in<Claimed>()->evidence == Claimed::Evidence::counterexample;
  }

  std::vector<Goal> sources(const Goal& goal) override {
    return {goal.as<Pattern>().over(AllPositions{goal.width()}).by(Basis::theorem)};
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    if (source.as<Pattern>().condition == goal.in<Claimed>()->pattern->condition)
      return judged(goal, Judgement::Ruling::proved);
    const Goal all = goal.over(source.scope).by(Basis::theorem);
    const std::optional<Fact> verdicts = planner().find(all.as<Outcomes>());
    const auto losing = planner().find_as<PositionSet>(all);
    if (goal.is_about_values() || !verdicts || !losing) return std::nullopt;

    Lookup lookup(game(), *verdicts, budget());
    std::optional<Position> wrong;
    const auto is_wrong_at = [&](const Position& position) {
      try {
        const std::optional<Word> truth = lookup.outcome(position);
        if (truth && claimed_at(goal, position, budget()) != to_number(*truth)) wrong = position;
      } catch (const ClaimFault&) {
        // The claim has no value there.
      }
      return wrong.has_value();
    };
    const auto is_wrong_near = [&](Position position) {
      if (is_wrong_at(position) || is_wrong_at({position.rbegin(), position.rend()})) return true;
      ++position.back();
      return is_wrong_at(position);
    };
    budget().within(work_on_theorem,
                    [&] { losing->for_each(std::nullopt, std::not_fn(is_wrong_near)); });
    budget().within(work_on_theorem, [&] {
      for (Number index = 1; !wrong; index += index / 3 + 1) {
        const auto [count, member] = losing->last({.most = index});
        budget().spend(microsecond);
        if (count < index || is_wrong_near(member)) break;
      }
    });
    return wrong ? std::optional(refuted_by(goal, *wrong, false)) : std::nullopt;
  }
};

}  // namespace

extern const MethodMaker by_claim_on_theorem = make_method<ClaimOnTheorem>;

}  // namespace boyi
