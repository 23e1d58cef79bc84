// Who leaves any part without a move wins at once. A part with such a move is hot, and to make one
// is to lose. So the other moves are all that count, and by those the parts add as usual.
#include <algorithm>

#include "methods/joined_parts.hpp"
#include "model/analysis.hpp"

namespace boyi {
namespace {

class HeatSum final : public Analysis {
 public:
  HeatSum(const std::vector<NumberedPart>& parts, Budget& budget)
      : parts_(parts), budget_(budget) {}

  Player winner() override { return winner_if(!Heat::loses(heat_before().back())); }
  Basis basis() override { return Basis::search; }

  void best_moves(MoveList& moves) override {
    const std::vector<std::uint32_t> before = heat_before();
    std::vector<std::uint32_t> after(parts_.size() + 1, Heat::cold);
    for (std::size_t i = parts_.size(); i-- > 0;)
      after[i] = Heat::with_part(after[i + 1], parts_[i].number);
    for (std::size_t i = 0; i < parts_.size() && moves.wants_more(); ++i) {
      const NumberedPart& own = parts_[i];
      const auto wins = [&](Packed to) {
        std::uint32_t left = Heat::of_no_parts;
        for (std::size_t j = 0; j < to.part_count(); ++j) {
          if (to.count(j) > 0)
            left = Heat::with_part(left, own.search->of(to.part(j)), to.count(j));
        }
        return left == Heat::of_no_parts ||
               Heat::loses(Heat::with_part(Heat::with_part(before[i], after[i + 1]), left));
      };
      moves.start_part(i);
      own.part->game.ruleset().rules().list_moves(own.part->position, budget_, wins, moves);
    }
  }

  Explanation explain() override {
    const std::uint32_t whole = heat_before().back();
    const auto cause = std::ranges::find(parts_, whole, &NumberedPart::number);
    if (whole == Heat::over)
      return {phrase("{} has no move, so the player to move has lost.", cause->label())};
    if (whole == Heat::hot)
      return {phrase("{} has a move that ends it, which wins at once.", cause->label())};
    Explanation steps = {
        phrase("No move ends a part yet, and a move that would let the other player end one loses. "
               "Without those moves, the parts have Grundy values as usual.")};
    for (const NumberedPart& own :
         std::span(parts_).first(std::min(parts_.size(), most_explained_parts)))
      steps.push_back(phrase("{} then has the value {}.", own.label(), own.number - Heat::cold));
    steps.push_back(
        phrase("Their XOR is {}. A position loses exactly if that is 0.", whole - Heat::cold));
    return steps;
  }

 private:
  /// Of the first 0, 1, 2, ... parts.
  std::vector<std::uint32_t> heat_before() const {
    std::vector<std::uint32_t> sums = {Heat::cold};
    for (const NumberedPart& own : parts_) sums.push_back(Heat::with_part(sums.back(), own.number));
    return sums;
  }

  const std::vector<NumberedPart>& parts_;
  Budget& budget_;
};

class FirstToEnd final : public JoinedParts {
 public:
  using JoinedParts::JoinedParts;

 private:
  Joining joining() const override { return Joining::first_to_end; }
  std::unique_ptr<Analysis> analysis_of(const std::vector<NumberedPart>& parts) override {
    return std::make_unique<HeatSum>(parts, budget());
  }
};

}  // namespace

extern const MethodMaker by_first_to_end = make_method<FirstToEnd>;

}  // namespace boyi
