// The length of best play takes a search of every position in reach. That also tells who wins.
#include <algorithm>

#include "methods/estimates.hpp"
#include "search/search.hpp"
#include "search/sums.hpp"

namespace boyi {
namespace {

class OutcomesByLength final : public Outcomes {
 public:
  OutcomesByLength(Lengths& lengths, Part part, Budget& budget)
      : lengths_(lengths), alone_{std::move(part)}, budget_(budget) {}

  bool wins(const Position& /*position*/) override { return lengths_.of_whole(alone_).wins(); }
  void winning_moves(const Position& position, MoveList& moves) override {
    const auto loses = [&](Packed to) { return lengths_.of(alone_, 0, to).loses(); };
    alone_[0].game.ruleset().rules().list_moves(position, budget_, loses, moves);
  }
  Basis basis() const override { return Basis::search; }
  Explanation explain(const Position& position) override {
    return explain_search(position, wins(position));
  }

 private:
  Lengths& lengths_;
  std::vector<Part> alone_;
  Budget& budget_;
};

class SearchForLength final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (goal.wants<Lengths>()) return !shape().draws;
    const auto* one = goal.in<OnePosition>();
    return goal.wants<Outcomes>() && one != nullptr && !shape().splits && shape().is_usual() &&
           solved_ && std::ranges::equal(one->numbers, *solved_);
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    if (goal.wants<Outcomes>()) return Cost::sure();
    double least = 0;
    for (const Part& part : *goal.in<SomeParts>()->parts)
      least = std::max(least, least_search(part.game, part.position, budget()));
    return Cost::sure(0, least);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    if (!search_) search_ = std::make_shared<LengthSearch>(budget());
    if (goal.wants<Outcomes>()) {
      return fact_for<Outcomes>(
          goal, std::make_shared<OutcomesByLength>(*search_, Part{game(), *solved_}, budget()));
    }
    Fact fact = fact_for<Lengths>(goal, search_);
    fact.prepare = [this, &parts = *goal.in<SomeParts>()->parts] {
      search_->of_whole(parts);
      if (parts.size() == 1) solved_ = parts[0].position;
    };
    return fact;
  }

 private:
  std::shared_ptr<LengthSearch> search_;
  std::optional<Position> solved_;
};

}  // namespace

extern const MethodMaker by_length_search = make_method<SearchForLength>;

}  // namespace boyi
