// In a game of two numbers whose moves run along rays, a losing position shuts out whole lines. So
// one pass along the rows finds them all.
#include "search/ray_sieve.hpp"

#include "methods/solved_boxes.hpp"

namespace boyi {
namespace {

class SievingRays final : public BoxMethod {
 public:
  using BoxMethod::BoxMethod;

  /// A row has one losing position at most, so a list of them needs as many rows as it is long.
  std::optional<Cost> cost(const Goal& goal, const Offer& source) override {
    const Box* box = goal.in<Box>();
    if (box == nullptr || !box->is_open) return BoxMethod::cost(goal, source);
    const Number side = std::max(box->corner[0], Number(std::min(box->count, 1e18)));
    return BoxMethod::cost(goal.over(Box{{side, side}, box->count, true}), source);
  }

 private:
  std::shared_ptr<SolvedBox> make() override {
    return ray_sieve(game().ruleset(), game().misere(), budget());
  }
};

}  // namespace

extern const MethodMaker by_ray_sieve = make_method<SievingRays>;

}  // namespace boyi
