// Where every move takes amounts that do not depend on the position, each losing position marks
// those that can reach it.
#include "base/phrase.hpp"
#include "methods/estimates.hpp"
#include "search/searched_set.hpp"

namespace boyi {
namespace {

[[noreturn]] void decline_sieve() { throw LimitError(phrase("this takes too much work")); }

class Sieving final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const Box* box = goal.in<Box>();
    const bool is_bounded = goal.in<OnePosition>() != nullptr || (box != nullptr && !box->is_open);
    const bool has_form = goal.wants<Outcomes>() ? is_bounded : goal.wants<PositionSet>() && box;
    if (!has_form || game().misere() || goal.width() != shape().names.size()) return false;
    // A table of heaps does the same for a subtraction game, and finds its period too.
    if (!sieve_ && rules() != nullptr && Sieve::suits(*rules()) &&
        game().ruleset().heap_rules(budget()) == nullptr)
      sieve_ = std::make_shared<Sieve>(game().ruleset(), budget());
    return sieve_ && is_small(corner_of(goal));
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    const std::vector<Word> corner = to_words(corner_of(goal));
    const std::optional<double> work = sieve_->covers(corner) ? 0 : sieve_->work_to_cover(corner);
    if (!work) return std::nullopt;
    const bool is_open = goal.in<Box>() != nullptr && goal.in<Box>()->is_open;
    return Cost{is_open ? Cost::Kind::open : Cost::Kind::sure, *work, *work};
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const std::vector<Word> corner = to_words(corner_of(goal));
    Fact fact;
    if (goal.wants<Outcomes>()) {
      const Box covered = {to_position(sieve_->covers(corner) ? sieve_->corner() : Words(corner))};
      fact = fact_for<Outcomes>(goal.over(covered), sieve_);
    } else {
      const auto beyond = [](Words /*position*/) -> bool { decline_sieve(); };
      fact = fact_for(goal, tested_positions(corner.size(), false, beyond, sieve_.get(), budget()));
    }
    fact.prepare = [this, corner] {
      if (!sieve_->cover(corner)) decline_sieve();
    };
    return fact;
  }

 private:
  std::shared_ptr<Sieve> sieve_;
};

}  // namespace

extern const MethodMaker by_sieve = make_method<Sieving>;

}  // namespace boyi
