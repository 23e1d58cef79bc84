// A turn makes a move in every part that has one, so the part that lasts longest decides (Conway,
// 1976). Each player draws out the parts that they win, and hurries through the others.
#include <algorithm>

#include "methods/joined_parts.hpp"
#include "model/analysis.hpp"

namespace boyi {
namespace {

class SuspenseSum final : public Analysis {
 public:
  SuspenseSum(const std::vector<NumberedPart>& parts, Budget& budget)
      : parts_(parts), budget_(budget) {}

  Player winner() override { return winner_if(largest() % 2 == 1); }
  Basis basis() override { return Basis::search; }

  // They are the best in a position that loses too.
  void best_moves(MoveList& moves) override {
    for (std::size_t i = 0; i < parts_.size() && moves.wants_more(); ++i) {
      const NumberedPart& own = parts_[i];
      const auto is_next = [&](Packed to) { return own.search->of(to.numbers) + 1 == own.number; };
      moves.start_part(i);
      own.part->game.ruleset().rules().list_moves(own.part->position, budget_, is_next, moves);
    }
  }

  Explanation explain() override {
    Explanation steps = {phrase(
        "A part's suspense is how long it lasts when its winner stalls and its loser hurries. "
        "The part that ends last decides the game.")};
    for (const NumberedPart& own :
         std::span(parts_).first(std::min(parts_.size(), most_explained_parts)))
      steps.push_back(phrase("{} has suspense {}.", own.label(), own.number));
    steps.push_back(
        largest() % 2 == 1
            ? phrase("The largest is {}, which is odd. So the first player wins, by lowering the "
                     "suspense of every part by 1.",
                     largest())
            : phrase("The largest is {}, which is even. So the second player wins.", largest()));
    return steps;
  }

 private:
  std::uint32_t largest() const {
    return std::ranges::max(parts_, {}, &NumberedPart::number).number;
  }

  const std::vector<NumberedPart>& parts_;
  Budget& budget_;
};

class MoveTogether final : public JoinedParts {
 public:
  using JoinedParts::JoinedParts;

 private:
  Joining joining() const override { return Joining::together; }
  std::unique_ptr<Analysis> analysis_of(const std::vector<NumberedPart>& parts) override {
    return std::make_unique<SuspenseSum>(parts, budget());
  }
};

}  // namespace

extern const MethodMaker by_move_together = make_method<MoveTogether>;

}  // namespace boyi
