// With no pattern to state, the largest solved box still shows how many positions lose, along which
// lines, and with which symmetries. Floating point only decides what is worth a mention.
#include <cmath>

#include "guess/symmetry.hpp"
#include "methods/prover.hpp"
#include "model/observations.hpp"

namespace boyi {
namespace {

constexpr double most_observed_cells = 500'000;
constexpr Word least_observed_side = 8;
constexpr std::size_t most_directions = 4;
/// A position is near a direction if its numbers, as parts of the largest, are this close to it.
constexpr double nearness = 0.03;
/// The directions must have this part of the outer positions, and each so many of them.
constexpr double share_in_directions = 0.95;
constexpr std::size_t least_in_direction = 3;

using Direction = std::vector<double>;

/// The positions are given from the farthest.
std::vector<Direction> directions_of(const std::vector<Direction>& outer) {
  std::vector<std::pair<Direction, std::size_t>>
      clusters;  // The sum of its members, and their count.
  for (const Direction& one : outer) {
    const auto is_near = [&](const auto& cluster) {
      return std::ranges::equal(one, cluster.first, [&](double own, double sum) {
        return std::abs(own - sum / static_cast<double>(cluster.second)) <= nearness;
      });
    };
    auto cluster = std::ranges::find_if(clusters, is_near);
    if (cluster == clusters.end() && clusters.size() > 4 * most_directions) return {};
    if (cluster == clusters.end()) cluster = clusters.emplace(cluster, Direction(one.size()), 0);
    std::ranges::transform(cluster->first, one, cluster->first.begin(), std::plus<>());
    ++cluster->second;
  }
  std::vector<Direction> found;
  std::size_t held = 0;
  for (auto& [sum, count] : clusters) {
    if (count < least_in_direction) continue;
    const double largest = std::ranges::max(sum);
    for (double& part : sum) part /= largest;
    found.push_back(sum);
    held += count;
  }
  std::ranges::sort(found);
  const bool tells =
      found.size() <= most_directions &&
      static_cast<double>(held) >= share_in_directions * static_cast<double>(outer.size());
  return tells ? found : std::vector<Direction>();
}

class Observe final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Observations>() && is_about_own_rules(goal);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const auto solved = sample_of(planner(), game(), goal.quantity, {goal.width()});
    if (!solved || solved->side < least_observed_side) return std::nullopt;
    const Sample box = solved->corner(
        std::lround(std::pow(most_observed_cells, 1 / static_cast<double>(goal.width()))));
    const bool sorted = rules()->unordered && goal.width() == rules()->width();

    auto seen = std::make_shared<Observations>(Observations{{box.side}, {box.side / 2}});
    std::vector<Direction> outer;
    box.for_each(sorted, [&](Words position) {
      budget().spend(10);
      const Word largest = std::ranges::max(position);
      for (Observations::Tally* tally : {&seen->whole, &seen->half}) {
        tally->positions += largest < tally->side ? 1 : 0;
        tally->losing += largest < tally->side && box.has(position) ? 1 : 0;
      }
      if (largest < seen->half.side || !box.has(position)) return true;
      Direction& own = outer.emplace_back(position.begin(), position.end());
      for (double& part : own) part /= static_cast<double>(largest);
      return true;
    });
    std::ranges::reverse(outer);
    if (goal.width() > 1) seen->directions = directions_of(outer);
    if (!rules()->unordered) seen->symmetries = symmetries_of(box, budget());
    return fact_for(goal, seen);
  }
};

}  // namespace

extern const MethodMaker by_observe = make_method<Observe>;

}  // namespace boyi
