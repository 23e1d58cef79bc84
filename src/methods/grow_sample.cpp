// As large a box as some work will solve. The work of a box grows with its cells, or with their
// square where moves are many. So each box is as large as what is left would allow in the worse
// case.
#include <cmath>
#include <map>

#include "guess/describe.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

class GrowSample final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return goal.in<SmallPositions>() != nullptr; }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::sure();
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    Largest& largest = largest_[{goal.quantity, goal.width()}];
    Fact fact = fact_for(goal, largest.sample);
    fact.prepare = [this, goal, &largest] {
      const SmallPositions& size = *goal.in<SmallPositions>();
      if (size.cells <= largest.asked.cells && size.allowance <= largest.asked.allowance) return;
      grow(goal, largest);
      largest.asked = size;
    };
    return fact;
  }

 private:
  struct Largest {
    std::shared_ptr<Sample> sample = std::make_shared<Sample>();
    Work work = 0;  // What it took.
    SmallPositions asked{};
  };

  void grow(const Goal& goal, Largest& largest) {
    constexpr double first_cells = 8;
    const auto [width, cells, allowance] = *goal.in<SmallPositions>();
    const Sample& sample = *largest.sample;
    const auto side_for = [&, width = width](double count) {
      return std::max<Word>(std::lround(std::pow(count, 1 / static_cast<double>(width))), 2);
    };

    const Work end = budget().spent() + allowance;
    Word side = side_for(first_cells);
    while (budget().spent() < end) {
      const Work left = end - budget().spent();
      if (sample.side > 0) {
        const double room = static_cast<double>(left) / static_cast<double>(largest.work + 1);
        if (room < 3 || sample.side >= side_for(cells)) return;
        const double more =
            static_cast<double>(sample.members.size()) * std::max(std::sqrt(room), 2.0);
        side = std::max(side_for(std::min(cells, more)), sample.side + 1);
      }
      if (!solve(goal, side, left, largest)) break;
    }

    // Search keeps what it has solved, so a box short of that one may now be cheap.
    const Work last = budget().spent() + allowance / 2;
    while (sample.side > 0 && sample.side * 3 / 2 < side && budget().spent() < last) {
      if (!solve(goal, sample.side * 3 / 2, last - budget().spent(), largest)) break;
    }
  }

  bool solve(const Goal& goal, Word side, Work allowance, Largest& largest) {
    const double cells = std::pow(static_cast<double>(side), static_cast<double>(goal.width()));
    const Box box = {Position(goal.width(), to_number(side - 1)), cells};
    const Work start = budget().spent();
    std::shared_ptr<Sample> solved;
    budget().within(allowance, [&] { solved = planner().find_as<Sample>(goal.over(box)); });
    if (!solved) return false;
    const Work work = budget().spent() - start;

    const std::optional<Fact> offered = planner().in_hand(
        goal.as<Pattern>().over(AllPositions{goal.width()}).by(Basis::conjectured));
    if (offered && offered->conjecture &&
        !agrees(offered->as<Pattern>(), *solved, outline_of(game(), goal.width()), budget()))
      planner().withdraw(*offered->conjecture);
    *largest.sample = std::move(*solved);
    largest.work = work;
    return true;
  }

  std::map<std::pair<Quantity, std::size_t>, Largest> largest_;
};

}  // namespace

extern const MethodMaker by_grow_sample = make_method<GrowSample>;

}  // namespace boyi
