// What the methods share that solve a whole box at once.
#pragma once

#include "plan/method.hpp"
#include "search/solved_box.hpp"

namespace boyi {

/// It gives the verdicts at one position or in a closed box, and the losing positions of any box.
class BoxMethod : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override;
  std::optional<Cost> cost(const Goal& goal, const Offer& source) override;
  std::optional<Fact> run(const Goal& goal, const Fact& source) override;

 protected:
  /// Asked once. Null if the rules do not suit.
  virtual std::shared_ptr<SolvedBox> make() = 0;

 private:
  std::optional<std::shared_ptr<SolvedBox>> solver_;
};

/// Whether the goal is about complete positions of regular rules, below a corner of small numbers.
bool has_small_corner(const Goal& goal);

std::optional<Cost> cost_to_cover(const SolvedBox& solver, const Goal& goal);

/// The verdicts or the losing positions, as the goal wants, or else `values`.
Fact fact_of_box(const std::shared_ptr<SolvedBox>& solver, const Goal& goal,
                 std::shared_ptr<Values> values = nullptr);

}  // namespace boyi
