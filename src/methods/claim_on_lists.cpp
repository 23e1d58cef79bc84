// A claim about lists of every length is tested on small ones, and then checked length by length.
// So it can be refuted, and never proved.
#include <algorithm>

#include "base/phrase.hpp"
#include "language/operators.hpp"
#include "methods/lists.hpp"

namespace boyi {
namespace {

class ClaimOnLists final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.in<Claimed>() != nullptr && goal.width() == 0 && is_list_game(game());
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    return Cost::attempt(goal.is_quick() ? 0 : next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const Claimed& claim = *goal.in<Claimed>();
    const ListSample& sample = *list_sample(planner(), game(), goal.is_quick());
    const auto is_wrong = [&](const ListSample::Entry& entry) {
      const Position position = to_position(entry.position);
      try {
        return claim.pattern->holds(position, budget()) != entry.loses;
      } catch (const ArithmeticFault& fault) {
        // Claims are made of lists that have heaps, unless they say something of the other.
        if (position.size() < shape().list_names.size()) return false;
        throw ClaimFault(phrase("`claim`: {} in position {}", fault, brief(position)));
      }
    };
    const auto entry = std::ranges::find_if(sample.entries, is_wrong);
    if (entry != sample.entries.end()) return refuted_by(goal, to_position(entry->position), false);
    if (goal.is_quick()) return std::nullopt;

    const std::optional<Position> wrong =
        judge_lengths(planner(), game(), *claim.pattern->condition, claim.so_far->proved_heaps);
    return wrong ? std::optional(refuted_by(goal, *wrong, false)) : std::nullopt;
  }
};

}  // namespace

extern const MethodMaker by_claim_on_lists = make_method<ClaimOnLists>;

}  // namespace boyi
