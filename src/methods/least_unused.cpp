// Many relatives of Wythoff's game have pairs whose smaller number is the least one not yet used.
#include "guess/examples.hpp"
#include "guess/sparse.hpp"
#include "methods/restating.hpp"

namespace boyi {
namespace {

class PairsOfLeastUnused final : public Restating {
 public:
  using Restating::Restating;

 private:
  std::optional<Description> guess(const Automaton& losing, std::size_t /*longest*/) override {
    constexpr int first_pairs = 60;
    if (losing.tracks.size() != 2) return std::nullopt;
    Members pairs;
    for_each_small_member(losing, true, first_pairs, budget(),
                          [&](Words pair) { pairs.emplace_back(pair.begin(), pair.end()); });
    return fit_least_unused(std::move(pairs));
  }
};

}  // namespace

extern const MethodMaker by_least_unused = make_method<PairsOfLeastUnused>;

}  // namespace boyi
