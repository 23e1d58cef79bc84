#include "methods/joined_parts.hpp"

#include "methods/estimates.hpp"

namespace boyi {

/// Of one part or, in a game of one number, of several heaps.
class JoinedParts::LoneOutcomes final : public Outcomes {
 public:
  explicit LoneOutcomes(JoinedParts& method) : method_(method) {}

  bool wins(const Position& position) override {
    Player winner{};
    analyse(parts_at(position), [&](Analysis& analysis) { winner = analysis.winner(); });
    return winner == Player::first;
  }
  void winning_moves(const Position& position, MoveList& moves) override {
    analyse(parts_at(position), [&](Analysis& analysis) { analysis.best_moves(moves); });
  }
  Explanation explain(const Position& position) override {
    Explanation steps;
    analyse(parts_at(position), [&](Analysis& analysis) { steps = analysis.explain(); });
    return steps;
  }
  Basis basis() const override { return Basis::search; }

  void analyse(const std::vector<Part>& parts, Ask ask) override {
    const std::vector<NumberedPart> own = method_.with_numbers(parts);
    ask(*method_.analysis_of(own));
  }

 private:
  std::vector<Part> parts_at(const Position& position) const {
    return parts_of(method_.game(), position, method_.budget());
  }

  JoinedParts& method_;
};

bool JoinedParts::applies(const Goal& goal) {
  const bool is_finite = goal.in<OnePosition>() != nullptr || goal.in<Box>() != nullptr;
  return shape().joining == joining() &&
         (goal.wants<Analysis>() || (goal.wants<Outcomes>() && is_finite));
}

std::optional<Cost> JoinedParts::cost(const Goal& goal, const Offer& /*source*/) {
  const bool is_one_part =
      goal.in<OnePosition>() != nullptr && (!shape().separate || goal.width() == 1);
  return Cost::sure(0, is_one_part ? least_search(game(), corner_of(goal), budget()) : 0);
}

std::optional<Fact> JoinedParts::run(const Goal& goal, const Fact& /*source*/) {
  if (goal.wants<Outcomes>())
    return fact_for<Outcomes>(goal.over(AllPositions{any_width}),
                              std::make_shared<LoneOutcomes>(*this));
  const auto parts = std::make_shared<std::vector<NumberedPart>>();
  Fact fact = fact_for<Analysis>(goal, analysis_of(*parts));
  fact.prepare = [this, parts, &given = *goal.in<SomeParts>()->parts] {
    *parts = with_numbers(given);
  };
  return fact;
}

std::vector<NumberedPart> JoinedParts::with_numbers(const std::vector<Part>& parts) {
  std::vector<NumberedPart> found;
  found.reserve(parts.size());
  for (const Part& part : parts) {
    const Ruleset& rules = part.game.ruleset();
    auto& search = searches_.try_emplace(&rules, part.game, nullptr).first->second.second;
    if (!search) search = search_part_numbers(rules, budget());
    budget().spend(microsecond);
    found.push_back({&part, search.get(), search->of(to_words(part.position))});
  }
  return found;
}

}  // namespace boyi
