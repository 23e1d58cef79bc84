// Guesses an automaton of the losing positions, or of the graph of the values, from a solved box.
#include <algorithm>
#include <map>

#include "guess/learn.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

class LearnAutomaton final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return goal.wants<Guesses>(); }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    const std::size_t next = progress_[goal.quantity].stage;
    if (next == stages.size()) return std::nullopt;
    return cost_of_stage(stages.at(next).due, game(), budget());
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    Progress& progress = progress_[goal.quantity];
    const Stage& stage = stages.at(progress.stage);
    const SmallPositions size = stage.box(goal.width(), goal.quantity, budget());
    const auto box = sample_of(planner(), game(), goal.quantity, size);
    const bool is_whole = box && static_cast<double>(box->members.size()) > size.cells / 2;
    planner().note({is_whole ? Obstacle::Kind::nothing_fits : Obstacle::Kind::small_boxes});

    auto guesses = std::make_shared<Guesses>(Guesses{.is_quick = stage.is_quick()});
    if (box && box->side > progress.side) {
      budget().within(size.allowance, [&] {
        learn_automata(*box, *rules(), stage.cells, budget(), guesses->automata);
      });
      progress.side = box->side;
    }
    ++progress.stage;
    if (guesses->automata.empty()) return std::nullopt;
    std::ranges::stable_sort(guesses->automata, {},
                             [](const AutomatonClaim& guess) { return guess.losing.next.size(); });
    return fact_for(goal, guesses);
  }

 private:
  struct Progress {
    std::size_t stage = 0;
    Word side = 0;  // Of the last box.
  };
  std::map<Quantity, Progress> progress_;
};

}  // namespace

extern const MethodMaker by_learn_automaton = make_method<LearnAutomaton>;

}  // namespace boyi
