// In a game with scores the sign of the margin says who wins. The best moves are those that keep
// it.
#include <map>

#include "model/scores.hpp"
#include "plan/method.hpp"

namespace boyi {
namespace {

class ScoredPart final : public Analysis {
 public:
  ScoredPart(const Rules& rules, Scores& scores, const Position& position, Budget& budget)
      : rules_(rules),
        scores_(scores),
        position_(to_words(position)),
        margin_(scores.margin(position_)),
        budget_(budget) {}

  Player winner() override { return winner_by(to_number(margin_)); }
  std::optional<Number> score() override { return to_number(margin_); }
  Basis basis() override { return Basis::search; }

  // Of those that lead to one position, the first by the rules is kept.
  void best_moves(MoveList& moves) override {
    std::map<Position, std::pair<Word, bool>> best;
    for (const Weighed& one : weighed()) {
      if (one.worth() == margin_) best.try_emplace(to_position(one.to), one.gain, one.again);
    }
    for (const auto& [to, how] : best) moves.add_scored({to}, how.first, how.second);
  }

  Explanation explain() override {
    constexpr std::size_t most_shown = 10;
    Explanation steps = {
        phrase("The margin of a position is the total of the player to move less the other's, from "
               "there on. It is that of the best move, and 0 if there is none.")};
    const std::vector<Weighed> all = weighed();
    for (const Weighed& one : std::span(all).first(std::min(all.size(), most_shown))) {
      const Phrase to = brief(to_position(one.to));
      steps.push_back(one.again ? phrase("The move to {} scores {}, and the same player then has "
                                         "the margin {}: in all {}.",
                                         to, one.gain, one.margin, one.worth())
                                : phrase("The move to {} scores {}, and the other player then has "
                                         "the margin {}: in all {}.",
                                         to, one.gain, one.margin, one.worth()));
    }
    steps.push_back(phrase("The best of {} gives {}.", plural_phrase(all.size(), "move"), margin_));
    return steps;
  }

 private:
  struct Weighed {
    Word worth() const { return worth_of_move(gain, again, margin); }

    std::vector<Word> to;
    Word gain;
    bool again;
    Word margin = 0;
  };

  std::vector<Weighed> weighed() {
    std::vector<Weighed> all;
    const auto add = [&](Words to, Word gain, bool again) {
      budget_.require_memory(
          static_cast<double>(all.size() * (2 * sizeof(Weighed) + to.size_bytes())));
      all.push_back({{to.begin(), to.end()}, gain, again});
      return true;
    };
    rules_.scored_moves(position_, add, budget_);
    for (Weighed& one : all) one.margin = scores_.margin(one.to);
    return all;
  }

  const Rules& rules_;
  Scores& scores_;
  std::vector<Word> position_;
  Word margin_;
  Budget& budget_;
};

class OutcomesByScore final : public Outcomes {
 public:
  OutcomesByScore(const Rules& rules, std::shared_ptr<Scores> scores, Budget& budget)
      : rules_(rules), scores_(std::move(scores)), budget_(budget) {}

  bool wins(const Position& position) override { return wins_small(to_words(position)); }
  bool wins_small(Words position) override { return scores_->margin(position) > 0; }
  bool is_drawn(Words position) override { return scores_->margin(position) == 0; }
  void winning_moves(const Position& position, MoveList& moves) override {
    part(position).best_moves(moves);
  }
  Basis basis() const override { return Basis::search; }
  Explanation explain(const Position& position) override { return part(position).explain(); }

  void analyse(const std::vector<Part>& alone, Ask ask) override {
    ScoredPart own = part(alone[0].position);
    ask(own);
  }

 private:
  ScoredPart part(const Position& position) { return {rules_, *scores_, position, budget_}; }

  const Rules& rules_;
  std::shared_ptr<Scores> scores_;
  Budget& budget_;
};

class WinnerByScore final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return goal.wants<Outcomes>() && shape().has_scores; }

  std::vector<Goal> sources(const Goal& goal) override {
    return {goal.about(Quantity::score).as<Scores>()};
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& source) override {
    return source.cost;
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    return fact_for<Outcomes>(goal.over(source.scope),
                              std::make_shared<OutcomesByScore>(game().ruleset().rules(),
                                                                source.share<Scores>(), budget()));
  }
};

}  // namespace

extern const MethodMaker by_winner_by_score = make_method<WinnerByScore>;

}  // namespace boyi
